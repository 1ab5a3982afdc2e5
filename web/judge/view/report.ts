// What a submission has found so far: its progress, its verdict, and what to look at next.
import { html, nothing, type TemplateResult } from 'lit';
import type { Messages } from '../../locales/en.js';
import { explain, pointAt, renderWarnings } from '../../panel/layout/diagnostics.js';
import { PUZZLES } from '../../panel/registry.js';
import { facts } from '../../solver/facts.js';
import { button, type Markup } from '../../ui/controls.js';
import { inView } from '../../ui/in-view.js';
import type { Examination } from '../grading/examination.js';
import { printsNone, searchedList } from '../grading/plain-errors.js';
import { nameOf } from '../languages.js';
import { textsIn } from '../locales/index.js';
import { DOWNLOAD_BYTES } from '../runtime/index.js';
import { meetsGoal, mistakeTexts, taskTexts } from '../tasks/course.js';
import { renderBoard, renderProblem, renderTrial } from './evidence.js';
import { prose } from './prose.js';
import type { Report } from './report-context.js';

function headlineOf({ words, submission }: Report): string {
  const say = textsIn(words);
  const { verdict, stage, obstacle, submitted } = submission;
  if (verdict === 'accepted' && submitted.ownInput !== undefined) return say.rightOnOwn;
  if (verdict && verdict !== 'accepted' && submission.examination?.solved) return say.solved;
  if (verdict) return say.verdicts[verdict];
  if (obstacle) return say.notRun;
  if (submitted.language === 'output') return stage === 'stopped' ? say.stages.stopped : words.working;
  if (stage === 'fetching')
    return say.fetching(nameOf(submitted.language), DOWNLOAD_BYTES[submitted.language]);
  return stage === 'starting' ? say.starting(nameOf(submitted.language)) : say.stages[stage];
}

function renderObstacle({ words, submission: { obstacle, submitted } }: Report): Markup {
  if (!obstacle) return nothing;
  const say = textsIn(words);
  if ('unavailable' in obstacle)
    return html`<p>${say.unavailable[obstacle.unavailable](nameOf(submitted.language))}</p>`;
  if ('fault' in obstacle) return html`<p>${say.fault} <samp translate="no">${obstacle.fault}</samp></p>`;
  return html`
    <p>${say.ownInput}. ${explain(words, obstacle.refused)}</p>
    ${pointAt(submitted.ownInput ?? '', obstacle.refused)}`;
}

function renderGroups(words: Messages, { tests, trials, groups }: Examination): Markup {
  if (!tests.length) return nothing;
  const say = textsIn(words);
  const items = groups.map(({ name, passed, total }) => {
    const verdicts = tests
      .filter(({ group }) => group === name)
      .map((test) => trials.get(test.name)?.verdict);
    const count = verdicts.some(Boolean) ? `${passed}/${total}` : say.untried;
    return html`
      <li>
        <span>${say.groups[name]} <b>${count}</b></span>
        <span class="marks" aria-hidden="true">
          ${verdicts.map((verdict) => html`<i data-verdict=${verdict ?? nothing}></i>`)}
        </span>
      </li>`;
  });
  return html`<ul class="groups" aria-label=${say.tests}>${items}</ul>`;
}

function summaryOf({ words, submission }: Report, examination: Examination): string {
  const say = textsIn(words);
  const { failure, failedTest, tests, shrinking, shrunk } = examination;
  if (submission.running && examination.solvedSoFar) return say.onlyLargeLeft;
  if (!failure) return submission.verdict && tests.length ? say.passedAll(tests.length) : '';
  if (!examination.inputMatters) return '';
  if (examination.solved && failedTest) return say.notYetLarge(failedTest.name);
  return [
    failedTest && say.failedIn(say.groups[failedTest.group], failedTest.name),
    failure.verdict === 'time-limit' && say.overTime(Math.floor(failure.run.milliseconds / 500) * 500),
    examination.loops && say.endless,
    shrinking ? say.shrinking : shrunk && say.shrunk,
  ]
    .filter(Boolean)
    .join(' ');
}

/** For a program that is right as far as it gets, but too slow. */
function renderSpeedAdvice({ words, submission, task }: Report): Markup {
  const say = textsIn(words);
  const { examination, submitted } = submission;
  const { puzzle, language, source } = submitted;
  if (language === 'output') return nothing;
  // A program that fails a sample is more likely endless than slow.
  const [samples] = examination?.groups ?? [];
  const list = language === 'python' && samples?.passed === samples?.total && searchedList(source);
  const guess = list ? html`<p class="advice">${prose(say.searchedList(list))}</p>` : nothing;
  // The task `fast` has its idea beside the editor.
  if (!examination?.solved || task === 'fast') return guess;
  const { text } = taskTexts({ puzzle, task: 'fast' }, words).idea;
  return html`<p class="advice"><b>${say.makeFast}</b> ${prose(text, language)}</p>`;
}

function renderAdvice(report: Report): Markup {
  const { words, submission, task, turnSizes } = report;
  const say = textsIn(words);
  const { examination, submitted, verdict, lookalike } = submission;
  if (lookalike)
    return html`<p class="advice">${words.looksLike(PUZZLES[lookalike].textsIn(words).title)}</p>`;
  if (examination?.readsOtherOrder) {
    const other = submitted.heightFirst ? 'width-first' : 'height-first';
    return html`
      <p class="advice">
        ${say.readsOrder[other]} ${turnSizes && button(say.runInOrder[other], turnSizes)}
      </p>`;
  }
  const { misplaced, solved, failure, classic = '' } = examination ?? {};
  const language = submitted.language === 'cpp' ? 'cpp' : 'python';
  if (misplaced?.kind === 'other-files') {
    const { fileName } = facts.puzzles[submitted.puzzle];
    return html`<p class="advice">${say.otherFiles(misplaced.names.join(', '), fileName)}</p>`;
  }
  if (misplaced) return html`<p class="advice">${prose(say.misplaced[misplaced.kind], language)}</p>`;
  if (verdict === 'time-limit' || (solved && verdict !== 'accepted')) return renderSpeedAdvice(report);
  if (verdict === 'wrong-answer' && failure && submitted.language === 'python' && printsNone(failure.run))
    return html`<p class="advice">${prose(say.plain.none)}</p>`;
  const [does, advice] = mistakeTexts({ puzzle: submitted.puzzle, task }, classic, words) ?? [];
  return does ? html`<p class="advice"><b>${say.mayBe}</b> ${prose(`${does}. ${advice}`)}</p>` : nothing;
}

function renderNext({
  submission: { verdict, examination, submitted, running },
  task,
  next,
}: Report): Markup {
  const tested = !running && submitted.ownInput === undefined;
  if (!next || !tested || !meetsGoal(task, { verdict, solved: examination?.solved ?? false })) return nothing;
  return html`<p>${button(next.label, next.go, { primary: true })}</p>`;
}

function renderFindings(report: Report, examination: Examination): Markup {
  const { own, failure, shrunk, loops, inputMatters, solvedSoFar } = examination;
  const say = textsIn(report.words);
  const shown = failure ?? own;
  if (!shown) return nothing;
  // While the input is shrinking, a board would be out of date before it was drawn.
  const board = report.submission.running || !inputMatters ? nothing : renderBoard(report, shown);
  const problem = shown.run.problem ?? (loops ? shown.run.suspect : undefined);
  const findings: Markup = [
    problem ? renderProblem(report, problem) : nothing,
    renderWarnings(report.words, own?.warnings ?? []),
    renderTrial(report, shown, shrunk ? say.smallerInput : own && say.ownInput),
    board,
  ];
  // The goal is met, so the test that was too large is only an aside.
  const isAside = solvedSoFar && report.task === 'whole';
  return isAside
    ? html`<details class="aside"><summary>${say.tooLarge}</summary>${findings}</details>`
    : findings;
}

export function renderReport(report: Report): TemplateResult {
  const { words, submission, outdated } = report;
  const { verdict, running, stage, examination, compileError, obstacle } = submission;
  const say = textsIn(words);
  const fraction = stage === 'fetching' ? submission.fetched : nothing;
  const progress = html`<progress aria-label=${words.working} value=${fraction}></progress>`;
  const tone = verdict === 'accepted' || examination?.solved ? 'good' : verdict || obstacle ? 'bad' : 'plain';
  return html`
    <div class="outcome" role="status" data-tone=${tone} ${inView(report.scrollRequest)}>
      <p class="headline">${headlineOf(report)}</p>
      ${renderObstacle(report)}
      ${examination ? html`<p>${summaryOf(report, examination)}</p>` : nothing}
      ${outdated ? html`<p class="warning">${say.outdated}</p>` : nothing}
      ${renderAdvice(report)}
      ${renderNext(report)}
    </div>
    ${running ? progress : nothing}
    ${compileError ? renderProblem(report, compileError) : nothing}
    ${examination ? [renderGroups(words, examination), renderFindings(report, examination)] : nothing}`;
}
