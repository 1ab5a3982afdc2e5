// A panel that is far from the window: only what a search of the page or a screen reader would want.
import { html, nothing, type TemplateResult } from 'lit';
import type { Frame } from './frame.js';

export function renderDormant({ state, words, context, mode }: Frame, wake: () => void): TemplateResult {
  const { puzzle, queries } = state;
  const { title } = puzzle.textsIn(words);
  // These ask the solver now for all that the panel shows, since printing cannot wait for it.
  puzzle.legend?.(queries, words);
  const told = state.shows('answer') && !state.secret && mode !== 'play' ? context : undefined;
  const summary = told && puzzle.summary(told);
  return html`
    <div class="dormant" role="group" tabindex="0" aria-label=${title} lang=${words.code} @focus=${wake}>
      ${state.shows('title') ? html`<h2>${title}</h2>` : nothing}
      <p>${summary?.headline}</p>
      <samp translate="no">${told?.answer.output.trim()}</samp>
    </div>`;
}
