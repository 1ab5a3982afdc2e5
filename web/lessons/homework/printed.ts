// A homework as it is printed: in black and white, with its answer key on a page of its own.
import { html, nothing, type TemplateResult } from 'lit';
import { type Assigned, taskTexts } from '../../judge/tasks/course.js';
import { prose } from '../../judge/view/prose.js';
import { renderGoal, renderStatement, renderTaskStatement } from '../../judge/view/statements.js';
import type { Messages } from '../../locales/en.js';
import { PUZZLES } from '../../panel/registry.js';
import type { PuzzleName } from '../../solver/results.js';
import type { Markup } from '../../ui/controls.js';
import { textsIn } from '../locales/index.js';
import { renderPicture } from './printed-picture.js';
import type { Settings } from './settings.js';
import type { Entry, Sheet } from './sheet.js';

/** Boards of one puzzle that follow each other, or else one task. */
interface Run {
  name: PuzzleName;
  /** The number of its first exercise. */
  first: number;
  entries: Entry[];
  task?: Assigned;
}

function runsOf(entries: Sheet['entries']): Run[] {
  const runs: Run[] = [];
  for (const [index, entry] of entries.entries()) {
    const [last, start] = [runs.at(-1), { name: entry.puzzle, first: index + 1 }];
    if ('task' in entry) runs.push({ ...start, entries: [], task: entry });
    else if (last?.name === entry.puzzle && !last.task) last.entries.push(entry);
    else runs.push({ ...start, entries: [entry] });
  }
  return runs;
}

function renderQuestions(
  words: Messages,
  { name, first, entries, task }: Run,
  withRules: boolean,
): TemplateResult {
  if (task)
    return html`
      <section>
        <b class="task-number">${first}.</b> ${task.task === 'fast' ? renderGoal(task, words) : nothing}
        ${renderTaskStatement(task, words)}
      </section>`;
  const [puzzle, material] = [PUZZLES[name], PUZZLES[name].material];
  const { title, rules } = puzzle.textsIn(words);
  const board = ({ question, grid }: Entry): TemplateResult =>
    typeof question === 'string'
      ? html`<pre translate="no">${question}</pre>`
      : renderPicture(question, puzzle.format.write(grid));
  // No white space between them: they are inline blocks, three to a line if they are small.
  const questions = entries.map(
    (entry, index) => html`<div class="question">
      <b>${first + index}.</b>
      ${board(entry)}
      <p class="blank">${textsIn(words).answer}:</p>
    </div>`,
  );
  const figure = entries[0]?.figure;
  const lead = [
    html`<p>${rules} ${material.textsIn(words).legend}</p>`,
    figure && renderPicture(figure, material.figure?.label(words)),
  ];
  return html`
    <section>
      <div class="lead">
        <h2>${title}</h2>
        ${withRules ? lead : nothing}
      </div>
      <div class="questions">${questions}</div>
    </section>`;
}

function renderAnswers(words: Messages, { name, first, entries, task }: Run): TemplateResult {
  const { programKey } = textsIn(words).homework;
  if (task) return html`<p><b>${first}.</b> ${taskTexts(task, words).title}<br>${programKey}</p>`;
  const answers = entries.map(
    ({ answer, proof }, index) => html`
      <div class="entry">
        <p><b>${first + index}.</b> ${answer(words)}</p>
        <div class="row">${proof.map((picture) => renderPicture(picture))}</div>
      </div>`,
  );
  return html`
    <section>
      <h3>${PUZZLES[name].textsIn(words).title}</h3>
      ${answers}
    </section>`;
}

/** A browser repeats the head of a table on each page that the table runs over. */
function renderPages(kind: 'sheet' | 'key', heading: Markup, content: Markup): TemplateResult {
  return html`
    <div class="paper ${kind}">
      <table role="presentation">
        <thead><tr><td><div class="heading">${heading}</div></td></tr></thead>
        <tbody><tr><td>${content}</td></tr></tbody>
      </table>
    </div>`;
}

/** All the questions, and then all the keys. */
export function renderSheets(words: Messages, settings: Settings, sheets: Sheet[]): TemplateResult {
  const say = textsIn(words);
  const { title, seed, difficulty, ordered, puzzles } = settings;
  // The seed is printed only if it can reproduce the list, which it cannot after manual changes.
  const origin = html` · ${say.seed} <bdi>${seed}</bdi> · ${say[difficulty]}`;
  const stamp = html`
    <p class="stamp"><bdi>${title || 'Triptych'}</bdi>${ordered && puzzles.length ? origin : nothing}</p>`;
  const instructions =
    settings.instructions && html`<div class="markdown">${prose(settings.instructions)}</div>`;
  const names = [...new Set(sheets[0]?.entries.map(({ puzzle }) => puzzle))];
  const questions = sheets.map(({ student, entries }) => {
    const runs = runsOf(entries);
    const isFirst = (run: Run): boolean => runs.find(({ name, task }) => name === run.name && !task) === run;
    return renderPages(
      'sheet',
      [html`<p class="blank">${say.homework.student}: <bdi>${student}</bdi></p>`, stamp],
      [instructions, runs.map((run) => renderQuestions(words, run, isFirst(run)))],
    );
  });
  const keys = sheets.map(({ student, entries }) =>
    renderPages(
      'key',
      [html`<h2>${say.homework.key}${student && html`: <bdi>${student}</bdi>`}</h2>`, stamp],
      runsOf(entries).map((run) => renderAnswers(words, run)),
    ),
  );
  const statements = (): TemplateResult =>
    html`<div class="paper">${names.map((name) => renderStatement(name, words))}</div>`;
  return html`${settings.statements ? statements() : nothing}${questions}${keys}`;
}
