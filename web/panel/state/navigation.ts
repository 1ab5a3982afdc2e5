// The one owner of a panel's view, choice and step, and of the player that moves the step.
import type { ReactiveController, ReactiveControllerHost } from 'lit';
import { MODES, type Mode, type View } from '../views.js';

export interface Steps {
  /** Steps run from 0 to this. */
  last: number;
  /** Milliseconds that a step is shown for. */
  pace(step: number): number;
  /** Playing pauses at these. */
  stops?: number[];
}

type Selection = Omit<View, 'mode'>;

const NOTHING: Selection = { choice: '', step: 0 };

export class Navigation implements ReactiveController {
  /** The view that was asked for, which may be none, or a name that means nothing. */
  asked?: Mode;
  playing = false;
  speed = 1;
  /** A view's own passing state, such as a filter. It lasts until the puzzle changes. */
  notes: Record<string, string | undefined> = {};

  private selection = NOTHING;
  /** Set by the host, and not yet shown by a view: so it is meant for the view that is opened next. */
  private given?: Partial<Selection>;
  private left: Partial<Record<Mode, Selection>> = {};
  /** Of the present choice, once they are known. */
  private steps?: Steps;
  private wantsEnd = false;
  private peeked?: number;
  private timer?: ReturnType<typeof setTimeout>;
  private jobs = new AbortController();
  private queue: Promise<void> = Promise.resolve();

  constructor(
    private readonly host: ReactiveControllerHost & HTMLElement,
    private readonly usualMode: () => Mode,
  ) {
    host.addController(this);
  }

  get view(): View {
    return { mode: MODES.find((mode) => mode === this.asked) ?? this.usualMode(), ...this.selection };
  }

  /** Milliseconds until the player moves on. */
  get pace(): number {
    return (this.steps?.pace(this.selection.step) ?? 0) / this.speed;
  }

  /** Aborts at the next choice, and when the puzzle changes. */
  get signal(): AbortSignal {
    return this.jobs.signal;
  }

  /** Opens a view as it was left, so that a look at the proof does not end a game. */
  open(asked: Mode | undefined): void {
    const { mode: before } = this.view;
    const { given, selection } = this;
    this.asked = asked;
    if (this.view.mode === before) return;
    if (!given) this.left[before] = selection;
    this.select({ ...NOTHING, ...(given ?? this.left[this.view.mode]) });
    this.given = given;
  }

  /** For the host, which may set the view before or after these. */
  assign(fields: Partial<Selection>): void {
    const given = { ...this.given, ...fields };
    this.select({ ...this.selection, ...fields });
    this.given = given;
  }

  choose(choice: string, mode = this.view.mode): void {
    this.given = undefined;
    this.open(mode);
    this.select({ choice, step: 0 });
  }

  choiceIn(mode: Mode): string {
    return (mode === this.view.mode ? this.selection : this.left[mode])?.choice ?? '';
  }

  /** Neither opens the view nor drops the jobs that are waiting their turn. */
  setChoiceIn(mode: Mode, choice: string): void {
    if (mode === this.view.mode) this.selection = { choice, step: 0 };
    else this.left[mode] = { choice, step: 0 };
    this.host.requestUpdate();
  }

  /** Runs a job after those before it, unless they are dropped. */
  inTurn(job: (signal: AbortSignal) => Promise<void>): void {
    const { signal } = this;
    this.queue = this.queue.then(() => job(signal));
  }

  note(name: string, value: string): void {
    this.notes[name] = value;
    this.host.requestUpdate();
  }

  go(step: number): void {
    this.pause();
    this.selection = { ...this.selection, step };
    this.wantsEnd = false;
    this.peeked = undefined;
  }

  /** Shows a step while the pointer rests on it. The link and the `view` event do not follow. */
  peek(step: number | undefined): void {
    if (step === this.peeked) return;
    this.peeked = step;
    this.host.requestUpdate();
  }

  /** Shows a newly chosen replay: in motion, or still for those who have asked for less motion. */
  replay(stillAt: 'start' | 'end' = 'end'): void {
    this.go(0);
    this.playing = !matchMedia('(prefers-reduced-motion: reduce)').matches;
    this.wantsEnd = !this.playing && stillAt === 'end';
  }

  /** For keys, which may ask for a step that there is not. */
  move(by: number): void {
    if (this.steps) this.go(Math.max(0, Math.min(this.steps.last, this.selection.step + by)));
  }

  setSpeed(speed: number): void {
    this.speed = speed;
    this.host.requestUpdate();
  }

  togglePlaying(): void {
    const { step } = this.selection;
    if (this.playing) this.pause();
    else this.playFrom(step >= (this.steps?.last ?? 0) ? 0 : step + 1);
  }

  pause(): void {
    clearTimeout(this.timer);
    this.timer = undefined;
    this.playing = false;
    this.host.requestUpdate();
  }

  /** What was selected belonged to the old puzzle. */
  reset(): void {
    this.select(NOTHING);
    this.left = {};
    this.notes = {};
  }

  dropJobs(): void {
    this.jobs.abort();
    this.jobs = new AbortController();
    this.queue = Promise.resolve();
  }

  /**
   * Called when a view has been worked out, with its steps if it has any; gives the step to draw.
   * Only steps that are `current`, and not those of the previous choice, may clamp the step.
   */
  fit(steps: Steps | undefined, current: boolean): number {
    const last = steps?.last ?? 0;
    const step = this.wantsEnd ? last : Math.min(this.selection.step, last);
    this.steps = current ? steps : undefined;
    this.given = undefined;
    if (current) {
      this.selection = { ...this.selection, step };
      this.wantsEnd = false;
    }
    return Math.min(this.peeked ?? step, last);
  }

  hostUpdated(): void {
    if (this.playing && this.steps) this.timer ??= setTimeout(() => this.tick(), this.pace);
  }

  hostDisconnected(): void {
    this.pause();
    this.dropJobs();
  }

  private select({ choice, step }: Selection): void {
    this.dropJobs();
    this.go(step);
    this.selection = { choice, step };
    this.given = this.steps = undefined;
  }

  private playFrom(step: number): void {
    this.go(step);
    this.playing = step < (this.steps?.last ?? 0) && !this.steps?.stops?.includes(step);
  }

  private tick(): void {
    const hidden = this.host.getClientRects().length === 0;
    if (hidden) this.pause();
    else this.playFrom(this.selection.step + 1);
  }
}
