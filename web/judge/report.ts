// What an attempt has found so far: its progress, its verdict, and what to look at next.
import { html, nothing, type TemplateResult } from 'lit';
import { PAPERS } from '../lessons/paper.js';
import type { Messages } from '../locales/en.js';
import { explain, pointAt } from '../panel/layout/diagnostics.js';
import { button, type Markup } from '../ui/controls.js';
import { inView } from '../ui/in-view.js';
import type { Attempt } from './attempt.js';
import { renderBoard, renderProblem, renderTrial } from './evidence.js';
import type { Examination } from './examination.js';
import { LANGUAGES } from './languages.js';
import { judgeTextsIn } from './locales/judge.js';
import { DOWNLOAD_BYTES } from './runtime/index.js';

export interface Report {
  words: Messages;
  attempt: Attempt;
  /** The code has changed since. */
  outdated: boolean;
  theme: 'light' | 'dark';
  news?: object;
  tryInput(input: string): void;
  showLine(line: number): void;
  /** Absent if the lesson has fixed the order. */
  turnSizes?: () => void;
}

function headlineOf({ words, attempt }: Report): string {
  const say = judgeTextsIn(words);
  const { verdict, stage, obstacle, entry } = attempt;
  if (verdict === 'accepted' && entry.ownInput !== undefined) return say.rightOnOwn;
  if (verdict) return say.verdicts[verdict];
  if (obstacle) return say.notRun;
  if (stage === 'fetching')
    return say.fetching(LANGUAGES[entry.language].name, DOWNLOAD_BYTES[entry.language]);
  return stage === 'starting' ? say.starting(LANGUAGES[entry.language].name) : say.stages[stage];
}

function renderObstacle({ words, attempt: { obstacle, entry } }: Report): Markup {
  if (!obstacle) return nothing;
  const say = judgeTextsIn(words);
  if ('unavailable' in obstacle)
    return html`<p>${say.unavailable[obstacle.unavailable](LANGUAGES[entry.language].name)}</p>`;
  if ('fault' in obstacle) return html`<p>${say.fault} <samp translate="no">${obstacle.fault}</samp></p>`;
  return html`
    <p>${say.ownInput}. ${explain(words, obstacle.refused)}</p>
    ${pointAt(entry.ownInput ?? '', obstacle.refused)}`;
}

function renderGroups(words: Messages, { tests, trials }: Examination): Markup {
  if (!tests.length) return nothing;
  const say = judgeTextsIn(words);
  const groups = [...new Set(tests.map(({ group }) => group))].map((name) => {
    const verdicts = tests
      .filter(({ group }) => group === name)
      .map((test) => trials.get(test.name)?.verdict);
    const passed = verdicts.filter((verdict) => verdict === 'accepted').length;
    const count = verdicts.some(Boolean) ? `${passed}/${verdicts.length}` : say.untried;
    return html`
      <li>
        <span>${say.groups[name]} <b>${count}</b></span>
        <span class="marks" aria-hidden="true">
          ${verdicts.map((verdict) => html`<i data-verdict=${verdict ?? nothing}></i>`)}
        </span>
      </li>`;
  });
  return html`<ul class="groups" aria-label=${say.tests}>${groups}</ul>`;
}

function summaryOf({ words, attempt }: Report, examination: Examination): string {
  const say = judgeTextsIn(words);
  const { failure, failedTest, tests, candidate, shrinking, shrunk } = examination;
  if (!failure) return attempt.verdict && tests.length ? say.passedAll(tests.length) : '';
  const where = failedTest ? say.failedIn(say.groups[failedTest.group], failedTest.name) : '';
  const smaller = shrinking ? say.shrinking : shrunk ? say.shrunk : '';
  if (failure.verdict !== 'time-limit') return `${where} ${smaller}`;
  const overTime = `${where} ${say.overTime(candidate.milliseconds)}`;
  if (!failedTest) return overTime;
  if (examination.loops) return `${overTime} ${say.endless} ${smaller}`;
  return `${attempt.stage === 'done' ? say.noneWrong : ''} ${overTime} ${say.tooSlow}`;
}

function renderAdvice({ words, attempt, turnSizes }: Report): Markup {
  const say = judgeTextsIn(words);
  const { examination, entry, note, verdict } = attempt;
  if (examination?.readsOtherOrder) {
    const other = entry.heightFirst ? 'width-first' : 'height-first';
    return html`
      <p class="advice">
        ${say.readsOrder[other]} ${turnSizes && button(say.runInOrder[other], turnSizes)}
      </p>`;
  }
  const mistake = PAPERS[entry.puzzle].textsIn(words).mistakes[examination?.classic ?? ''];
  if (mistake) return html`<p class="advice"><b>${say.mayBe}</b> ${mistake}</p>`;
  const matters = note === 'long' ? verdict === 'wrong-answer' || verdict === 'run-error' : true;
  return note && matters ? html`<p class="advice">${say.notes[note]}</p>` : nothing;
}

function renderFindings(report: Report, { own, failure, shrunk }: Examination): Markup {
  const say = judgeTextsIn(report.words);
  const shown = failure ?? own;
  if (!shown) return nothing;
  // While the input is shrinking, a board would be out of date before it was drawn.
  const board = report.attempt.running ? nothing : renderBoard(report, shown);
  return [
    shown.run.problem ? renderProblem(report, shown.run.problem) : nothing,
    own && shrunk ? renderTrial(report, own, say.ownInput) : nothing,
    renderTrial(report, shown, shrunk ? say.smallerInput : undefined),
    board,
  ];
}

export function renderReport(report: Report): TemplateResult {
  const { words, attempt, outdated } = report;
  const { verdict, running, stage, examination, compileError, obstacle } = attempt;
  const say = judgeTextsIn(words);
  const fraction = stage === 'fetching' ? attempt.fetched : nothing;
  const progress = html`<progress aria-label=${words.working} value=${fraction}></progress>`;
  const tone = verdict === 'accepted' ? 'good' : verdict || obstacle ? 'bad' : 'plain';
  return html`
    <div class="outcome" role="status" data-tone=${tone} ${inView(report.news)}>
      <p class="headline">${headlineOf(report)}</p>
      ${renderObstacle(report)}
      ${examination ? html`<p>${summaryOf(report, examination)}</p>` : nothing}
      ${outdated ? html`<p class="warning">${say.outdated}</p>` : nothing}
      ${renderAdvice(report)}
    </div>
    ${running ? progress : nothing}
    ${compileError ? renderProblem(report, compileError) : nothing}
    ${examination ? [renderGroups(words, examination), renderFindings(report, examination)] : nothing}`;
}
