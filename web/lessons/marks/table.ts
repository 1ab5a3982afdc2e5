// One homework's marks: what the class got wrong, and then a row for each student.
import { html, nothing, type TemplateResult } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { ref } from 'lit/directives/ref.js';
import { textsIn as judgeTextsIn } from '../../judge/locales/index.js';
import { builtInTask } from '../../judge/tasks/built-in.js';
import { prose } from '../../judge/view/prose.js';
import type { Messages } from '../../locales/en.js';
import { grammarOf } from '../../locales/grammar.js';
import { button, type Markup } from '../../ui/controls.js';
import { textsIn } from '../locales/index.js';
import { totalsOf } from '../sets/hand-in.js';
import { markInWords, signOf } from '../sets/signs.js';
import type { Cell } from './cells.js';
import type { CommonMistake } from './common-mistakes.js';
import { mostPointsOf } from './csv.js';
import { nameField } from './name-field.js';
import type { Row } from './rows.js';
import { shownName, type TableContext } from './view.js';
import { findingOf, headingOf } from './wording.js';

const MOST_MISTAKES = 6;

export function sentenceFor(words: Messages, { classic, answer, students, cell }: CommonMistake): string {
  const say = textsIn(words).marks;
  if (answer) return say.answered(students.size, say.answers[answer] ?? answer);
  const [does] = (classic && builtInTask(classic).textsIn(words).mistakes?.[classic.name]) ?? [];
  const verdict = judgeTextsIn(words).verdicts[cell.mark?.failure?.verdict ?? 'wrong-answer'];
  return `${say.students(students.size)}: ${does ?? verdict}`;
}

export function renderCommonMistakes({ words, sorting, change }: TableContext, all: CommonMistake[]): Markup {
  const say = textsIn(words).marks;
  const items = all.slice(0, MOST_MISTAKES).map((common) => {
    const { exercises, row, cell } = common;
    const where = sorting.columns.flatMap((column, index) =>
      exercises.includes(index) ? headingOf(words, column, index) : [],
    );
    const show = (): void =>
      change({ opened: { student: row.keys[0] ?? '', exercise: cell.column.id, common } });
    return html`
      <li>
        ${prose(sentenceFor(words, common))} <span class="hint">(${where.join(', ')})</span>
        ${cell.mark?.failure?.input === '' ? nothing : button(say.showBoard, show)}
      </li>`;
  });
  return items.length ? html`<b>${say.common}</b><ul class="common">${items}</ul>` : nothing;
}

const isSolved = ({ points, column }: Cell): boolean => points !== undefined && points >= column.worth;

function renderCell({ words, change }: TableContext, { keys }: Row, cell: Cell): TemplateResult {
  const { column, told, points, earned, earlier, decision, open } = cell;
  const { sets: say, marks: aboutMarks } = textsIn(words);
  const { number } = grammarOf(words.code);
  const show = (): void => change({ opened: { student: keys[0] ?? '', exercise: column.id } });
  const outcome = isSolved(cell) ? 'solved' : told?.outcome === 'shown' ? 'shown' : nothing;
  const isChanged = decision?.points !== undefined;
  const notes = [
    isChanged && earned !== undefined && aboutMarks.withoutChange(number(earned)),
    earlier !== undefined && aboutMarks.earlierHad(number(earlier)),
    column.task && told?.outcome === 'shown' && markInWords(words, told),
    (column.task || open) && findingOf(words, cell),
  ].filter(Boolean);
  const sign = !column.task && !isChanged && !open && signOf(told ?? {});
  const effort =
    told && `${markInWords(words, told)}. ${say.attempts}: ${told.attempts}. ${say.hints}: ${told.hints}.`;
  const score =
    points === undefined ? '?' : html`<b>${number(points)}/${number(column.worth)}</b>${open && '…'}`;
  const note = html`<small class=${open ? 'warning' : nothing}>${prose(notes.join(' · '))}</small>`;
  return html`
    <td class=${column.task ? 'program-mark' : 'board-mark'}>
      <button type="button" title=${(sign && effort) || aboutMarks.showMark} data-outcome=${outcome}
        @click=${show}
      >${sign || score}</button>
      ${notes.length ? note : nothing}
      ${decision?.comment ? html`<small class="comment" translate="no">${decision.comment}</small>` : nothing}
    </td>`;
}

function renderName(context: TableContext, row: Row): TemplateResult {
  const { words, markbook, view, change } = context;
  const say = textsIn(words).marks;
  const done = (): void => change({ renaming: undefined });
  const rename = (name: string): void => {
    if (name) markbook.rename(row, name);
    done();
  };
  if (view.hidesNames) return html`${shownName(context, row)}`;
  const hasTwin = context.rows.some((other) => other !== row && other.name === row.name);
  if (view.renaming !== row.keys[0])
    return html`
      <button type="button" title=${say.changeStudent} @click=${() => change({ renaming: row.keys[0] })}
      ><bdi>${row.name}</bdi></button>
      ${hasTwin ? html`<small>${row.person?.email ?? row.files[0]?.file.sender?.number}</small>` : nothing}`;
  const focus = (field?: Element): void =>
    queueMicrotask(() => field?.matches(':focus-within') || field?.querySelector('input')?.select());
  return html`
    <div class="row" ${ref(focus)} @keydown=${({ key }: KeyboardEvent) => key === 'Escape' && done()}>
      ${nameField(say.student, row.name, rename)}
      ${button(say.leaveOut, () => markbook.leaveOut(row, true))}
      ${button(words.close, done, { icon: 'close' })}
    </div>
    <small>${say.howToMerge}</small>`;
}

export function renderTable(context: TableContext): TemplateResult {
  const { words, homework, sorting, rows, view } = context;
  const { sets: say, marks: aboutMarks } = textsIn(words);
  const [{ columns, absent }, { number }] = [sorting, grammarOf(words.code)];
  // A file tells nothing of how it came about.
  const hasEffort = rows.some(({ cells }) => cells.some(({ told }) => told));
  const effort = hasEffort ? [say.attempts, say.hints] : [];
  const renderRow = (row: Row): TemplateResult => {
    const { attempts, hints } = totalsOf(row.cells.flatMap(({ told }) => told ?? []));
    const points = `${row.points === undefined ? '' : number(row.points)}${row.isFinal ? '' : '…'}`;
    return html`
      <tr>
        <th scope="row" translate="no">${renderName(context, row)}</th>
        <td>${points}</td>
        ${row.cells.map((cell) => renderCell(context, row, cell))}
        ${(hasEffort ? [attempts, hints] : []).map((total) => html`<td>${total}</td> `)}
      </tr>`;
  };
  // While a large class is judged, most of its rows stay as they are.
  const body = rows.map((row) => {
    const states = row.cells.flatMap(({ mark, open, decision, earlier }) => [mark, open, decision, earlier]);
    return guard([words, sorting, view.hidesNames, view.renaming, ...states], () => renderRow(row));
  });
  const missing = absent.map(
    (person) => html`
      <tr class="hint">
        <th scope="row" translate="no"><bdi>${view.hidesNames ? '' : person.name}</bdi></th>
        <td colspan=${1 + columns.length + effort.length}>
          ${aboutMarks.nothing} ${button(aboutMarks.leaveOut, () => context.markbook.leaveOut(person, true))}
        </td>
      </tr>`,
  );
  const headings = columns.map((column, index) =>
    column.task ? headingOf(words, column, index) : index + 1,
  );
  const titles = [say.name, aboutMarks.pointsOf(mostPointsOf(sorting)), ...headings, ...effort];
  const solvedBy = columns.map(
    (_, index) => rows.filter(({ cells }) => cells[index] && isSolved(cells[index])).length,
  );
  const foot = html`
    <tfoot>
      <tr>
        <th scope="row" colspan="2">${say.solvedBy}</th>
        ${solvedBy.map((total) => html`<td>${total}</td>`)}
      </tr>
    </tfoot>`;
  return html`
    <div class="scrolls" role="group" tabindex="0" aria-label=${homework.title || say.untitled}>
      <table class="marks-table" style="--_columns: ${columns.length}">
        <thead>
          <tr>${titles.map((text) => html`<th scope="col">${text}</th>`)}</tr>
        </thead>
        <tbody>${body}${missing}</tbody>
        ${rows.length > 1 ? foot : nothing}
      </table>
    </div>`;
}
