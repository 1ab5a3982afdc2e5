// Holds a panel's current view, choice and step, and runs the step player.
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
  /** The requested view. It may be missing, or not a valid name. */
  asked?: Mode;
  playing = false;
  speed = 1;
  /** Temporary state of the views, such as a filter. It is cleared when the puzzle changes. */
  notes: Record<string, string | undefined> = {};

  private selection = NOTHING;
  /** A choice or step that the host has set but no view has shown yet. It applies to the next view opened. */
  private hostSelection?: Partial<Selection>;
  private lastSelections: Partial<Record<Mode, Selection>> = {};
  /** The steps of the current choice, once they are known. */
  private steps?: Steps;
  private wantsEnd = false;
  private peeked?: number;
  private timer?: ReturnType<typeof setTimeout>;
  private jobs = new AbortController();

  constructor(
    private readonly host: ReactiveControllerHost & HTMLElement,
    private readonly usualMode: () => Mode,
    /** Called when a view is opened, or is given a choice. */
    private readonly selected?: () => void,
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

  /** Opens a view with its previous choice and step, so that looking at the proof does not end a game. */
  open(asked: Mode | undefined): void {
    const { mode: before } = this.view;
    const { hostSelection, selection } = this;
    this.asked = asked;
    if (this.view.mode === before) return;
    if (!hostSelection) this.lastSelections[before] = selection;
    this.select({ ...NOTHING, ...(hostSelection ?? this.lastSelections[this.view.mode]) });
    this.hostSelection = hostSelection;
  }

  /** Sets the choice or step for the host page, which may set the view before or after them. */
  assign(fields: Partial<Selection>): void {
    const hostSelection = { ...this.hostSelection, ...fields };
    this.select({ ...this.selection, ...fields });
    this.hostSelection = hostSelection;
  }

  choose(choice: string, mode = this.view.mode): void {
    this.hostSelection = undefined;
    this.open(mode);
    this.select({ choice, step: 0 });
  }

  choiceIn(mode: Mode): string {
    return (mode === this.view.mode ? this.selection : this.lastSelections[mode])?.choice ?? '';
  }

  /** Sets a view's choice without opening the view or cancelling the jobs. */
  setChoiceIn(mode: Mode, choice: string): void {
    if (mode === this.view.mode) this.selection = { choice, step: 0 };
    else this.lastSelections[mode] = { choice, step: 0 };
    this.host.requestUpdate();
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

  /** Previews a step on hover. This does not change the link or fire the `view` event. */
  peek(step: number | undefined): void {
    if (step === this.peeked) return;
    this.peeked = step;
    this.host.requestUpdate();
  }

  /** Plays from the start. If the user prefers reduced motion, shows the first or last step instead. */
  replay(stillAt: 'start' | 'end' = 'end'): void {
    this.go(0);
    this.playing = !matchMedia('(prefers-reduced-motion: reduce)').matches;
    this.wantsEnd = !this.playing && stillAt === 'end';
  }

  /** Moves by a number of steps, but not past the first or the last. */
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

  /** Clears the selections and notes when the puzzle changes. */
  reset(): void {
    this.select(NOTHING);
    this.lastSelections = {};
    this.notes = {};
  }

  dropJobs(): void {
    this.jobs.abort();
    this.jobs = new AbortController();
  }

  /**
   * Called when a view has been computed, with its steps if it has any. Returns the step to draw. The stored
   * step is clamped only if the steps are `current`, and not left over from the previous choice.
   */
  fit(steps: Steps | undefined, current: boolean): number {
    const last = steps?.last ?? 0;
    const step = this.wantsEnd ? last : Math.min(this.selection.step, last);
    this.steps = current ? steps : undefined;
    this.hostSelection = undefined;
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
    this.hostSelection = this.steps = undefined;
    this.selected?.();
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
