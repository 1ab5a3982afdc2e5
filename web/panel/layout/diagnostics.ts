// Shows an error or a warning in the reader's language, and points at its place in the text.
import { html, nothing } from 'lit';
import type { Messages } from '../../locales/en.js';
import type { Diagnostic } from '../../solver/results.js';
import type { Markup } from '../../ui/controls.js';
import { LINE_ENDS, offsetOf } from '../../ui/places.js';

const REACH = 18;
const MOST_WARNINGS = 3;

export function explain(words: Messages, diagnostic: Diagnostic): string {
  const cause = words.diagnostic(diagnostic);
  return diagnostic.line ? `${words.textPlace(diagnostic.line, diagnostic.column)}: ${cause}` : cause;
}

export function renderWarnings(words: Messages, warnings: Diagnostic[]): Markup {
  return warnings.slice(0, MOST_WARNINGS).map((each) => html`<p class="warning">${explain(words, each)}</p>`);
}

/** The offending line, with its offending character marked. */
export function pointAt(text: string, place: Diagnostic): Markup {
  if (!place.line) return nothing;
  const offset = offsetOf(text, place);
  const before =
    text
      .slice(Math.max(0, offset - REACH), offset)
      .split(LINE_ENDS)
      .at(-1) ?? '';
  const [marked, ...after] = text.slice(offset, offset + REACH).split(LINE_ENDS)[0] ?? '';
  if (!before.trim() && !marked) return nothing;
  const lead = place.column > REACH + 1 ? `…${before}` : before;
  const mark = html`<mark>${marked ?? '\u00a0'}</mark>`;
  return html`<code class="pointed" translate="no">${lead}${mark}${after.join('')}</code>`;
}
