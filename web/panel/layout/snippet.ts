import { html, type TemplateResult } from 'lit';
import { button, type Markup } from '../../ui/controls.js';

/** A text that Share offers, with its button and what came of pressing that. */
export function snippetBox(
  label: string,
  text: string,
  copy: { label: string; action(): unknown },
  notice: Markup,
): TemplateResult {
  return html`
    <div class="snippet" role="group" aria-label=${label}>
      <label>
        <span>${label}</span>
        <textarea readonly rows="3" aria-label=${label} .value=${text}></textarea>
      </label>
      ${button(copy.label, copy.action)}
      ${notice}
    </div>`;
}
