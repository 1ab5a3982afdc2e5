// What a program did on one input: its error, both answers, and the board with its proof.
import { html, nothing, type TemplateResult } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { button, type Markup } from '../ui/controls.js';
import { differsOnlyInSpaces } from './difference.js';
import { judgeTextsIn } from './locales/judge.js';
import type { Report } from './report.js';
import type { Problem } from './runtime/index.js';
import type { Trial } from './trial.js';

const LONGEST_SHOWN = 4000;
/** As Clang and Python name a line of the student's file. */
const PLACE = /(main\.cpp:\d+(?::\d+)?|"main\.py", line \d+)/;

function box(label: string, content: Markup): TemplateResult {
  return html`
    <div>
      <h3>${label}</h3>
      <pre tabindex="0" role="group" aria-label=${label} translate="no">${content}</pre>
    </div>`;
}

const clipped = (text: string): string =>
  text.length > LONGEST_SHOWN ? `${text.slice(0, LONGEST_SHOWN)}…` : text;

export function renderProblem({ words, showLine }: Report, { kind, text, line }: Problem): TemplateResult {
  const say = judgeTextsIn(words);
  const link = (place: string): Markup =>
    html`<button type="button" @click=${() => showLine(Number(/\d+/.exec(place)))}>${place}</button>`;
  const linked = clipped(text)
    .split(PLACE)
    .map((piece, index) => (index % 2 ? link(piece) : piece));
  return html`
    <div class="problem">
      <p>${say.problems[kind]} ${line ? button(say.toLine(line), () => showLine(line)) : nothing}</p>
      ${text ? box(say.message, linked) : nothing}
    </div>`;
}

/** With its first wrong line marked. */
function marked(output: string, { difference, verdict }: Trial): Markup {
  const lines = clipped(output.trimEnd()).split('\n');
  const wrong = verdict === 'wrong-answer' ? difference?.line : undefined;
  return lines.map((line, index) => [index + 1 === wrong ? html`<mark>${line}</mark>` : line, '\n']);
}

export function renderTrial({ words, tryInput }: Report, trial: Trial, title?: string): TemplateResult {
  const say = judgeTextsIn(words);
  const { input, expected, run, verdict, difference } = trial;
  const printed = run.output.trim() ? marked(run.output, trial) : html`<i>${say.noOutput}</i>`;
  const errors = run.errors.trimEnd().slice(-LONGEST_SHOWN);
  const spaces = verdict === 'wrong-answer' && difference && differsOnlyInSpaces(difference);
  return html`
    <div class="trial">
      ${box(title ?? words.contestInput, clipped(input))}
      <div class="answers">
        ${box(say.rightOutput, marked(expected, trial))}
        ${box(say.yourOutput, printed)}
        <p>${button(say.useInput, () => tryInput(input))}</p>
      </div>
    </div>
    ${spaces ? html`<p class="warning">${say.onlySpaces}</p>` : nothing}
    ${errors && errors !== run.problem?.text ? box(say.standardError, errors) : nothing}`;
}

/** A whole panel, so that Why and How are there too. Its events are not the lesson's business. */
export function renderBoard({ attempt, theme }: Report, trial: Trial): TemplateResult {
  const panel = (): HTMLElement => {
    const element = document.createElement(`triptych-${attempt.entry.puzzle}`);
    for (const type of ['solve', 'refuse', 'view'])
      element.addEventListener(type, (event) => event.stopPropagation());
    const game = trial.verdict === 'wrong-answer' ? (trial.difference?.game ?? 0) : 0;
    const draft = { text: trial.input, goodText: trial.input, game };
    const parts = 'tabs board player answer details';
    return Object.assign(element, { readonly: true, parts, theme, draft, view: 'why' });
  };
  return html`<div class="proof">${guard([trial, theme], panel)}</div>`;
}
