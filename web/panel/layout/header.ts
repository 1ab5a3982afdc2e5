// The top of a panel: its title, Share, word of a puzzle that did not arrive whole, and the rules.
import { html, nothing, type TemplateResult } from 'lit';
import { button } from '../../ui/controls.js';
import type { HostDamage } from '../own-text.js';
import type { Frame } from './frame.js';

function renderRules({ state: { puzzle, queries }, words }: Frame): TemplateResult {
  return html`
    <div class="rules">
      <p>${puzzle.textsIn(words).rules}</p>
      ${puzzle.legend?.(queries, words)}
    </div>`;
}

export function renderHeader(frame: Frame, share: () => void, damage?: HostDamage): TemplateResult {
  const { state, words, shown } = frame;
  const { linkProblem } = state;
  const shareButton = button(words.share, share, { icon: 'share', disabled: !state.session.grid });
  return html`
    <header>
      ${state.shows('title') ? html`<h2>${state.puzzle.textsIn(words).title}</h2>` : nothing}
      ${state.shows('share') && shown ? shareButton : nothing}
    </header>
    <div class="error" role="alert">
      ${linkProblem ? html`<p>${words.badLink[linkProblem]}</p>` : nothing}
      ${damage ? html`<p>${words.hostDamage[damage]}</p><p>${words.hostAdvice}</p>` : nothing}
    </div>
    ${state.shows('rules') ? renderRules(frame) : nothing}`;
}
