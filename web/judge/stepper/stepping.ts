// One program being stepped through: its record, the place in it, and the ways to a later place.
import type { ReactiveController, ReactiveControllerHost } from 'lit';
import { Navigation } from '../../panel/state/navigation.js';
import { type Problem, type RecordOptions, Unavailable } from '../runtime/index.js';
import { usuallyDrawn } from './first-look.js';
import { type Recorded, type Recorder, type Request, recorderFor } from './record.js';

const STEP_MILLISECONDS = 500;

/** Why there are no steps to show, for now or for good. */
export type Waiting =
  { progress?: number } | { problem: Problem } | { obstacle: Unavailable['reason'] | 'fault' };

/** A later place that was asked for at the step `from`, and which the kept steps do not have. */
export interface Search extends Pick<RecordOptions, 'line' | 'calls'> {
  from: number;
  /** Why it was not found. */
  missed?: 'ended' | 'time-limit';
}

export class Stepping implements ReactiveController {
  readonly navigation: Navigation;
  waiting: Waiting = {};
  recorded?: Recorded;
  /** The first steps, while later ones are shown. */
  opening?: Recorded;
  search?: Search;
  /** The names to draw. Their order gives their colours. */
  drawn: string[] = [];

  private recorder?: Recorder;
  private job = new AbortController();

  constructor(private readonly host: ReactiveControllerHost & HTMLElement) {
    host.addController(this);
    this.navigation = new Navigation(host, () => 'how');
  }

  get last(): number {
    return (this.recorded?.recording.steps.length ?? 0) - 1;
  }

  get step(): number {
    return this.navigation.fit({ last: this.last, pace: () => STEP_MILLISECONDS }, true);
  }

  hostDisconnected(): void {
    this.job.abort();
  }

  async start(request: Request, step: number): Promise<void> {
    this.job = new AbortController();
    const wait = (waiting: Waiting): void => this.change({ waiting });
    try {
      const watcher = { onProgress: (progress: number) => wait({ progress }), onCompiling: () => wait({}) };
      const recorder = await recorderFor(request, this.job.signal, watcher);
      if (typeof recorder !== 'function') return wait({ problem: recorder });
      this.recorder = recorder;
      const recorded = await recorder();
      this.drawn = usuallyDrawn(recorded);
      this.show(recorded, undefined, step);
    } catch (error) {
      wait({ obstacle: error instanceof Unavailable ? error.reason : 'fault' });
    }
  }

  restart(): void {
    if (this.opening) this.show(this.opening);
  }

  toLine(pressed: number): void {
    const { recording } = this.recorded as Recorded;
    const line = recording.codeFrom(pressed);
    void this.goOrSearch(recording.nextRunOf(line, this.step), { line });
  }

  /** Past the calls that the present line makes. If the program never comes back, to its last step. */
  over(): void {
    const { recording } = this.recorded as Recorded;
    const next = recording.over(this.step);
    const { calls } = recording.steps[this.step] ?? {};
    void this.goOrSearch(next < 0 && recording.cut === undefined ? this.last : next, { calls });
  }

  /** To the steps that follow the kept ones. */
  goOn(): void {
    void this.goOrSearch(-1, {});
  }

  draw(names: string[], wanted: boolean): void {
    const others = this.drawn.filter((name) => !names.includes(name));
    this.change({ drawn: [...others, ...names.slice(0, Number(wanted))] });
  }

  private change(fields: Partial<Stepping>): void {
    Object.assign(this, fields);
    this.host.requestUpdate();
  }

  private show(recorded: Recorded, opening?: Recorded, step = 0): void {
    this.change({ recorded, opening, search: undefined });
    this.navigation.go(step);
  }

  /** If the place is past the last step that was kept, the program is run again up to it. */
  private async goOrSearch(step: number, place: Omit<Search, 'from'>): Promise<void> {
    const { recorded, recorder, search: earlier } = this;
    if (earlier && !earlier.missed) return;
    if (step >= 0) return this.navigation.go(step);
    const search = { ...place, from: this.step };
    const after = recorded?.recording.cut;
    this.change({ search });
    const later =
      after === undefined ? recorded : await recorder?.({ ...place, after }).catch(() => undefined);
    if (!later || later === recorded || !later.recording.steps.length)
      return this.change({
        search: { ...search, missed: later?.end === 'time-limit' ? later.end : 'ended' },
      });
    // The first steps may only have read the input.
    if (!this.drawn.length) this.drawn = usuallyDrawn(later);
    this.show(later, this.opening ?? recorded);
  }
}
