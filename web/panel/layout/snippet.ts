import { html, type TemplateResult } from 'lit';
import type { Messages } from '../../locales/en.js';
import { button, type Markup } from '../../ui/controls.js';

/** A text that Share offers, with its button and what came of pressing that. */
export function snippetBox(
  words: Messages,
  label: string,
  text: string,
  copy: () => unknown,
  notice: Markup,
): TemplateResult {
  return html`
    <div class="snippet" role="group" aria-label=${label}>
      <label>
        <span>${label}</span>
        <textarea readonly rows="3" aria-label=${label} .value=${text}></textarea>
      </label>
      ${button(words.copy, copy)}
      ${notice}
    </div>`;
}
