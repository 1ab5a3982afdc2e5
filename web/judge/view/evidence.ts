// What a program did on one input: its error, both answers, and the board with its proof.
import { html, nothing, type TemplateResult } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { facts } from '../../solver/facts.js';
import { button, type Markup } from '../../ui/controls.js';
import { LINE_ENDS } from '../../ui/places.js';
import { plainErrorIn, plainWarningIn } from '../grading/plain-errors.js';
import type { Outcome } from '../grading/run-test.js';
import { textsIn } from '../locales/index.js';
import type { Problem, Run } from '../runtime/index.js';
import { firstWrongWord, renderIllustration } from './illustration.js';
import { proofPanel } from './proof.js';
import { prose } from './prose.js';
import type { Report } from './report-context.js';

const LONGEST_SHOWN = 4000;
/** Of each end of a long output. A megabyte on the page would slow all typing down. */
const CONSOLE_END = { characters: 20_000, lines: 300 };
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

function withoutMiddle(text: string): string {
  const { characters, lines } = CONSOLE_END;
  const start = text.slice(0, characters).split('\n').slice(0, lines).join('\n');
  const end = text.slice(start.length).slice(-characters).split('\n').slice(-lines).join('\n');
  return start.length + end.length < text.length ? `${start}\n…\n${end}` : text;
}

export function renderCompilerWarnings({ words, submission: { warnings }, showLine }: Report): Markup {
  const say = textsIn(words);
  return warnings.map(({ line, text }) => {
    const plain = plainWarningIn(text);
    return html`
      <div class="problem">
        <p>
          <span class="warning">${say.compilerWarns}</span> ${plain ? prose(say.warnings[plain]) : nothing}
          ${button(say.toLine(line), () => showLine(line))}
        </p>
        ${box(say.message, clipped(text))}
      </div>`;
  });
}

/** Of a run that was stopped. */
export function renderPrinted({ words }: Report, { output, errors }: Pick<Run, 'output' | 'errors'>): Markup {
  const say = textsIn(words);
  return [
    output ? consoleBox(say.stepper.output, withoutMiddle(output)) : nothing,
    errors ? consoleBox(say.standardError, withoutMiddle(errors)) : nothing,
  ];
}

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

/** Of a line of several numbers, say, only those that differ from the `other` line are marked. */
function markedLine(line: string, other?: string | null): Markup {
  const [pieces = [], others = []] = [line, other ?? ''].map((each) => each.split(/( +)/));
  if (pieces.length !== others.length) return html`<mark>${line}</mark>`;
  return pieces.map((piece, index) => (piece === others[index] ? piece : html`<mark>${piece}</mark>`));
}

/** With its first wrong line marked. Unless it is to be whole, it begins just before that. */
function marked(output: string, { difference, verdict }: Outcome, whole = false): Markup {
  const cut = whole ? withoutMiddle : clipped;
  if (verdict !== 'wrong-answer') return cut(output.trimEnd());
  const lines = output.trimEnd().split(LINE_ENDS);
  const wrong = (difference?.line ?? 0) - 1;
  if (lines[wrong] === undefined) return cut(lines.join('\n'));
  const skipped = whole ? 0 : Math.max(0, wrong - LINES_BEFORE_MARK);
  const { expected, found } = difference ?? {};
  return [
    [...(skipped ? ['…'] : []), ...lines.slice(skipped, wrong), ''].join('\n'),
    markedLine(cut(lines[wrong]), lines[wrong] === expected ? found : expected),
    cut(['', ...lines.slice(wrong + 1)].join('\n')),
  ];
}

function renderDifference({ words }: Report, { verdict, difference }: Outcome): Markup {
  if (verdict !== 'wrong-answer' || !difference) return nothing;
  const say = textsIn(words);
  const { line, expected, found } = difference;
  const onlySpaces = expected?.replace(SPACES, '') === found?.replace(SPACES, '');
  const spaced = html`${say.onlySpaces} <samp translate="no">${found?.replace(SPACES, '␣')}</samp>`;
  return html`
    <p class="warning">${line > 1 ? say.differs(line) : nothing} ${onlySpaces ? spaced : nothing}</p>`;
}

export function renderOutcome(report: Report, outcome: Outcome, title?: string): TemplateResult {
  const { words, tryInput, submission } = report;
  const say = textsIn(words);
  const { input, expected, run } = outcome;
  const isOwn = submission.submitted.ownInput !== undefined;
  const isChatty = run.output.length > expected.length + MOST_EXTRA_CHARACTERS;
  const printed = html`${guard([outcome], () => marked(run.output, outcome, isOwn || isChatty))}`;
  const none = html`<i>${say.noOutput}</i>`;
  const errors = run.errors.trimEnd() === run.problem?.text ? '' : withoutMiddle(run.errors.trimEnd());
  return html`
    <div class="comparison">
      ${box(title ?? say.statements.input, clipped(input))}
      <div class="answers">
        ${submission.own?.isUnanswered ? nothing : box(say.rightOutput, marked(expected, outcome))}
        ${isChatty ? nothing : box(say.yourOutput, run.output.trim() ? printed : none)}
        <p class="row">${isOwn || !tryInput ? nothing : button(say.useInput, () => tryInput(input))}</p>
      </div>
    </div>
    ${isChatty ? consoleBox(say.output, printed) : nothing}
    ${renderDifference(report, outcome)}
    ${errors ? consoleBox(say.standardError, errors) : nothing}`;
}

function renderProof({ submission, theme, withholdsHow }: Report, outcome: Outcome): TemplateResult {
  const panel = (): HTMLElement => {
    const { puzzle } = submission.submitted.task;
    const game = outcome.verdict === 'wrong-answer' ? outcome.difference?.game : 0;
    const isSlow = submission.score?.solved && !withholdsHow;
    const choice = isSlow ? Object.keys(facts.puzzles[puzzle].methods).at(-1) : undefined;
    return proofPanel({
      puzzle,
      input: outcome.input,
      theme,
      game,
      withholdsHow,
      view: isSlow ? 'how' : 'why',
      choice,
    });
  };
  return html`<div class="proof">${guard([outcome, theme, withholdsHow], panel)}</div>`;
}

export function renderBoard(report: Report, outcome: Outcome): Markup {
  const { words, submission, theme, withholdsHow } = report;
  const { task } = submission.submitted;
  const otherwise = (): Markup => renderProof(report, outcome);
  if (!task.sketches) return otherwise();
  const word = firstWrongWord(outcome.expected, outcome.run.output.slice(0, LONGEST_SHOWN));
  const subject = { task, words, input: outcome.input, word, otherwise };
  return html`${renderIllustration(subject, `${theme} ${withholdsHow}`)}`;
}
