import { html } from 'lit';
import type { Markup } from '../../ui/controls.js';
import type { Language } from '../languages.js';
import type { Prose } from '../tasks/course.js';

/** A text for this language, with what stands between backticks set as code. */
export function prose(text: Prose, language: Language = 'python'): Markup {
  const parts = (typeof text === 'string' ? text : text[language]).split('`');
  return parts.map((part, index) => (index % 2 ? html`<code translate="no">${part}</code>` : part));
}
