// The one control for whose work something is. A name that is in the table already joins that student's row.
import { html, type TemplateResult } from 'lit';
import { enteredIn } from '../../ui/controls.js';
import type { Person } from '../students/class-list.js';
import type { TableContext } from './view.js';

const NAMES = 'marks-names';

/** The email tells namesakes apart. */
export const fullNameOf = ({ name, email }: Person): string => (email ? `${name} (${email})` : name);

/** Once on the page, for all the fields. */
export function renderNameList({ sorting }: TableContext): TemplateResult {
  const unlisted = sorting.students.filter(({ person }) => !person).map(({ name }) => name);
  const names = new Set([...sorting.roster.people.map(fullNameOf), ...unlisted]);
  const options = [...names].map((name) => html`<option value=${name}></option>`);
  return html`<datalist id=${NAMES}>${options}</datalist>`;
}

export function nameField(label: string, name: string, set: (name: string) => void): TemplateResult {
  return html`
    <input list=${NAMES} autocomplete="off" aria-label=${label} placeholder=${label} .value=${name}
      @change=${(event: Event) => set(enteredIn(event).trim())}
    >`;
}
