// A light version of a panel that is far off screen: just enough for page search and screen readers.
import { html, nothing, type TemplateResult } from 'lit';
import type { Frame } from './frame.js';

export function renderDormant(
  { state, words, context, mode, shown }: Frame,
  wake: () => void,
): TemplateResult {
  const { puzzle, queries } = state;
  const { title } = puzzle.textsIn(words);
  // These calls start the solver's queries now, because printing cannot wait for them.
  puzzle.legend?.(queries, words);
  const revealed = state.shows('answer') && !state.secret && mode !== 'play' ? context : undefined;
  const summary = revealed && (shown?.summary ?? puzzle.summary(revealed));
  return html`
    <div class="dormant" role="group" tabindex="0" aria-label=${title} lang=${words.code} @focus=${wake}>
      ${state.shows('title') ? html`<h2>${title}</h2>` : nothing}
      <p>${summary?.headline}</p>
      <samp translate="no">${revealed?.answer.output.trim()}</samp>
    </div>`;
}
