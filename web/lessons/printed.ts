// A worksheet as it is printed: in black and white, with its answer key on a page of its own.
import { html, nothing, type TemplateResult } from 'lit';
import { figure, labelledFigure } from '../board/figure.js';
import type { Messages } from '../locales/en.js';
import { PUZZLES } from '../panel/registry.js';
import type { PuzzleName } from '../solver/results.js';
import { textsIn } from './locales/index.js';
import { PAPERS } from './paper.js';
import type { Entry, Sheet } from './sheet.js';
import type { Settings } from './sheet-settings.js';
import { renderStatement } from './statements.js';

/** Exercises of one puzzle that follow each other. */
interface Run {
  name: PuzzleName;
  /** The number of its first. */
  first: number;
  entries: Entry[];
}

function runsOf(entries: Entry[]): Run[] {
  const runs: Run[] = [];
  for (const [index, entry] of entries.entries()) {
    if (runs.at(-1)?.name !== entry.puzzle) runs.push({ name: entry.puzzle, first: index + 1, entries: [] });
    runs.at(-1)?.entries.push(entry);
  }
  return runs;
}

function renderQuestions(words: Messages, { name, first, entries }: Run, withRules: boolean): TemplateResult {
  const [puzzle, paper] = [PUZZLES[name], PAPERS[name]];
  const { title, rules } = puzzle.textsIn(words);
  // No white space between them: they are inline blocks, three to a line.
  const questions = entries.map(
    ({ grid }, index) => html`<div class="question">
      <b>${first + index}.</b>
      ${labelledFigure(puzzle.format.write(grid), puzzle.scene(grid, words))}
      <p class="blank">${textsIn(words).answer}:</p>
    </div>`,
  );
  const lead = [html`<p>${rules} ${paper.textsIn(words).legend}</p>`, entries[0]?.figure?.(words)];
  return html`
    <section .style=${paper.style}>
      <div class="lead">
        <h2>${title}</h2>
        ${withRules ? lead : nothing}
      </div>
      <div class="questions">${questions}</div>
    </section>`;
}

function renderAnswers(words: Messages, { name, first, entries }: Run): TemplateResult {
  const answers = entries.map(
    ({ answer, proof }, index) => html`
      <div class="entry">
        <p><b>${first + index}.</b> ${answer(words)}</p>
        <div class="row">${proof.map(figure)}</div>
      </div>`,
  );
  return html`
    <section .style=${PAPERS[name].style}>
      <h3>${PUZZLES[name].textsIn(words).title}</h3>
      ${answers}
    </section>`;
}

/** All the questions, and then all the keys. */
export function renderSheets(words: Messages, settings: Settings, sheets: Sheet[]): TemplateResult {
  const say = textsIn(words);
  const { title, seed, difficulty, ordered, puzzles } = settings;
  // A seed does not bring back a list that has been arranged by hand.
  const origin = ordered && puzzles.length ? ` · ${say.seed} ${seed} · ${say[difficulty]}` : '';
  const stamp = html`<p class="stamp">${title || 'Triptych'}${origin}</p>`;
  const names = [...new Set(sheets[0]?.entries.map(({ puzzle }) => puzzle))];
  const questions = sheets.map(({ student, entries }) => {
    const runs = runsOf(entries);
    const isFirst = (run: Run): boolean => runs.find(({ name }) => name === run.name) === run;
    return html`
      <div class="paper">
        <div class="heading">
          <p class="blank">${say.worksheet.student}: ${student}</p>
          ${stamp}
        </div>
        ${runs.map((run) => renderQuestions(words, run, isFirst(run)))}
      </div>`;
  });
  const keys = sheets.map(
    ({ student, entries }) => html`
      <div class="paper key">
        <div class="heading">
          <h2>${say.worksheet.key}${student && `: ${student}`}</h2>
          ${stamp}
        </div>
        ${runsOf(entries).map((run) => renderAnswers(words, run))}
      </div>`,
  );
  const statements = (): TemplateResult =>
    html`<div class="paper">${names.map((name) => renderStatement(name, words))}</div>`;
  return html`${settings.statements ? statements() : nothing}${questions}${keys}`;
}
