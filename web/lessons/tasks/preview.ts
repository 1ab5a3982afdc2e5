// What the student will see of a teacher's task, its tests with their answers, and what is wrong with it.
import { html, nothing, type TemplateResult } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { labelledFigure } from '../../board/figure.js';
import { LANGUAGES } from '../../judge/languages.js';
import { textsIn as judgeTextsIn } from '../../judge/locales/index.js';
import { Unavailable } from '../../judge/runtime/index.js';
import { inputOf } from '../../judge/tasks/own.js';
import { gridsOf } from '../../judge/view/illustration.js';
import { prose } from '../../judge/view/prose.js';
import { inputText } from '../../judge/view/statements.js';
import type { Messages } from '../../locales/en.js';
import { PUZZLES } from '../../panel/registry.js';
import { SolverError } from '../../solver/results.js';
import { awaited } from '../../ui/awaited.js';
import { button, type Markup } from '../../ui/controls.js';
import { textsIn } from '../locales/index.js';
import { commonestShare } from './choose-tests.js';
import { forStudents, hasTests } from './copies.js';
import type { EditorContext } from './form.js';
import { ModelFault } from './model.js';
import { type OwnTask, textsOf } from './own-task.js';
import './test-board.js';

/** With one answer for more of the tests than this, a program that prints it passes most of them. */
const NEARLY_ALWAYS = 3 / 4;

function renderBoard(words: Messages, task: OwnTask, test: number | string, withText = false): unknown {
  const { puzzle, inputs, mostSize } = task;
  const drawn = async (): Promise<Markup> => {
    const input = await inputOf(task, test);
    const [grid] = await gridsOf(puzzle, input, 1);
    const picture = grid && { ...PUZZLES[puzzle].scene(grid, words), numbered: withText };
    return [
      withText ? html`<pre translate="no">${input}</pre>` : nothing,
      labelledFigure(input, picture, 'thumbnail'),
    ];
  };
  return awaited([puzzle, inputs, mostSize, test, words], drawn);
}

function renderFault({ words, task, fault }: EditorContext): Markup {
  const [say, judge] = [textsIn(words).tasks, judgeTextsIn(words)];
  if (fault instanceof Unavailable) return judge.unavailable[fault.reason](LANGUAGES[task.language].name);
  if (fault instanceof SolverError) return `${say.badBoard} ${words.diagnostic(fault.diagnostic)}`;
  if (!(fault instanceof ModelFault)) return judge.fault;
  const { reason, input, problem } = fault;
  return html`
    <p>${say.faults[reason]}</p>
    ${problem?.text ? html`<pre translate="no">${problem.text}</pre>` : nothing}
    ${input ? html`<div class="sample">${renderBoard(words, task, input, true)}</div>` : nothing}`;
}

export function renderState(context: EditorContext): TemplateResult {
  const { words, task, fault } = context;
  const say = textsIn(words).tasks;
  const { title, statement } = textsOf(task, words);
  const answers = (hasTests(task) && task.table?.tests.map(([, answer]) => answer)) || [];
  const state = (tone: string, content: Markup): TemplateResult =>
    html`<div class="state ${tone}" role="status">${content}</div>`;
  if (task.models[task.language] === undefined) return state('hint', say.writeModel);
  if (fault) return state('warning', renderFault(context));
  if (!answers.length) return state('hint', say.running);
  const lacking = title.trim() && statement.trim() ? '' : say.needsTexts;
  const share = commonestShare(answers);
  if (share > NEARLY_ALWAYS)
    return state(
      'warning',
      `${say.sameAnswer(Math.round(share * answers.length), answers.length)} ${lacking}`,
    );
  return state('', `✓ ${say.ready(answers.length, new Set(answers).size)} ${lacking}`);
}

function renderTests({ words, task, isDrawing, change, draw }: EditorContext): TemplateResult {
  const say = textsIn(words).tasks;
  // Until the model has run, the teacher's own boards are shown without their answers.
  const tests = (hasTests(task) && task.table?.tests) || task.boards.map((board) => [board, '?'] as const);
  const items = tests.map(([test, answer]) => {
    const remove = (): void => change({ boards: task.boards.filter((board) => board !== test) });
    return html`
      <li>
        ${renderBoard(words, task, test)}
        <pre translate="no">${answer}</pre>
        ${typeof test === 'string' ? button(say.removeBoard, remove, { icon: 'close' }) : nothing}
      </li>`;
  });
  const add = (board: string): void => {
    change({ boards: [...new Set([...task.boards, board])] });
    draw(false);
  };
  const drawing = html`
    <triptych-test-board .words=${words} .rules=${task} .add=${add} .cancel=${() => draw(false)}
    ></triptych-test-board>`;
  return html`
    <div class="row">
      <h3>${say.tests}</h3>
      ${isDrawing ? nothing : button(say.addBoard, () => draw(true))}
    </div>
    ${isDrawing ? drawing : nothing}
    <ul class="test-boards">${items}</ul>
    <p class="hint">${say.aboutTests}</p>`;
}

export function renderPreview(context: EditorContext): TemplateResult {
  const { words, task } = context;
  const [say, judge] = [textsIn(words).tasks, judgeTextsIn(words).statements];
  const { title, statement } = textsOf(task, words);
  const [test, answer] = (hasTests(task) && task.table?.tests[0]) || [task.boards[0] ?? 0, '?'];
  const input = guard([task.puzzle, task.inputs, words], () => inputText(forStudents(task, words), words));
  return html`
    <p class="hint">${say.studentSees}</p>
    <article class="statement">
      <h2>${title}</h2>
      <div class="markdown">${prose(statement)}</div>
      <p><b>${judge.input}.</b> ${input}</p>
      <div class="sample">
        ${renderBoard(words, task, test, true)}
        <div><b>${judge.sampleOutput}</b><pre translate="no">${answer}</pre></div>
      </div>
    </article>
    ${renderTests(context)}`;
}
