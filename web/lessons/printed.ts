// A worksheet as it is printed: in black and white, with its answer key on a page of its own.
import { html, nothing, type TemplateResult } from 'lit';
import { figure, labelledFigure } from '../board/figure.js';
import type { Messages } from '../locales/en.js';
import { PUZZLES } from '../panel/registry.js';
import { textsIn } from './locales/index.js';
import { PAPERS } from './paper.js';
import type { SheetPart } from './sheet.js';
import type { Settings } from './sheet-settings.js';
import { renderStatement } from './statements.js';

function renderQuestions(words: Messages, part: SheetPart, first: number): TemplateResult {
  const [puzzle, paper] = [PUZZLES[part.name], PAPERS[part.name]];
  const { title, rules } = puzzle.textsIn(words);
  // No white space between them: they are inline blocks, three to a line.
  const questions = part.entries.map(
    ({ grid }, index) => html`<div class="question">
      <b>${first + index}.</b>
      ${labelledFigure(puzzle.format.write(grid), puzzle.scene(grid, words))}
      <p class="blank">${textsIn(words).answer}:</p>
    </div>`,
  );
  return html`
    <section .style=${paper.style}>
      <div class="lead">
        <h2>${title}</h2>
        <p>${rules} ${paper.textsIn(words).legend}</p>
        ${part.figure?.(words)}
      </div>
      <div class="questions">${questions}</div>
    </section>`;
}

function renderAnswers(words: Messages, { name, entries }: SheetPart, first: number): TemplateResult {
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

export function renderSheet(words: Messages, settings: Settings, parts: SheetPart[]): TemplateResult {
  const say = textsIn(words);
  const { seed, difficulty, count } = settings;
  const stamp = html`<p class="stamp">Triptych · ${say.seed} ${seed} · ${say[difficulty]}</p>`;
  const statements = parts.map(({ name }) => renderStatement(name, words));
  return html`
    ${settings.statements ? html`<div class="paper">${statements}</div>` : nothing}
    <div class="paper">
      <div class="heading">
        <p class="blank">${say.worksheet.student}:</p>
        ${stamp}
      </div>
      ${parts.map((part, index) => renderQuestions(words, part, index * count + 1))}
    </div>
    <div class="paper key">
      <div class="heading">
        <h2>${say.worksheet.key}</h2>
        ${stamp}
      </div>
      ${parts.map((part, index) => renderAnswers(words, part, index * count + 1))}
    </div>`;
}
