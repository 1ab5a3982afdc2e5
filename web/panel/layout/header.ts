// The top of a panel: its title, tabs and buttons, errors about a damaged link or text, and the rules.
import { html, nothing, type TemplateResult } from 'lit';
import { button, type Markup, stepButton, tab } from '../../ui/controls.js';
import type { FullScreen } from '../full-screen.js';
import { misspellings } from '../misspellings.js';
import type { HostDamage } from '../own-text.js';
import { MODES, type Mode, VIEWS } from '../views.js';
import type { Frame } from './frame.js';
import { renderWayIn } from './text.js';

export interface HeaderParts {
  share(): void;
  fullScreen: FullScreen;
  damage?: HostDamage;
}

function renderTabs({ state, words, mode }: Frame): TemplateResult {
  const { session, navigation, notices, editable } = state;
  const { canUndo, canRedo } = session.history;
  const label = (each: Mode): string =>
    each === 'edit' && !editable ? words.board : VIEWS[each].label[words.code];
  const open = (each: Mode): void => {
    notices.clear('board');
    const usual = state.puzzle.usualChoices?.[each];
    if (usual && each !== mode && !navigation.choiceIn(each)) navigation.choose(usual, each);
    else navigation.open(each);
    if (each !== 'edit') state.scrollToBoard();
    if (each === 'play') void state.host.updateComplete.then(() => state.focusBoard());
  };
  const tabs = MODES.filter((each) => state.offers(each)).map((each) =>
    tab(label(each), each === mode, () => open(each)),
  );
  const travel = [
    stepButton(words.undo, 'undo', () => session.travel('undo'), !canUndo),
    stepButton(words.redo, 'redo', () => session.travel('redo'), !canRedo),
  ];
  return html`
    <div class="top">
      <div class="tabs" role="group" aria-label=${words.views}>${tabs}</div>
      ${mode === 'edit' && editable && state.shows('tools') ? travel : nothing}
    </div>`;
}

function renderButtons(frame: Frame, { share, fullScreen }: HeaderParts): Markup {
  const { state, words, mode, shown } = frame;
  if (!shown) return renderWayIn(frame);
  const enlarges = fullScreen.on || (mode !== 'edit' && state.shows('tabs'));
  const icon = fullScreen.on ? 'shrink' : 'enlarge';
  const toggle = (): void => {
    fullScreen.toggle();
    // The keys must reach the panel, and Safari gives a pressed button no focus.
    if (fullScreen.on && !state.host.shadowRoot?.activeElement) state.focusBoard();
  };
  return [
    renderWayIn(frame),
    enlarges ? button(words[icon], toggle, { icon }) : nothing,
    state.shows('share')
      ? button(words.share, share, { icon: 'share', disabled: !state.session.grid })
      : nothing,
  ];
}

/** The Why and How views need the space, so they show the rules only if the host lists them in `parts`. */
function renderRules({ state, words, mode }: Frame): Markup {
  const { puzzle, queries, host } = state;
  if (!state.shows('rules') || (mode !== 'edit' && mode !== 'play' && !host.parts)) return nothing;
  return html`
    <div class="rules">
      <p>${puzzle.textsIn(words).rules}</p>
      ${puzzle.legend?.(queries, words)}
    </div>`;
}

export function renderHeader(frame: Frame, parts: HeaderParts): TemplateResult {
  const { state, words, shown } = frame;
  const { linkProblem } = state;
  const { damage } = parts;
  return html`
    <header>
      ${state.shows('title') ? html`<h2>${state.puzzle.textsIn(words).title}</h2>` : nothing}
      ${shown && state.shows('tabs') && !state.secret ? renderTabs(frame) : nothing}
      ${renderButtons(frame, parts)}
    </header>
    <div class="error" role="alert">
      ${linkProblem ? html`<p>${words.badLink[linkProblem]}</p>` : nothing}
      ${damage ? html`<p>${words.hostDamage[damage]}</p><p>${words.hostAdvice}</p>` : nothing}
      ${misspellings(frame).map((sentence) => html`<p>${sentence}</p>`)}
    </div>
    ${renderRules(frame)}`;
}
