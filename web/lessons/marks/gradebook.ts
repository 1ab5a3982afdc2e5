// The file for a platform's gradebook, and who would be missing from it.
import { html, nothing, type TemplateResult } from 'lit';
import type { Messages } from '../../locales/en.js';
import { button } from '../../ui/controls.js';
import { textBox } from '../../ui/text-box.js';
import { download } from '../../ui/transfer.js';
import { textsIn } from '../locales/index.js';
import { gradebookCsv } from './csv.js';
import { emailOf } from './roster.js';
import { mostPointsOf, type Row } from './rows.js';

/** A student is left out unless just one row, with its points known, is theirs. */
export function gradesOf(rows: Row[], roster: string): { grades: [string, number][]; missing: string[] } {
  // An import takes one kind of identifier, so usernames serve only without a class list.
  const identifiers = rows.map(({ name, login }) =>
    roster.trim() ? emailOf(name, roster) : login || emailOf(name, ''),
  );
  const [grades, missing]: [[string, number][], string[]] = [[], []];
  for (const [index, { name, points }] of rows.entries()) {
    const identifier = identifiers[index];
    const isOwn = identifiers.indexOf(identifier) === identifiers.lastIndexOf(identifier);
    if (identifier && isOwn && points !== undefined) grades.push([identifier, points]);
    else missing.push(name);
  }
  return { grades, missing };
}

export function renderGradebook(
  words: Messages,
  rows: Row[],
  roster: string,
  change: (roster: string) => void,
): TemplateResult {
  const say = textsIn(words).results;
  const { grades, missing } = gradesOf(rows, roster);
  const most = mostPointsOf(rows[0]?.marks ?? []);
  const leftOut = html`${say.leftOut} <bdi translate="no">${missing.join(', ')}</bdi>.`;
  const save = (): void =>
    download('gradebook.csv', new Blob([gradebookCsv(words, grades, most)], { type: 'text/csv' }));
  return html`
    <details class="gradebook">
      <summary>${say.gradebook}</summary>
      <p>${say.gradebookIntro}</p>
      ${textBox({ words, label: say.roster, text: roster, rows: 3, change })}
      <p class="warning" role="status">
        ${missing.length && (roster || grades.length) ? leftOut : nothing}
        ${rows.some(({ pending }) => pending) ? say.unfinished : nothing}
      </p>
      ${button(say.saveGrades(grades.length), save, { disabled: grades.length === 0 })}
    </details>`;
}
