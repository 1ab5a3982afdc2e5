// The words beside the board: the sentence for a step, and the answer.
import { html, nothing, type TemplateResult } from 'lit';
import type { Messages } from '../../locales/en.js';
import type { Presentation, Summary } from '../puzzle.js';

export function renderCaption({ caption, inset, steps }: Presentation, playing: boolean): TemplateResult {
  // Speech cannot keep up with a fast replay; the step on which it stops is announced.
  const tooFast = playing && (steps?.pace ?? 0) < 1000;
  return html`<div class="caption">${inset}<p aria-live=${tooFast ? 'off' : 'polite'}>${caption}</p></div>`;
}

export function renderAnswer(
  words: Messages,
  summary: Summary,
  output: string,
  guessedRight: boolean,
): TemplateResult {
  return html`<section class="answer" data-tone=${summary.tone}><div role="status">
    ${guessedRight ? html`<p class="right">${words.right}</p>` : nothing}
    <p class="headline">${summary.headline}</p><p class="detail">${summary.detail}</p></div>
    <p class="output"><span>${words.contestOutput}</span><samp>${output.trim()}</samp></p></section>`;
}
