// One set's results: what the class got wrong, and then a row for each student.
import { html, nothing, type TemplateResult } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { TASK_POINTS } from '../../judge/grading/score.js';
import { textsIn as judgeTextsIn } from '../../judge/locales/index.js';
import { builtInTask } from '../../judge/tasks/built-in.js';
import { taskTexts } from '../../judge/tasks/course.js';
import { prose } from '../../judge/view/prose.js';
import type { Messages } from '../../locales/en.js';
import { PUZZLES } from '../../panel/registry.js';
import { NEVER_STOPPED } from '../../solver/client.js';
import { button, type Markup } from '../../ui/controls.js';
import { textsIn } from '../locales/index.js';
import { inputOf } from '../sets/deal.js';
import { markInWords, signOf } from '../sets/marks.js';
import { isTask } from '../sets/set.js';
import { totalsOf } from '../sets/summary.js';
import { taskName } from '../task-select.js';
import { type CommonMistake, commonMistakes } from './common-mistakes.js';
import { findingOf } from './csv.js';
import type { Exhibited } from './exhibit.js';
import { type Cell, mostPointsOf, type Row, taskOf } from './rows.js';

const MOST_MISTAKES = 6;

export interface Table {
  words: Messages;
  title: string;
  rows: Row[];
  exhibit(exhibited: Exhibited): void;
}

function sentenceFor(words: Messages, common: CommonMistake): string {
  const say = textsIn(words).results;
  const { item, students } = common;
  if ('answer' in common) return say.answered(students, say.answers[common.answer] ?? common.answer);
  const [does] = (isTask(item) && builtInTask(item).textsIn(words).mistakes?.[common.mistake ?? '']) || [];
  return `${say.students(students)}: ${does ?? judgeTextsIn(words).verdicts[common.failure.verdict]}`;
}

function renderMistake({ words, exhibit }: Table, common: CommonMistake): TemplateResult {
  const { item, exercise } = common;
  const say = textsIn(words);
  const { shortName } = PUZZLES[item.puzzle].material.textsIn(words);
  const where = isTask(item) ? taskName(item, words) : `${say.sets.exercise(exercise)}, ${shortName}`;
  const title = html`${prose(sentenceFor(words, common))} <span class="hint">(${where})</span>`;
  const { failure, program } = 'failure' in common ? common : {};
  const show = async (): Promise<void> => {
    if (isTask(item)) exhibit({ ...item, title, failure, program });
    else exhibit({ puzzle: item.puzzle, title, input: await inputOf(item, NEVER_STOPPED) });
  };
  return html`<li>${title} ${failure?.input === '' ? nothing : button(say.results.showBoard, show)}</li>`;
}

function renderProgramCell({ words, exhibit }: Table, name: string, cell: Cell): Markup {
  const { program, judged, points } = cell;
  const [say, assigned] = [textsIn(words).results, taskOf(cell)];
  if (!program || !assigned) return html`<td class="hint">${say.noProgram}</td>`;
  const { failure, next } = judged ?? {};
  const finding = prose(findingOf(words, cell));
  const title = html`
    <bdi translate="no">${name}</bdi> · ${taskName(assigned, words)} ${failure && html`· ${finding}`}`;
  return html`
    <td class="program-mark">
      <button type="button" title=${say.showCode} data-outcome=${cell.outcome ?? nothing}
        @click=${() => exhibit({ ...assigned, title, failure, program, showsCode: true })}
      >${points === undefined ? say.waiting : html`<b>${points}/${TASK_POINTS}</b>${next && '…'}`}</button>
      <small>${cell.outcome === 'shown' ? `(${markInWords(words, cell)})` : ''} ${finding}</small>
    </td>`;
}

function renderBoardCell(words: Messages, cell: Cell): TemplateResult {
  const say = textsIn(words).sets;
  const { attempts = 0, hints = 0, outcome = nothing } = cell;
  const detail = `${markInWords(words, cell)}. ${say.attempts}: ${attempts}. ${say.hints}: ${hints}.`;
  return html`<td title=${detail} aria-label=${detail} data-outcome=${outcome}>${signOf(cell)}</td>`;
}

function renderRow(table: Table, { name, marks, file, strays = [] }: Row, totals: Markup[]): TemplateResult {
  const { words } = table;
  const note = html`<small class="warning">${textsIn(words).results.strays(strays.join(', '))}</small>`;
  const hasNamesake = table.rows.filter((other) => other.name === name).length > 1;
  const origin = hasNamesake && file ? html`<small>${file}</small>` : nothing;
  const cells = marks.map((cell) =>
    taskOf(cell) ? renderProgramCell(table, name, cell) : renderBoardCell(words, cell),
  );
  return html`
    <tr>
      <th scope="row" translate="no"><bdi>${name}</bdi>${origin}${strays.length ? note : nothing}</th>
      ${totals.map((total) => html`<td>${total}</td> `)}
      ${cells}
    </tr>`;
}

export function renderTable(table: Table): TemplateResult {
  const { words, title, rows } = table;
  const { sets: say, results } = textsIn(words);
  const columns = rows.reduce<Cell[]>(
    (longest, { marks }) => (marks.length > longest.length ? marks : longest),
    [],
  );
  const hasTasks = columns.some(taskOf);
  // A file tells nothing of how it came about.
  const hasEffort = rows.some(({ file }) => !file);
  const totalsIn = ({ marks, points, pending }: Row): Markup[] => {
    const { solved, attempts, hints } = totalsOf(marks);
    const totals = [
      hasTasks && `${points ?? ''}${pending || points === undefined ? '…' : ''}`,
      `${solved}/${marks.length}`,
    ];
    return [...totals, hasEffort && `${attempts}`, hasEffort && `${hints}`].filter((each) => each !== false);
  };
  const totalHeadings = [
    ...(hasTasks ? [results.pointsOf(mostPointsOf(columns))] : []),
    say.solved,
    ...(hasEffort ? [say.attempts, say.hints] : []),
  ];
  const headings = columns
    .map(taskOf)
    .map((assigned, index) => (assigned ? taskTexts(assigned, words).title : index + 1));
  const head = [say.name, ...totalHeadings, ...headings].map((text) => html`<th scope="col">${text}</th>`);
  const body = rows.map((row) => {
    const causes = [words, row.id, row.name, rows.length, `${row.strays}`, hasEffort];
    const states = row.marks.flatMap(({ judged, failed, program, outcome, attempts, hints }) => [
      ...[judged, failed, program],
      ...[outcome, attempts, hints],
    ]);
    return guard([...causes, ...states], () => renderRow(table, row, totalsIn(row)));
  });
  const solvedBy = columns.map(
    (_, index) => rows.filter(({ marks }) => marks[index]?.outcome === 'solved').length,
  );
  const foot = html`
    <tfoot>
      <tr>
        <th scope="row" colspan=${totalHeadings.length + 1}>${say.solvedBy}</th>
        ${solvedBy.map((total) => html`<td>${total}</td>`)}
      </tr>
    </tfoot>`;
  const mistakes = commonMistakes(rows)
    .slice(0, MOST_MISTAKES)
    .map((common) => renderMistake(table, common));
  return html`
    <h3><bdi translate="no">${title}</bdi></h3>
    ${mistakes.length ? html`<b>${results.common}</b><ul class="common">${mistakes}</ul>` : nothing}
    <div class="scrolls" role="group" tabindex="0" aria-label=${title}>
      <table>
        <thead><tr>${head}</tr></thead>
        <tbody>${body}</tbody>
        ${rows.length > 1 ? foot : nothing}
      </table>
    </div>`;
}
