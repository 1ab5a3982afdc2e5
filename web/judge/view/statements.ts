// The statements of the contest problems and of the tasks, for the page and for paper.
import { html, type TemplateResult } from 'lit';
import type { Messages } from '../../locales/en.js';
import { contestLanguage } from '../../locales/index.js';
import { PUZZLES } from '../../panel/registry.js';
import type { PuzzleName } from '../../solver/results.js';
import { awaited } from '../../ui/awaited.js';
import { textsIn } from '../locales/index.js';
import { type Assigned, inputsOf, smallTask, taskTexts } from '../tasks/course.js';
import { inputTextOf } from '../tasks/folders.js';
import { taskOf } from '../tasks/index.js';
import type { Question } from '../tasks/task.js';
import { prose } from './prose.js';

function renderSample(assigned: Assigned, words: Messages, picture?: unknown): TemplateResult {
  const say = textsIn(words).statements;
  const task = taskOf(assigned, { lang: contestLanguage(words) });
  const part = (name: keyof Question): unknown => awaited([task], async () => (await task.sample())[name]);
  return html`
    <div class="samples">
      <div>
        <h3>${say.sampleInput}</h3>
        <pre translate="no">${part('input')}</pre>
      </div>
      <div>
        <h3>${say.sampleOutput}</h3>
        <pre translate="no">${part('expected')}</pre>
      </div>
      ${picture}
    </div>`;
}

export function renderStatement(puzzle: PuzzleName, words: Messages, picture?: unknown): TemplateResult {
  const say = textsIn(words).statements;
  const statement = PUZZLES[puzzle].material.textsIn(words);
  const parts = ['input', 'output', 'limits'] as const;
  return html`
    <article class="statement">
      <h2>${PUZZLES[puzzle].textsIn(words).title}</h2>
      <p class="hint">${statement.source}</p>
      ${statement.rules.map((paragraph) => html`<p>${paragraph}</p>`)}
      ${parts.map((part) => html`<p><b>${say[part]}.</b> ${statement[part]}</p>`)}
      ${renderSample({ puzzle, task: 'whole' }, words, picture)}
    </article>`;
}

/** What the course says of the contest problem's two tasks, above their statement. */
export function renderGoal(assigned: Assigned, words: Messages): TemplateResult {
  const { title, statement } = taskTexts(assigned, words);
  return html`<p class="goal"><b>${title}.</b> ${prose(statement)}</p>`;
}

export const inputText = (assigned: Assigned, words: Messages): TemplateResult | string =>
  smallTask(inputsOf(assigned))
    ? prose(inputTextOf(assigned.puzzle, words))
    : PUZZLES[assigned.puzzle].material.textsIn(words).input;

export function renderTaskStatement(assigned: Assigned, words: Messages, picture?: unknown): TemplateResult {
  const { puzzle } = assigned;
  const task = smallTask(assigned.task);
  const { title, statement } = taskTexts(assigned, words);
  if (!task) return renderStatement(puzzle, words, picture);
  return html`
    <article class="statement">
      <h2>${title}</h2>
      <div class="markdown">${prose(statement)}</div>
      <p><b>${textsIn(words).statements.input}.</b> ${inputText(assigned, words)}</p>
      ${renderSample(assigned, words, picture)}
    </article>`;
}
