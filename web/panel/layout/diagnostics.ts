// Shows an error or a warning in the reader's language, and points at its place in the text.
import { html, nothing, type TemplateResult } from 'lit';
import type { Messages } from '../../locales/en.js';
import type { Diagnostic } from '../../solver/results.js';
import { LINE_END } from '../state/session.js';

export function explain(words: Messages, diagnostic: Diagnostic): string {
  const cause = words.diagnostic(diagnostic);
  return diagnostic.line ? `${words.textPlace(diagnostic.line, diagnostic.column)}: ${cause}` : cause;
}

/** The offending line, with its offending character marked. */
export function pointAt(text: string, { line, column }: Diagnostic): TemplateResult | typeof nothing {
  const REACH = 18;
  const found = text.replace(/^\ufeff/, '').split(LINE_END, line)[line - 1];
  if (!found?.trim()) return nothing;
  const characters = [...found.slice(0, 2 * (column + REACH))];
  const part = (from: number, to: number): string => characters.slice(Math.max(0, from), to).join('');
  return html`<code class="pointed">${column > REACH + 1 ? '…' : ''}${part(column - 1 - REACH, column - 1)}<mark>${
    part(column - 1, column) || '\u00a0'
  }</mark>${part(column, column + REACH)}</code>`;
}
