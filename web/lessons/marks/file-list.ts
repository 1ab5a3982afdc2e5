// Every file of a homework, with the student and the task that it was taken for.
import { html, nothing, type TemplateResult } from 'lit';
import { type Assigned, idOfTask } from '../../judge/tasks/course.js';
import { button, checkbox, type Markup, scrollBox, select, textField } from '../../ui/controls.js';
import { textsIn } from '../locales/index.js';
import { MOST_CHARACTERS } from '../sets/fields.js';
import { selectTask, taskName } from '../task-select.js';
import type { Batch } from './book.js';
import { hasOtherExercises, placingOf } from './columns.js';
import { isOfFiles } from './intake.js';
import { nameField } from './name-field.js';
import type { Row } from './rows.js';
import { type Filed, filesOf } from './students.js';
import type { TableContext } from './view.js';

export const pathOf = ({ words }: TableContext, { file }: Filed): TemplateResult =>
  html`<bdi class="path" translate="no">${file.path || textsIn(words).marks.aLink}</bdi>`;

export function renderTaskChoice(
  { words, homework, sorting, rows, markbook }: TableContext,
  files: Filed[],
): TemplateResult {
  const [first] = files;
  const among = isOfFiles(homework) ? undefined : sorting.columns.flatMap(({ task }) => task ?? []);
  const choose = (task: Assigned): void =>
    markbook.changeFiles(
      files.map(({ file }) => file.id),
      { task: idOfTask(task) },
    );
  const { column, isUnnamed } = first ? placingOf(first, sorting.columns) : {};
  const counted = rows.flatMap(({ cells }) => cells).find(({ file }) => file === first?.file.id);
  const { anyTask, whichTask } = textsIn(words).marks;
  return selectTask(words, isUnnamed ? anyTask : whichTask, (counted?.column ?? column)?.task, choose, among);
}

export function renderStudentChoice(
  { words, markbook }: TableContext,
  { file }: Filed,
  name = '',
): TemplateResult {
  return nameField(textsIn(words).marks.student, name, (student) =>
    markbook.changeFiles([file.id], { student }),
  );
}

export function statusOf({ words, sorting }: TableContext, filed: Filed, row?: Row): string {
  const say = textsIn(words).marks;
  const { file, handIn } = filed;
  const { column, other, isUnnamed } = placingOf(filed, sorting.columns);
  if (file.unread) return say.unread[file.unread];
  if (hasOtherExercises(filed, sorting.columns)) return say.otherExercises;
  if (handIn) return say.handInOf(handIn.name);
  if (other) return say.otherTask(taskName(other, words));
  if (!(column || isUnnamed) || !row) return '';
  return row.cells.some((cell) => cell.file === file.id) ? say.counts : say.replaced;
}

function renderBatch(context: TableContext, batch: Batch, owners: Map<string, Row>): TemplateResult {
  const { words, homework, markbook } = context;
  const { sets, marks: say } = textsIn(words);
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
    ${scrollBox('scrolls', say.files(rows.length), html`<table>${rows}</table>`)}`;
}

export function renderFileList(context: TableContext): TemplateResult {
  const { words, homework, rows, sorting, markbook, view, change } = context;
  const { homework: aboutHomework, marks: say } = textsIn(words);
  const content = (): Markup => {
    const owners = new Map(rows.flatMap((row) => row.files.map(({ file }) => [file.id, row])));
    const rename = (title: string): void => markbook.change(() => ({ title }));
    const leftOut = sorting.leftOut.map((student) =>
      button(say.putBack(student.name), () => markbook.leaveOut(student, false)),
    );
    const title = textField(aboutHomework.heading, homework.title, rename, { most: MOST_CHARACTERS });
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
