// What a submission has found so far: its progress, its verdict, and what to look at next.
import { html, nothing, type TemplateResult } from 'lit';
import { explain, pointAt, renderWarnings } from '../../panel/layout/diagnostics.js';
import { button, type Markup } from '../../ui/controls.js';
import { inView } from '../../ui/in-view.js';
import { resultOf } from '../grading/marking.js';
import { counts } from '../grading/schedule.js';
import { TASK_POINTS } from '../grading/score.js';
import type { Submission } from '../grading/submission.js';
import { nameOf } from '../languages.js';
import { textsIn } from '../locales/index.js';
import { DOWNLOAD_BYTES } from '../runtime/index.js';
import { renderAdvice } from './advice.js';
import {
  renderBoard,
  renderCompilerWarnings,
  renderOutcome,
  renderPrinted,
  renderProblem,
} from './evidence.js';
import type { Report } from './report-context.js';
import { renderTests, testName } from './test-list.js';

const isMet = ({ score }: Submission): boolean => score?.points === TASK_POINTS;

/** A time-out on a small test, which no slow method explains. */
const loops = ({ verdict, score }: Submission): boolean =>
  verdict === 'time-limit' && score?.solved === false;

function headlineOf({ words, submission }: Report): string {
  const say = textsIn(words);
  const { verdict, score, stage, obstacle, submitted, entries } = submission;
  if (isMet(submission))
    return verdict === 'accepted' && !entries.every(counts) ? say.solvedFast : say.solved;
  if (verdict === 'accepted') return submission.own?.isUnanswered ? say.ranOnOwn : say.rightOnOwn;
  if (verdict) return score?.solved ? say.tooSlow : say.verdicts[verdict];
  if (obstacle) return say.notRun;
  if (submitted.language === 'output') return stage === 'stopped' ? say.stages.stopped : words.working;
  if (stage === 'fetching')
    return say.fetching(nameOf(submitted.language), DOWNLOAD_BYTES[submitted.language]);
  if (stage === 'starting') return say.starting(nameOf(submitted.language));
  return say.stages[stage === 'compiling' || stage === 'stopped' ? stage : 'testing'];
}

/** Marks draws other fresh tests, so points that come from those may differ there. */
function renderPoints({ words, submission: { score } }: Report): Markup {
  const say = textsIn(words);
  if (score?.points === undefined) return nothing;
  const isSure = score.solved || score.points === 0;
  return html`<span>${(isSure ? say.points : say.aboutPoints)(score.points, TASK_POINTS)}</span>`;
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

function summaryOf({ words, submission }: Report): string {
  const say = textsIn(words);
  const { score, failure, entries, diagnosis, stage, shrunk, verdict, running } = submission;
  if (score?.solved) {
    if (!verdict) return running ? say.largeRunning : say.largeStopped;
    return verdict === 'accepted' ? say.passedAll(entries.length) : say.slowOnLarge;
  }
  if (!failure) return submission.own?.isUnanswered ? say.notAnswered : '';
  if (diagnosis?.inputMatters === false) return '';
  const isUnended = entries.some((entry) => counts(entry) && entry.outcome?.verdict === 'cut-short');
  return [
    score?.failure && say.failedIn(testName(words, entries, score.failure)),
    verdict === 'time-limit' && say.overTime(Math.floor(failure.run.milliseconds / 500) * 500),
    loops(submission) ? say.endless : isUnended && say.alsoUnended,
    score && score.points === undefined && stage === 'stopped' && say.noPointsYet,
    stage === 'shrinking' ? say.shrinking : shrunk && say.shrunk,
  ]
    .filter(Boolean)
    .join(' ');
}

function renderFindings(report: Report): Markup {
  const { words, submission } = report;
  const { own, failure, shrunk, diagnosis, running, score, printed, stage } = submission;
  const say = textsIn(words);
  const shown = failure ?? own;
  if (!shown)
    return stage === 'stopped' && printed && !score?.solved ? renderPrinted(report, printed) : nothing;
  // While the input is shrinking, a board would be out of date before it was drawn.
  const board = running || diagnosis?.inputMatters === false ? nothing : renderBoard(report, shown);
  const problem = shown.run.problem ?? (loops(submission) ? shown.run.suspect : undefined);
  const findings: Markup = [
    problem ? renderProblem(report, problem) : nothing,
    renderWarnings(words, own?.warnings ?? []),
    renderOutcome(report, shown, shrunk ? say.smallerInput : own && say.ownInput),
    board,
  ];
  // The goal is met, so the test that was too large is only an aside.
  return isMet(submission)
    ? html`<details class="aside"><summary>${say.tooLarge}</summary>${findings}</details>`
    : findings;
}

export function renderReport(report: Report): TemplateResult {
  const { words, submission, outdated, next } = report;
  const { verdict, running, stage, entries, compileError, obstacle } = submission;
  const say = textsIn(words);
  const fraction = stage === 'fetching' ? submission.fetched : nothing;
  const progress = html`<progress aria-label=${words.working} value=${fraction}></progress>`;
  const met = isMet(submission);
  const good = submission.own?.isUnanswered ? 'plain' : 'good';
  const tone = met || verdict === 'accepted' ? good : verdict || obstacle ? 'bad' : 'plain';
  return html`
    <div class="outcome" role="status" data-tone=${tone} ${inView(report.scrollRequest)}>
      <div class="verdict"><p class="headline">${headlineOf(report)}</p> ${renderPoints(report)}</div>
      ${renderObstacle(report)}
      <p>${summaryOf(report) || nothing}</p>
      ${outdated ? html`<p class="warning">${say.outdated}</p>` : nothing}
      ${renderAdvice(report)}
      ${next && met ? html`<p>${button(next.label, next.go, { primary: true })}</p>` : nothing}
    </div>
    ${running && !met ? progress : nothing}
    ${compileError ? renderProblem(report, compileError) : nothing}
    ${renderCompilerWarnings(report)}
    ${entries.length ? renderTests(words, entries.map(resultOf)) : nothing}
    ${renderFindings(report)}`;
}
