// The sentence that says what a step is, or why there is none.
import { html } from 'lit';
import type { Messages } from '../../locales/en.js';
import { renderWorking } from '../../panel/layout/player.js';
import { button, type Markup } from '../../ui/controls.js';
import { plainErrorIn } from '../grading/plain-errors.js';
import { LANGUAGES, type Language } from '../languages.js';
import { textsIn } from '../locales/index.js';
import type { Problem } from '../runtime/index.js';
import { prose } from '../view/prose.js';
import { renderPieces } from './data-view.js';
import type { Recorded } from './record.js';
import type { Call } from './recording.js';
import type { Search, Stepping } from './stepping.js';
import { changedCopies, Writer } from './values.js';

export interface Captioned {
  words: Messages;
  language: Language;
  stepping: Stepping;
}

function renderProblem(words: Messages, problem: Problem): Markup {
  const say = textsIn(words);
  const plain = plainErrorIn(problem);
  const message = /^.*error: .*/m.exec(problem.text)?.[0] ?? problem.text.trim().split('\n').at(-1);
  return html`
    <b class="warning">${problem.line && say.stepper.line(problem.line)}</b>
    <samp translate="no">${message}</samp>
    ${plain ? prose(say.plain[plain]) : say.problems[problem.kind]}`;
}

/** Why the steps end as they do, if the last of them does not say so itself. */
function renderEnding(words: Messages, { recording, problem, end }: Recorded, call?: Call): Markup {
  const say = textsIn(words).stepper;
  if (recording.fault) return say.fault(recording.fault);
  if (problem) return renderProblem(words, problem);
  if (end === 'time-limit') return call ? say.stuck(call.line) : say.stuckAtStart;
  return call ? say.endsIn(call.line) : say.empty;
}

export function renderWaiting({ words, language, stepping: { waiting, recorded } }: Captioned): Markup {
  const say = textsIn(words);
  const { name } = LANGUAGES[language];
  if (recorded) return renderEnding(words, recorded);
  if ('problem' in waiting) return renderProblem(words, waiting.problem);
  if ('obstacle' in waiting)
    return waiting.obstacle === 'fault' ? say.fault : say.unavailable[waiting.obstacle](name);
  if (waiting.progress === undefined) return [say.stepper.preparing, ' ', renderWorking(words)];
  return html`
    ${say.starting(name)} <progress value=${waiting.progress} aria-label=${words.working}></progress>`;
}

function searchText(words: Messages, { line, missed }: Search): string {
  const say = textsIn(words).stepper;
  if (!missed) return say.searching;
  if (missed === 'time-limit') return line ? say.notInTime(line) : say.neverBack;
  return line ? say.neverAgain(line) : say.endsFirst;
}

/** A forgotten `&` shows at this moment, when what the call wrote is gone from the board. */
function backFrom(words: Messages, { recording }: Recorded, step: number): string {
  const say = textsIn(words).stepper;
  const copies = changedCopies(recording, step);
  const back = say.back(recording.steps[step]?.name ?? '');
  return copies.length ? `${back} ${say.ownCopy(copies.join(', '))}` : back;
}

function renderEvent({ words, language, stepping }: Captioned, recorded: Recorded, call: Call): Markup {
  const say = textsIn(words).stepper;
  const { event, line, name, result } = call;
  const before = recorded.recording.steps[stepping.step - 1];
  const pieces = result === undefined ? [] : new Writer(recorded.recording, call, language).write(result);
  const value = html`<samp translate="no">${renderPieces(words, pieces)}</samp>`;
  switch (event) {
    case 'line':
      if (!before) return `${say.next(line)} ${stepping.opening ? say.resumed : say.help}`;
      if (before.calls <= call.calls) return say.next(line);
      return `${backFrom(words, recorded, stepping.step - 1)} ${say.next(line)}`;
    case 'return':
      return result === undefined ? say.ends(name) : html`${say.returns(name)} ${value}`;
    case 'yield':
      return html`${say.yields(name)} ${value}`;
    case 'raise':
      return say.raises(name, `${result}`);
    case 'throw':
    case 'index':
    case 'exit':
      return say[event](line);
    case 'end':
      return say.end;
    default:
      return renderEnding(words, recorded, call);
  }
}

export function renderCaption(captioned: Captioned, recorded: Recorded, call: Call): Markup {
  const { words, stepping } = captioned;
  const { search, step, last } = stepping;
  const { cut, steps } = recorded.recording;
  const say = textsIn(words).stepper;
  if (search && (!search.missed || search.from === step)) return searchText(words, search);
  const isLastKept = call.event !== 'error' && (step === last || steps[step + 1]?.event === 'error');
  if (isLastKept && cut !== undefined) return [say.cut, ' ', button(say.goOn, () => stepping.goOn())];
  if (step === last && !['end', 'exit'].includes(call.event)) return renderEnding(words, recorded, call);
  return renderEvent(captioned, recorded, call);
}
