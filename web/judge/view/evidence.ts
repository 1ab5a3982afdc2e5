// What a program did on one input: its error, both answers, and the board with its proof.
import { html, nothing, type TemplateResult } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { facts } from '../../solver/facts.js';
import { button, type Markup } from '../../ui/controls.js';
import { LINE_ENDS } from '../../ui/places.js';
import { plainErrorIn } from '../grading/plain-errors.js';
import type { Trial } from '../grading/run-test.js';
import { textsIn } from '../locales/index.js';
import type { Problem } from '../runtime/index.js';
import { firstWrongWord, renderIllustration } from './illustration.js';
import { proofPanel } from './proof.js';
import { prose } from './prose.js';
import type { Report } from './report-context.js';

const LONGEST_SHOWN = 4000;
const LINES_BEFORE_MARK = 4;
/** An output that is longer than the right one by this many characters has more than an answer in it. */
const MOST_EXTRA_CHARACTERS = 40;
/** The solver writes a tab, and a space of no width, by its number. */
const SPACES = /\s|U\+(?:0009|200B|2060)/g;
/** As Clang and Python name a line of the student's file. */
const PLACE = /(main\.cpp:\d+(?::\d+)?|"main\.py", line \d+)/;

export function box(label: string, content: Markup): TemplateResult {
  return html`
    <div>
      <h3>${label}</h3>
      <pre tabindex="0" role="group" aria-label=${label} translate="no">${content}</pre>
    </div>`;
}

/** All of a text, as wide as the report, and scrolled to its end. */
const consoleBox = (label: string, content: Markup): TemplateResult =>
  html`<div class="console">${box(label, html`<span>${content}</span>`)}</div>`;

const clipped = (text: string): string =>
  text.length > LONGEST_SHOWN ? `${text.slice(0, LONGEST_SHOWN)}…` : text;

export function renderProblem({ words, showLine }: Report, problem: Problem): TemplateResult {
  const say = textsIn(words);
  const { kind, text, line } = problem;
  const plain = plainErrorIn(problem);
  const link = (place: string): Markup =>
    html`<button type="button" @click=${() => showLine(Number(/\d+/.exec(place)))}>${place}</button>`;
  const linked = clipped(text)
    .split(PLACE)
    .map((piece, index) => (index % 2 ? link(piece) : piece));
  return html`
    <div class="problem">
      <p>${say.problems[kind]} ${line ? button(say.toLine(line), () => showLine(line)) : nothing}</p>
      ${plain ? html`<p class="advice">${prose(say.plain[plain])}</p>` : nothing}
      ${text ? box(say.message, linked) : nothing}
    </div>`;
}

/** With its first wrong line marked. Unless it is to be whole, it begins just before that. */
function marked(output: string, { difference, verdict }: Trial, whole = false): Markup {
  const lines = output.trimEnd().split(LINE_ENDS);
  const wrong = verdict === 'wrong-answer' ? (difference?.line ?? 0) - 1 : -1;
  const cut = whole ? String : clipped;
  if (lines[wrong] === undefined) return cut(lines.join('\n'));
  const skipped = whole ? 0 : Math.max(0, wrong - LINES_BEFORE_MARK);
  return [
    [...(skipped ? ['…'] : []), ...lines.slice(skipped, wrong), ''].join('\n'),
    html`<mark>${cut(lines[wrong])}</mark>`,
    cut(['', ...lines.slice(wrong + 1)].join('\n')),
  ];
}

function renderDifference({ words }: Report, { verdict, difference }: Trial): Markup {
  if (verdict !== 'wrong-answer' || !difference) return nothing;
  const say = textsIn(words);
  const { line, expected, found } = difference;
  const onlySpaces = expected?.replace(SPACES, '') === found?.replace(SPACES, '');
  const spaced = html`${say.onlySpaces} <samp translate="no">${found?.replace(SPACES, '␣')}</samp>`;
  return html`
    <p class="warning">${line > 1 ? say.differs(line) : nothing} ${onlySpaces ? spaced : nothing}</p>`;
}

export function renderTrial(report: Report, trial: Trial, title?: string): TemplateResult {
  const { words, tryInput, submission } = report;
  const say = textsIn(words);
  const { input, expected, run } = trial;
  const isOwn = submission.submitted.ownInput !== undefined;
  const isChatty = run.output.length > expected.length + MOST_EXTRA_CHARACTERS;
  const printed = marked(run.output, trial, isOwn || isChatty);
  const none = html`<i>${say.noOutput}</i>`;
  const errors = run.errors.trimEnd();
  return html`
    <div class="trial">
      ${box(title ?? words.contestInput, clipped(input))}
      <div class="answers">
        ${box(say.rightOutput, marked(expected, trial))}
        ${isChatty ? nothing : box(say.yourOutput, run.output.trim() ? printed : none)}
        <p class="row">
          ${report.offerSteps(input, trial.verdict === 'run-error')}
          ${isOwn ? nothing : button(say.useInput, () => tryInput(input))}
        </p>
      </div>
    </div>
    ${isChatty ? consoleBox(say.output, printed) : nothing}
    ${renderDifference(report, trial)}
    ${errors && errors !== run.problem?.text ? consoleBox(say.standardError, errors) : nothing}`;
}

function renderProof({ submission, theme, withholdsHow }: Report, trial: Trial): TemplateResult {
  const panel = (): HTMLElement => {
    const { puzzle } = submission.submitted;
    const game = trial.verdict === 'wrong-answer' ? trial.difference?.game : 0;
    const isSlow = submission.examination?.solved && !withholdsHow;
    const choice = isSlow ? Object.keys(facts.puzzles[puzzle].methods).at(-1) : undefined;
    return proofPanel({
      puzzle,
      input: trial.input,
      theme,
      game,
      withholdsHow,
      view: isSlow ? 'how' : 'why',
      choice,
    });
  };
  return html`<div class="proof">${guard([trial, theme, withholdsHow], panel)}</div>`;
}

export function renderBoard(report: Report, trial: Trial): Markup {
  const { words, submission, theme, withholdsHow } = report;
  const { puzzle, task } = submission.submitted;
  const otherwise = (): Markup => renderProof(report, trial);
  if (!task) return otherwise();
  const word = firstWrongWord(trial.expected, trial.run.output);
  const subject = { puzzle, task, words, input: trial.input, word, otherwise };
  return html`${renderIllustration(subject, `${theme} ${withholdsHow}`)}`;
}
