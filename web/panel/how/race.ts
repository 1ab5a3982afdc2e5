// A log-scale bar chart of each method's work on this board. Pressing a method steps through it.
import { html, nothing, type TemplateResult } from 'lit';
import { facts } from '../../solver/facts.js';
import type { MethodName, PuzzleName } from '../../solver/results.js';
import { button, type Markup } from '../../ui/controls.js';
import type { Context, Summary } from '../puzzle.js';
import type { Answered } from '../state/session.js';
import { answerIn } from './answer.js';
import type { Jump, Methods } from './methods.js';

/** This note is set once the unsound method's outcome has been seen. Until then, the class predicts it. */
export const REVEALED = 'revealed';
/** A faster method that saves less than this factor teaches nothing. */
const LEAST_GAIN = 3;

type RunStatus =
  | { state: 'waiting' | 'unfinished' }
  | { state: 'running'; progress: number }
  | { state: 'capped'; work: number }
  | { state: 'done'; work: number; output: string };

const toEnd = (method: string): string => `to the end: ${method}`;

/** A short run gives its total at once. A long run is finished only if it is `needed`, or the user asks. */
function statusOf(
  context: Context<Answered>,
  puzzle: PuzzleName,
  method: MethodName,
  needed: boolean,
): RunStatus {
  const { queries, navigation, text, wording } = context;
  const options = { method, count: 0, lang: wording };
  const start = queries.at(`start ${method}`, 'traceStart', puzzle, text, options);
  if (!start?.ok) return { state: 'waiting' };
  if (!start.finished && !needed && !navigation.notes[toEnd(method)]) return { state: 'unfinished' };
  const run = start.finished ? start : queries.at(toEnd(method), 'trace', puzzle, text, options);
  if (!run?.ok) return { state: 'running', progress: queries.progressAt(toEnd(method)) };
  if (run.work !== null && run.output !== null) return { state: 'done', work: run.work, output: run.output };
  const caps: Record<string, { cap: number | null }> = facts.puzzles[puzzle].methods;
  return { state: 'capped', work: caps[method]?.cap ?? 0 };
}

/** The class predicts the unsound method's answer, unless the author shows that answer or only the bars. */
function isWithheld({ navigation, shows }: Context<Answered>): boolean {
  return !navigation.notes[REVEALED] && (shows('tabs') || (shows('details') && !shows('answer')));
}

/** Says that a method's answer is wrong, or is right by luck. Otherwise it is empty. */
export function doubtAbout({ words, answer }: Context<Answered>, given: string, unsound: boolean): string {
  const right = answerIn(answer.output);
  if (given !== right) return words.how.shouldPrint(right);
  return unsound ? words.how.byLuck : '';
}

/** What the method prints. A panel with tabs keeps the puzzle's answer, until a wrong one has been seen. */
export function summaryOf<Name extends PuzzleName, Answer extends Answered>(
  context: Context<Answer>,
  methods: Methods<Name, Answer>,
  method: MethodName<Name>,
): Summary | undefined {
  const { words, answer, shows } = context;
  if (!shows('answer') || isWithheld(context)) return undefined;
  const { name } = methods.textsIn(words).methods[method];
  const status = statusOf(context, methods.puzzle, method, !shows('tabs'));
  const given = status.state === 'done' ? answerIn(status.output) : '';
  const isWrong = given !== '' && given !== answerIn(answer.output);
  if (shows('tabs') && !isWrong) return undefined;
  if (given) {
    const verdict = doubtAbout(context, given, method === methods.unsound?.method) || words.right;
    return {
      headline: words.how.printed(given),
      detail: `${name}. ${verdict}`,
      tone: isWrong ? 'bad' : 'plain',
    };
  }
  if (status.state !== 'capped') return { headline: words.working, detail: name, tone: 'plain' };
  return { headline: words.noAnswer, detail: `${name}: ${words.how.capped(status.work)}.`, tone: 'bad' };
}

/** A piece for each power of ten. */
function renderBar(length: number, decades: number): TemplateResult {
  const pieces = Array.from({ length: decades }, (_, decade) => {
    const share = Math.max(0, Math.min(1, length - decade));
    return html`<span><span .style=${`width: ${100 * share}%`}></span></span>`;
  });
  return html`<span class="decades">${pieces}</span>`;
}

function renderTotal(context: Context<Answered>, status: RunStatus, unsound: boolean): Markup {
  const { words, answer } = context;
  const say = words.how;
  if (status.state === 'running')
    return html`<progress aria-label=${words.working} value=${status.progress}></progress>`;
  if (status.state === 'capped') return say.capped(status.work);
  if (status.state !== 'done') return status.state === 'waiting' ? '' : say.unfinished;
  if (!unsound) return say.number(status.work);
  if (isWithheld(context)) return `${say.number(status.work)} · ${say.inDoubt}`;
  const given = answerIn(status.output);
  const verdict = given === answerIn(answer.output) ? say.lucky : say.wrong(given);
  return html`${say.number(status.work)}<span class="spoiled"> · ${verdict}</span>`;
}

function renderCounting(context: Context<Answered>, statuses: [string, RunStatus][]): Markup {
  const { words, navigation } = context;
  const action = (label: string, state: RunStatus['state'], note: string): Markup => {
    const methods = statuses.filter(([, status]) => status.state === state);
    const set = (): void => {
      for (const [method] of methods) navigation.note(toEnd(method), note);
    };
    return methods.length ? button(label, set) : undefined;
  };
  return action(words.cancel, 'running', '') ?? action(words.how.toEnd, 'unfinished', 'yes');
}

/** The bars' scale makes a large gain look small, so it is also written out. */
function renderGain({ words }: Context<Answered>, slowest: RunStatus | undefined, status: RunStatus): Markup {
  const gain = slowest?.state === 'done' && status.state === 'done' ? slowest.work / status.work : 0;
  return gain >= 2 && Number.isFinite(gain) ? `· ${words.how.gain(Math.round(gain))}` : nothing;
}

/** Why this board shows no gain, if it shows none. `sound` goes from the slowest method to the fastest. */
function lackOfGain({ words }: Context<Answered>, sound: RunStatus[]): string | undefined {
  const [slow, fast] = [sound[0], sound.at(-1)];
  if (slow?.state !== 'done' || fast?.state !== 'done' || slow.work > LEAST_GAIN * fast.work)
    return undefined;
  return slow.work ? words.how.littleGain : words.how.noSearch;
}

function renderShowcase(context: Context<Answered>, showcase: string, offered: boolean): Markup {
  const { words, text, editable, openText, undo } = context;
  if (!editable) return nothing;
  if (text === showcase && undo) return button(words.lastBoard, undo);
  return offered ? button(words.how.showcase, () => openText(showcase)) : nothing;
}

export function renderRace<Name extends PuzzleName, Answer extends Answered>(
  context: Context<Answer>,
  methods: Methods<Name, Answer>,
  { names, chosen, jumps }: { names: MethodName<Name>[]; chosen: MethodName<Name>; jumps: Jump[] },
): TemplateResult {
  const { words, navigation } = context;
  const hasButtons = context.shows('details');
  const unsound = methods.unsound?.method;
  const say = methods.textsIn(words);
  const statuses = names.map((name): [MethodName<Name>, RunStatus] => [
    name,
    statusOf(context, methods.puzzle, name, !hasButtons),
  ]);
  const decadesOf = (status: RunStatus): number => ('work' in status ? Math.log10(status.work + 1) : 0);
  const decades = Math.max(1, ...statuses.map(([, status]) => Math.ceil(decadesOf(status))));
  const sound = statuses.filter(([name]) => name !== unsound).map(([, status]) => status);
  const rows = statuses.map(([name, status]) => {
    const row = html`
      <span>${say.methods[name].name}</span>
      <span class="total">
        ${renderTotal(context, status, name === unsound)}
        ${name === unsound ? nothing : renderGain(context, sound[0], status)}
      </span>
      ${renderBar(decadesOf(status), decades)}`;
    if (!hasButtons) return html`<div class="method ${status.state}">${row}</div>`;
    return html`
      <button
        type="button"
        class="method ${status.state}"
        aria-pressed=${name === chosen}
        @click=${() => navigation.choose(name)}
      >${row}</button>`;
  });
  const lack = hasButtons ? lackOfGain(context, sound) : undefined;
  const buttons = [
    renderShowcase(context, methods.showcase, lack !== undefined),
    renderCounting(context, statuses),
    jumps.map(({ label, index }) => button(label, () => navigation.go(index + 1))),
  ];
  return html`
    <div class="race" role="group" aria-label=${words.how.methods}>${rows}</div>
    <div class="race-key">
      <p class="hint">${say.work} ${lack ?? words.how.scale}</p>
      ${hasButtons ? buttons : nothing}
    </div>`;
}
