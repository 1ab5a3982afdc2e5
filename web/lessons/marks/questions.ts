// All that only the teacher can settle, and what they should know of.
import { html, nothing } from 'lit';
import { ownIdOf } from '../../judge/tasks/course.js';
import { button, type Markup } from '../../ui/controls.js';
import { textsIn } from '../locales/index.js';
import { titleOf } from '../task-select.js';
import { taskForMarking } from '../tasks/copies.js';
import { textsOf } from '../tasks/own-task.js';
import type { Cell } from './cells.js';
import { hasOtherExercises, placingOf } from './columns.js';
import { pathOf, renderStudentChoice, renderTaskChoice, statusOf } from './file-list.js';
import { fullNameOf } from './name-field.js';
import type { Row } from './rows.js';
import { stemOf } from './senders.js';
import type { Filed } from './students.js';
import type { TableContext } from './view.js';
import { headingOf, otherNamesIn } from './wording.js';

const MOST_QUESTIONS = 12;
const MOST_CHOICES = 5;

function askAboutStudent(context: TableContext, row: Row): Markup {
  const { words, rows, markbook } = context;
  const say = textsIn(words).marks;
  const { name, doubts, hasNamesake, files } = row;
  const merge = (): void => {
    for (const other of rows.filter((each) => each.name === name)) markbook.rename(other, name);
  };
  // One student may have two rows, but two folders of a platform are two students.
  const isNumbered = files.some(({ file }) => file.sender?.number);
  const free = doubts.filter((person) => !isNumbered || rows.every((other) => other.person !== person));
  const choices = free.slice(0, MOST_CHOICES).map(fullNameOf);
  return html`
    <span>
      <bdi translate="no">${name}</bdi>: ${doubts.length ? say.whichStudent : say.namesakes}
      ${isNumbered && doubts.length > 1 ? say.byWorksheet : nothing}
      <small>${files[0] && pathOf(context, files[0])}</small>
    </span>
    ${choices.map((choice) => button(choice, () => markbook.rename(row, choice)))}
    ${hasNamesake ? button(say.oneStudent, merge) : button(say.notListed, () => markbook.rename(row, name))}`;
}

/** One question stands for all the files of one name, or for all, if no student has two. */
function askAboutTasks(context: TableContext): Markup[] {
  const { words, rows, sorting } = context;
  const isAsked = (filed: Filed): boolean => {
    const { column, other, isUnnamed } = placingOf(filed, sorting.columns);
    return filed.file.program !== undefined && !column && !other && !isUnnamed;
  };
  const byRow = rows.map(({ files }) => files.filter(isAsked));
  const isOne =
    !sorting.columns.length &&
    byRow.every((files) => new Set(files.map(({ file }) => stemOf(file.path))).size < 2);
  const nameOf = ({ file }: Filed): string => (isOne ? '' : stemOf(file.path));
  const all = byRow.flat();
  return [...new Set(all.map(nameOf))].map((name) => {
    const files = all.filter((filed) => nameOf(filed) === name);
    return html`
      <span><bdi translate="no">${name}</bdi> ${textsIn(words).marks.needTask(files.length)}</span>
      ${renderTaskChoice(context, files)}`;
  });
}

/** For a mark that the teacher gave to other work. */
export function renderChanged({ words, markbook }: TableContext, row: Row, { column, open }: Cell): Markup {
  const say = textsIn(words).marks;
  if (open !== 'changed') return nothing;
  return [
    button(say.keepDecision, () => markbook.decide(row, column.id, {})),
    button(say.dropDecision, () => markbook.decide(row, column.id, { points: undefined, comment: '' })),
  ];
}

function askAboutChanges(context: TableContext, row: Row): Markup[] {
  const { words, change } = context;
  const say = textsIn(words).marks;
  return row.cells.flatMap((cell, index) => {
    const show = (): void => change({ opened: { student: row.keys[0] ?? '', exercise: cell.column.id } });
    if (cell.open !== 'changed') return [];
    return html`
      <span>
        <bdi translate="no">${row.name}</bdi>, ${headingOf(words, cell.column, index)} – ${say.open.changed}.
      </span>
      ${button(say.showMark, show)}`;
  });
}

export function renderQuestions(context: TableContext): Markup {
  const { words, rows, sorting, markbook } = context;
  const say = textsIn(words).marks;
  const leaveOut = ({ file }: Filed): Markup =>
    button(say.leaveOut, () => markbook.changeFiles([file.id], { leftOut: true }));
  const isUnused = (filed: Filed): unknown =>
    filed.file.unread ||
    (filed.handIn ? hasOtherExercises(filed, sorting.columns) : placingOf(filed, sorting.columns).other);
  const unused = rows
    .filter(({ cells }) => !cells.length || cells.some(({ open }) => open === 'unread'))
    .flatMap(({ files }) => files.filter(isUnused));
  const questions: Markup[] = [
    ...sorting.columns.flatMap(({ task }) =>
      task && !taskForMarking(task) ? say.needsTaskFile(titleOf(task, words), ownIdOf(task.task) ?? '') : [],
    ),
    ...markbook.otherVersions.map(
      (task): Markup => [
        html`<span>${say.otherModel(textsOf(task, words).title)}</span>`,
        button(say.useFilesModel, () => markbook.useVersion(task)),
      ],
    ),
    ...askAboutTasks(context),
    ...rows
      .filter(({ doubts, hasNamesake }) => doubts.length || hasNamesake)
      .map((row) => askAboutStudent(context, row)),
    ...rows.flatMap((row) => askAboutChanges(context, row)),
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
    ...rows.flatMap((row) => otherNamesIn(words, row)),
  ];
  if (!questions.length) return nothing;
  const items = questions
    .slice(0, MOST_QUESTIONS)
    .map(
      (each) =>
        html`<li class="row note">${typeof each === 'string' ? html`<span>${each}</span>` : each}</li>`,
    );
  return html`
    <div class="questions-for-teacher">
      <b>${say.toCheck(questions.length)}</b>
      <ul>${items}</ul>
      ${questions.length > MOST_QUESTIONS ? html`<p class="hint">${say.moreToCheck}</p>` : nothing}
    </div>`;
}
