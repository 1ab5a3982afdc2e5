// Every file of a homework, with the student and the task that it was taken for, and the questions that are
// open.
import { html, nothing, type TemplateResult } from 'lit';
import { type Assigned, idOfTask } from '../../judge/tasks/course.js';
import { button, checkbox, type Markup, select, textField } from '../../ui/controls.js';
import { textsIn } from '../locales/index.js';
import { MOST_CHARACTERS } from '../sets/fields.js';
import { selectTask, taskName } from '../task-select.js';
import type { Batch } from './book.js';
import { hasOtherExercises, placingOf } from './columns.js';
import { isOfFiles } from './intake.js';
import { fullNameOf, nameField } from './name-field.js';
import type { Row } from './rows.js';
import { stemOf } from './senders.js';
import { type Filed, filesOf } from './students.js';
import type { TableContext } from './view.js';

const MOST_QUESTIONS = 12;
const MOST_CHOICES = 5;

const pathOf = ({ words }: TableContext, { file }: Filed): TemplateResult =>
  html`<bdi class="path" translate="no">${file.path || textsIn(words).results.aLink}</bdi>`;

function renderTaskChoice(
  { words, homework, sorting, markbook }: TableContext,
  files: Filed[],
): TemplateResult {
  const [first] = files;
  const among = isOfFiles(homework) ? undefined : sorting.columns.flatMap(({ task }) => task ?? []);
  const choose = (task: Assigned): void =>
    markbook.changeFiles(
      files.map(({ file }) => file.id),
      { task: idOfTask(task) },
    );
  const chosen = first && placingOf(first, sorting.columns).column?.task;
  return selectTask(words, textsIn(words).results.whichTask, chosen, choose, among);
}

function renderStudentChoice({ words, markbook }: TableContext, { file }: Filed, name = ''): TemplateResult {
  return nameField(textsIn(words).results.student, name, (student) =>
    markbook.changeFiles([file.id], { student }),
  );
}

function statusOf({ words, sorting }: TableContext, filed: Filed, row?: Row): string {
  const say = textsIn(words).results;
  const { file, summary } = filed;
  const { column, other } = placingOf(filed, sorting.columns);
  if (file.unread) return say.unread[file.unread];
  if (hasOtherExercises(filed, sorting.columns)) return say.otherExercises;
  if (summary) return say.handInOf(summary.name);
  if (other) return say.otherTask(taskName(other, words));
  if (!column || !row) return '';
  return row.cells.some(({ files }) => files.includes(file.id)) ? say.counts : say.replaced;
}

function renderBatch(context: TableContext, batch: Batch, owners: Map<string, Row>): TemplateResult {
  const { words, homework, markbook } = context;
  const { sets, results: say } = textsIn(words);
  const rows = filesOf({ batches: [batch] }).map((filed) => {
    const { id, program, leftOut = false } = filed.file;
    const row = owners.get(id);
    const leaveOut = (isOut: boolean): void => markbook.changeFiles([id], { leftOut: isOut });
    return html`
      <tr>
        <th scope="row">${pathOf(context, filed)}</th>
        <td>${renderStudentChoice(context, filed, row?.name)}</td>
        <td>
          ${program ? renderTaskChoice(context, [filed]) : nothing}
          <small>${statusOf(context, filed, row)}</small>
        </td>
        <td>${checkbox(say.leaveOut, leftOut, leaveOut)}</td>
      </tr>`;
  });
  const targets = markbook.book.homeworks.map(({ id, title }) => [id, title || sets.untitled] as const);
  const move = (id: string): void => markbook.moveBatch(batch, id);
  return html`
    <p class="row batch">
      <b><bdi translate="no" title=${batch.label}>${batch.label || sets.classLinks}</bdi></b>
      ${select(say.inTable, homework.id, [...targets, ['', say.newTable]], move)}
      ${button(say.remove, () => markbook.removeBatch(batch))}
    </p>
    <div class="scrolls" role="group" tabindex="0" aria-label=${say.files(rows.length)}>
      <table>${rows}</table>
    </div>`;
}

export function renderFileList(context: TableContext): TemplateResult {
  const { words, homework, rows, sorting, markbook, view, change } = context;
  const { worksheet, results: say } = textsIn(words);
  const content = (): Markup => {
    const owners = new Map(rows.flatMap((row) => row.files.map(({ file }) => [file.id, row])));
    const rename = (title: string): void => markbook.change(() => ({ title }));
    const leftOut = sorting.leftOut.map((student) =>
      button(say.putBack(student.name), () => markbook.leaveOut(student, false)),
    );
    const title = textField(worksheet.heading, homework.title, rename, { most: MOST_CHARACTERS });
    return [
      html`<p class="row">${title}${leftOut}</p>`,
      homework.batches.map((batch) => renderBatch(context, batch, owners)),
    ];
  };
  const toggled = ({ target }: Event): void => change({ listsFiles: (target as HTMLDetailsElement).open });
  return html`
    <details class="files" .open=${view.listsFiles} @toggle=${toggled}>
      <summary>${say.files(filesOf(homework).length)}</summary>
      ${view.listsFiles ? content() : nothing}
    </details>`;
}

function askAboutStudent({ words, rows, markbook }: TableContext, row: Row): Markup {
  const say = textsIn(words).results;
  const { name, doubts, hasNamesake } = row;
  const merge = (): void => {
    for (const other of rows.filter((each) => each.name === name)) markbook.rename(other, name);
  };
  const choices = doubts.slice(0, MOST_CHOICES).map(fullNameOf);
  return html`
    <span><bdi translate="no">${name}</bdi>: ${doubts.length ? say.whichStudent : say.namesakes}</span>
    ${choices.map((choice) => button(choice, () => markbook.rename(row, choice)))}
    ${hasNamesake ? button(say.oneStudent, merge) : button(say.notListed, () => markbook.rename(row, name))}`;
}

/** One question stands for all the files of one name, or for all, if no student has two. */
function askAboutTasks(context: TableContext): Markup[] {
  const { words, rows, sorting } = context;
  const isAsked = (row: Row, filed: Filed): boolean => {
    const { column, other } = placingOf(filed, sorting.columns);
    const lacks =
      !row.cells.length ||
      row.cells.some(({ open }) => open === 'unread') ||
      sorting.columns.some(({ isChosen }) => isChosen);
    const isDoubted = row.cells.some((cell) => cell.column === column && cell.open === 'guessed');
    return filed.file.program !== undefined && !other && (column ? isDoubted : lacks);
  };
  const byRow = rows.map((row) => row.files.filter((filed) => isAsked(row, filed)));
  const isOne =
    !sorting.columns.length &&
    byRow.every((files) => new Set(files.map(({ file }) => stemOf(file.path))).size < 2);
  const nameOf = ({ file }: Filed): string => (isOne ? '' : stemOf(file.path));
  const all = byRow.flat();
  return [...new Set(all.map(nameOf))].map((name) => {
    const files = all.filter((filed) => nameOf(filed) === name);
    const confirm = (): void => {
      for (const filed of files)
        context.markbook.changeFiles([filed.file.id], { task: placingOf(filed, sorting.columns).column?.id });
    };
    const isGuessed = files.some((filed) => placingOf(filed, sorting.columns).column);
    return html`
      <span><bdi translate="no">${name}</bdi> ${textsIn(words).results.needTask(files.length)}</span>
      ${renderTaskChoice(context, files)}
      ${isGuessed ? button(textsIn(words).results.rightTask, confirm) : nothing}`;
  });
}

/** All that only the teacher can settle, and what they should know of. */
export function renderQuestions(context: TableContext): Markup {
  const { words, rows, sorting, markbook } = context;
  const say = textsIn(words).results;
  const leaveOut = ({ file }: Filed): Markup =>
    button(say.leaveOut, () => markbook.changeFiles([file.id], { leftOut: true }));
  const unused = rows
    .filter(({ cells }) => !cells.length || cells.some(({ open }) => open === 'unread'))
    .flatMap(({ files }) =>
      files.filter(
        (filed) =>
          filed.file.unread ||
          (filed.summary
            ? hasOtherExercises(filed, sorting.columns)
            : placingOf(filed, sorting.columns).other),
      ),
    );
  const questions: Markup[] = [
    ...askAboutTasks(context),
    ...rows
      .filter(({ doubts, hasNamesake }) => doubts.length || hasNamesake)
      .map((row) => askAboutStudent(context, row)),
    ...sorting.nobodys.map(
      (filed): Markup => [
        html`<span>${pathOf(context, filed)}: ${statusOf(context, filed)} ${say.whose}</span>`,
        renderStudentChoice(context, filed),
        leaveOut(filed),
      ],
    ),
    ...unused.map(
      (filed): Markup => [
        html`<span>${pathOf(context, filed)}: ${statusOf(context, filed)}</span>`,
        leaveOut(filed),
      ],
    ),
    ...rows.flatMap(({ name, otherNames }) =>
      otherNames.map(
        (other) => html`<span><bdi translate="no">${name}</bdi>: ${say.otherName(other)}</span>`,
      ),
    ),
  ];
  if (!questions.length) return nothing;
  const items = questions.slice(0, MOST_QUESTIONS).map((each) => html`<li class="row note">${each}</li>`);
  return html`
    <div class="questions-for-teacher">
      <b>${say.toCheck(questions.length)}</b>
      <ul>${items}</ul>
      ${questions.length > MOST_QUESTIONS ? html`<p class="hint">${say.moreToCheck}</p>` : nothing}
    </div>`;
}
