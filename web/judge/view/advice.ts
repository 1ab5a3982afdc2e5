// The one piece of advice that a report gives, if it has any.
import { html, nothing, type TemplateResult } from 'lit';
import { PUZZLES } from '../../panel/registry.js';
import { facts } from '../../solver/facts.js';
import { button, type Markup } from '../../ui/controls.js';
import { printsNone, searchedList } from '../grading/plain-errors.js';
import { LANGUAGES, languageOf } from '../languages.js';
import { textsIn } from '../locales/index.js';
import { prose } from './prose.js';
import type { Report } from './report-context.js';

const advice = (content: Markup): TemplateResult => html`<p class="advice">${content}</p>`;

/** For a program that is right as far as it gets, but too slow. */
function renderSpeedAdvice({ words, submission: { score, submitted }, speedIdea }: Report): Markup {
  const say = textsIn(words);
  const { language, code } = submitted;
  if (language === 'output') return nothing;
  if (score?.solved && speedIdea)
    return html`<details><summary>${say.makeFast}</summary>${advice(prose(speedIdea, language))}</details>`;
  // A program that fails a sample is more likely endless than slow.
  const [samples] = score?.groups ?? [];
  const list = language === 'python' && samples?.passed === samples?.total && searchedList(code);
  return list ? advice(prose(say.searchedList(list))) : nothing;
}

export function renderAdvice(report: Report): Markup {
  const { words, submission, turnSizes, runAs } = report;
  const say = textsIn(words);
  const { diagnosis, submitted, verdict, lookalike, score, failure } = submission;
  const { misplaced, readsOtherOrder, mistake = '' } = diagnosis ?? {};
  const { task } = submitted;
  const language = submitted.language === 'cpp' ? 'cpp' : 'python';
  if (lookalike) return advice(words.looksLike(PUZZLES[lookalike].textsIn(words).title));
  const likely = verdict === 'compile-error' && languageOf(submitted.code);
  if (likely && likely !== language) {
    const { name } = LANGUAGES[likely];
    return advice([say.looksLike(name), ' ', runAs && button(say.runAs(name), () => runAs(likely))]);
  }
  if (readsOtherOrder) {
    const other = task.heightFirst ? 'width-first' : 'height-first';
    return advice([say.readsOrder[other], ' ', turnSizes && button(say.runInOrder[other], turnSizes)]);
  }
  if (misplaced?.kind === 'other-files')
    return advice(say.otherFiles(misplaced.names.join(', '), facts.puzzles[task.puzzle].fileName));
  if (misplaced?.kind === 'after-prompt') return advice(say.misplaced[misplaced.kind]);
  if (misplaced) return advice(prose(say.misplaced[misplaced.kind][language]));
  if (verdict === 'time-limit' || (score?.solved && failure)) return renderSpeedAdvice(report);
  if (verdict === 'wrong-answer' && failure && submitted.language === 'python' && printsNone(failure.run))
    return advice(prose(say.plain.none));
  const [does, what] = task.textsIn(words).mistakes?.[mistake] ?? [];
  return does ? advice(html`<b>${say.mayBe}</b> ${prose(`${does}. ${what}`)}`) : nothing;
}
