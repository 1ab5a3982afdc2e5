// Markdown, which may be a stranger's. It gets no HTML, no scripts and nothing from another site.
import { html, type TemplateResult } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { unsafeHTML } from 'lit/directives/unsafe-html.js';
import { micromark, type Options } from 'micromark';
import { gfmTable, gfmTableHtml } from 'micromark-extension-gfm-table';
import type { Language } from '../languages.js';
import { inLanguage } from '../tasks/task-text.js';

/** micromark itself escapes HTML, and drops a link's address unless it is of a safe kind. */
const OPTIONS: Options = {
  extensions: [gfmTable(), { disable: { null: ['labelStartImage', 'htmlFlow', 'htmlText'] } }],
  htmlExtensions: [gfmTableHtml()],
};

/** A single paragraph comes without its `p`, so that it can stand inside a sentence. */
export const htmlOf = (markdown: string): string =>
  micromark(markdown.trim(), OPTIONS)
    .replace(/^<p>((?:(?!<p>).)*)<\/p>$/s, '$1')
    .replaceAll('<code', '<code translate="no"')
    .replaceAll('<a href', '<a target="_blank" rel="noreferrer" href');

export function prose(markdown: string, language: Language = 'python'): TemplateResult {
  return html`${guard([markdown, language], () => unsafeHTML(htmlOf(inLanguage(markdown, language))))}`;
}
