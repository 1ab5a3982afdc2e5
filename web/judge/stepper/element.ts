// <triptych-stepper>: a student's own Python, line by line, with How's player, listing and stack.
import { html, nothing, type PropertyValues, type TemplateResult, unsafeCSS } from 'lit';
import { property, query, state } from 'lit/decorators.js';
import type { Messages } from '../../locales/en.js';
import { renderProgram } from '../../panel/how/program.js';
import { renderPlayer, renderWorking } from '../../panel/layout/player.js';
import { revealNamed } from '../../panel/layout/stage.js';
import { PUZZLES } from '../../panel/registry.js';
import { Navigation } from '../../panel/state/navigation.js';
import howStyles from '../../panel/styles/how.css?inline';
import playerStyles from '../../panel/styles/player.css?inline';
import controlStyles from '../../ui/controls.css?inline';
import { button, type Markup } from '../../ui/controls.js';
import { define } from '../../ui/define.js';
import { consume, isPlain } from '../../ui/keys.js';
import { GuardedElement } from '../../ui/translators.js';
import { plainErrorIn } from '../grading/plain-errors.js';
import { textsIn } from '../locales/index.js';
import { Unavailable } from '../runtime/index.js';
import { COURSES } from '../tasks/course.js';
import { prose } from '../view/prose.js';
import { renderData, renderPieces } from './data-view.js';
import { type Recorded, type Request, record } from './record.js';
import type { Call, Recording } from './recording.js';
import { type Setting, usuallyDrawn } from './shapes.js';
import styles from './stepper.css?inline';
import { Writer } from './values.js';

const NO_GRID = { width: 1, height: 1, cells: [] };

export class Stepper extends GuardedElement {
  static override styles = [controlStyles, playerStyles, howStyles, styles].map(unsafeCSS);

  @property({ attribute: false }) words!: Messages;
  @property({ attribute: false }) request!: Request;
  @property({ attribute: false }) close!: () => void;

  @state() private recorded?: Recorded;
  @state() private obstacle?: Unavailable['reason'] | 'fault';
  @state() private drawn: string[] = [];
  /** The first steps, while later ones are shown. */
  @state() private opening?: Recorded;
  /** A line whose number was pressed at that step, and which is not among the steps that follow. */
  @state() private sought?: { line: number; from: number; searching: boolean };
  @query('dialog') private dialog!: HTMLDialogElement;

  private readonly navigation = new Navigation(this, () => 'how');
  private readonly job = new AbortController();
  private step = 0;
  private revealed = -1;

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.job.abort();
  }

  protected override async firstUpdated(): Promise<void> {
    this.dialog.showModal();
    try {
      this.show(await record(this.request, this.job.signal));
    } catch (error) {
      this.obstacle = error instanceof Unavailable ? error.reason : 'fault';
    }
  }

  /** Only when the step changes, so that the student can scroll in between. */
  protected override updated(changed: PropertyValues): void {
    if (this.step !== this.revealed || changed.has('recorded'))
      requestAnimationFrame(() => revealNamed(this.dialog));
    this.revealed = this.step;
  }

  protected override render(): TemplateResult {
    const { words, recorded } = this;
    const say = textsIn(words).stepper;
    const recording = recorded?.recording?.steps.length ? recorded.recording : undefined;
    return html`
      <dialog aria-label=${say.title} @close=${this.close} @keydown=${this.onKey}>
        <header>
          <h2>${say.title}</h2>
          ${button(words.close, () => this.dialog.close(), { icon: 'close' })}
        </header>
        ${recording ? this.renderSteps(recording) : html`<div class="waiting">${this.renderWaiting()}</div>`}
      </dialog>`;
  }

  private show(recorded: Recorded, opening?: Recorded): void {
    Object.assign(this, { recorded, opening, sought: undefined });
    this.drawn = recorded.recording ? [...usuallyDrawn(this.settingOf(recorded.recording))] : [];
    this.navigation.go(0);
  }

  /** If the line's next run is past the last step that was kept, the program is run again up to it. */
  private async seek(recording: Recording, line: number): Promise<void> {
    const next = recording.nextRunOf(line, this.step);
    if (this.sought?.searching) return;
    if (next >= 0) return this.navigation.go(next);
    const sought = { line, from: this.step, searching: recording.cut };
    this.sought = sought;
    if (!recording.cut) return;
    const later = await record(this.request, this.job.signal, { line, after: recording.lines }).catch(
      () => {},
    );
    if (later?.recording?.steps.length) this.show(later, this.opening ?? this.recorded);
    else this.sought = { ...sought, searching: false };
  }

  private settingOf(recording: Recording): Setting {
    return { recording, grid: this.recorded?.grid ?? NO_GRID, drawing: COURSES[this.request.puzzle].drawing };
  }

  private renderWaiting(): Markup {
    const { words, recorded, obstacle } = this;
    const say = textsIn(words);
    if (obstacle) return obstacle === 'fault' ? say.fault : say.unavailable[obstacle]('Python');
    if (!recorded) return [say.starting('Python'), renderWorking(words)];
    if (!recorded.problem) return say.stepper.noSteps;
    const listing = renderProgram({ program: this.request.source, current: recorded.problem.line });
    return html`<p>${this.renderProblem()}</p><div class="listing">${listing}</div>`;
  }

  private renderProblem(): Markup {
    const say = textsIn(this.words);
    const { problem } = this.recorded ?? {};
    if (!problem) return nothing;
    const plain = plainErrorIn(problem);
    return html`
      <b class="warning">${problem.line && say.stepper.line(problem.line)}</b>
      <samp translate="no">${problem.text.trim().split('\n').at(-1)}</samp>
      ${plain ? prose(say.plain[plain]) : say.problems[problem.kind]}`;
  }

  private renderCaption(recording: Recording, call: Call): Markup {
    const say = textsIn(this.words).stepper;
    const { sought, step } = this;
    const { event, line, name, result = null } = call;
    if (sought?.searching) return say.searching(sought.line);
    if (sought?.from === step) return say.neverAgain(sought.line);
    if (event === 'error') return this.renderProblem();
    const lastNoted = recording.steps[step + 1]?.event === 'error' || step === recording.steps.length - 1;
    if (recording.cut && lastNoted) return say.cut(step);
    if (event === 'end') return say.end;
    const before = recording.steps[step - 1];
    if (event === 'line' && !before) return `${say.next(line)} ${this.opening ? say.resumed : say.help}`;
    if (event === 'line')
      return `${before && before.depth > call.depth ? say.back(before.name) : ''} ${say.next(line)}`;
    const value = renderPieces(new Writer(recording, call).write(result));
    return html`${say.returns(name)} <samp translate="no">${value}</samp>`;
  }

  private renderSteps(recording: Recording): TemplateResult {
    const { words, navigation, request, drawn, recorded } = this;
    const say = textsIn(words).stepper;
    const last = recording.steps.length - 1;
    const step = navigation.fit({ last, pace: () => 500 }, true);
    this.step = step;
    const call = recording.steps[step] as Call;
    const setting = this.settingOf(recording);
    const board = recorded?.grid
      ? PUZZLES[request.puzzle].scene(recorded.grid, words)
      : { ...NO_GRID, draw() {} };
    const toggle = (names: string[], on: boolean): void => {
      this.drawn = [...drawn.filter((name) => !names.includes(name)), ...(on ? names.slice(0, 1) : [])];
    };
    const seek = (line: number): unknown => this.seek(recording, line);
    const { opening } = this;
    const failed = recording.steps[last]?.event === 'error';
    const choose = { label: say.toLine, line: seek };
    const before = recording.steps[step - 1];
    const over = (): void => navigation.go(recording.over(step));
    return html`
      <div class="listing" role="group" aria-label=${textsIn(words).code}>
        ${renderProgram({ program: request.source, current: call.line, choose })}
      </div>
      ${renderData({ ...setting, words, board, step: call, before, drawn, toggle })}
      ${this.renderOutput(call)}
      <p class="caption" aria-live=${navigation.playing ? 'off' : 'polite'}>
        ${this.renderCaption(recording, call)}
      </p>
      <div class="bar">
        ${renderPlayer({ navigation, words, step, last })}
        ${button(say.over, over, { repeats: true, disabled: step === last })}
        ${opening ? button(words.restart, () => this.show(opening)) : nothing}
        ${failed ? button(say.toError, () => navigation.go(last)) : nothing}
      </div>`;
  }

  private renderOutput({ event, printed }: Call): TemplateResult {
    const { output } = textsIn(this.words).stepper;
    const bytes = new TextEncoder().encode(this.recorded?.output);
    const text = new TextDecoder().decode(event === 'end' ? bytes : bytes.subarray(0, printed));
    return html`
      <div class="printed">
        <h3>${output}</h3>
        <pre tabindex="0" role="group" aria-label=${output} translate="no"><span>${text}</span></pre>
      </div>`;
  }

  private onKey(event: KeyboardEvent): void {
    const by = { ArrowRight: 1, ArrowLeft: -1 }[event.key];
    event.stopPropagation();
    if (!by || !isPlain(event) || (event.target as Element).matches('input, select')) return;
    consume(event);
    this.navigation.move(by);
  }
}

define('triptych-stepper', Stepper);
