// The file for a platform's gradebook, the maximum that it is for, and who would be missing from it.
import { html, nothing, type TemplateResult } from 'lit';
import { button, type Markup, numberField } from '../../ui/controls.js';
import { download, fileNameFor } from '../../ui/transfer.js';
import { textsIn } from '../locales/index.js';
import { gradebookCsv, gradeOf, identifierOf, mostPointsOf } from './csv.js';
import { readWorksheet } from './moodle-worksheet.js';
import type { Row } from './rows.js';
import type { TableContext } from './view.js';
import { commentOn, otherNamesIn, whatIsOpen } from './wording.js';

/** Of an assignment in Moodle. */
const USUAL_MAXIMUM = 100;

export const saveCsv = (name: string, text: string): void =>
  download(name, new Blob([text], { type: 'text/csv' }));

/** `listBox` takes a class list as text. */
export function renderGradebook(context: TableContext, listBox: Markup): TemplateResult {
  const { words, homework, sorting, rows, markbook } = context;
  const say = textsIn(words).marks;
  const worksheet = homework.worksheet && readWorksheet(homework.worksheet.text);
  const maximum = homework.maximum ?? worksheet?.maximum ?? USUAL_MAXIMUM;
  const isKnown = (row: Row): unknown => (worksheet ? row.person : identifierOf(row, sorting));
  const missing = rows.filter((row) => !isKnown(row) || gradeOf(row, sorting, maximum) === undefined);
  const count = rows.length - missing.length;
  const filled = (): string | undefined =>
    worksheet?.filled(({ participant }) => {
      const row = rows.find(({ person }) => person?.participant === participant);
      const grade = row && gradeOf(row, sorting, maximum);
      return row && grade !== undefined ? { grade, comment: commentOn(words, row) } : undefined;
    });
  const save = (): void =>
    saveCsv(
      `${fileNameFor(`${homework.title} gradebook`)}.csv`,
      filled() ?? gradebookCsv(words, sorting, rows, maximum),
    );
  const setMaximum = (typed?: number): void => markbook.change(() => ({ maximum: typed || undefined }));
  const reasons = missing.map(
    (row) => html`<li><bdi translate="no">${row.name}</bdi>: ${whatIsOpen(words, row) || say.notInList}</li>`,
  );
  const warnings = [
    worksheet && maximum > worksheet.maximum && say.overMaximum(worksheet.maximum),
    worksheet && !worksheet.takesComments && say.takesNoComments,
    sorting.nobodys.length > 0 && say.nobodys(sorting.nobodys.length),
    ...rows.flatMap((row) => otherNamesIn(words, row)),
  ];
  const intro = sorting.roster.people.length ? say.listGiven : say.gradebookIntro;
  const hasIdentifiers = sorting.roster.people.length > 0 || count > 0;
  return html`
    <details class="gradebook">
      <summary>${say.gradebook}</summary>
      <p>${worksheet ? say.worksheetGiven(homework.worksheet?.name ?? '') : intro}</p>
      ${worksheet ? nothing : listBox}
      <p class="row">
        ${numberField(say.maximum, maximum, setMaximum, { most: 1000, refusal: say.pointsRange('1000') })}
        <span class="hint">${say.scaled(mostPointsOf(sorting), maximum)}</span>
      </p>
      <div class="warning" role="status">
        ${warnings.map((warning) => (warning ? html`<p>${warning}</p>` : nothing))}
        ${missing.length && hasIdentifiers ? html`<p>${say.leftOut}</p><ul>${reasons}</ul>` : nothing}
      </div>
      ${button(say.saveGrades(count), save, { primary: true, disabled: count === 0 })}
      <ol>${(worksheet ? say.worksheetSteps : say.importSteps).map((step) => html`<li>${step}</li>`)}</ol>
    </details>`;
}
