// A language's time limit on this device. A time-out stands only if the device has not become slower,
// and the page was awake throughout.
import type { Limit, Program, Run } from './types.js';

export interface Timing {
  /** The milliseconds that a program may take when it is run natively. */
  contest: number;
  /** How many times longer it may take in a browser. */
  overhead: number;
  /** The milliseconds of the workload on a contest's machine. */
  reference: number;
}

const MOST_RUNS = 3;
/** Two measurements of an undisturbed device can differ by this much. */
const NOISE = 1.3;
const HEARTBEAT_MS = 250;
/** A hidden tab's timers come once a second. A longer silence means that the tab was frozen. */
const PAUSE_MS = 2000;

export async function watchingForPauses<T>(work: () => Promise<T>): Promise<{ result: T; paused: boolean }> {
  let [last, paused] = [Date.now(), false];
  const beat = (): void => {
    paused ||= Date.now() - last > PAUSE_MS;
    last = Date.now();
  };
  const timer = setInterval(beat, HEARTBEAT_MS);
  const result = await work().finally(() => clearInterval(timer));
  beat();
  return { result, paused };
}

export class TimeLimit implements Limit {
  milliseconds = 0;

  /** The workload's milliseconds when the device was least busy. */
  private best = Number.POSITIVE_INFINITY;

  private constructor(
    private readonly workload: Program,
    private readonly timing: Timing,
  ) {}

  static async measured(workload: Program, timing: Timing): Promise<TimeLimit> {
    const limit = new TimeLimit(workload, timing);
    await limit.measure();
    return limit;
  }

  get brief(): number {
    return this.milliseconds / this.timing.overhead / 4;
  }

  async enforce(runFor: (milliseconds: number) => Promise<Run>): Promise<Run> {
    for (let runs = 1; ; runs++) {
      const allowed = this.milliseconds;
      const { result: run, paused } = await watchingForPauses(() => runFor(allowed));
      if (run.end !== 'time-limit') return run;
      await this.measure();
      if (runs === MOST_RUNS || (!paused && this.milliseconds <= allowed * NOISE)) return run;
    }
  }

  private async measure(): Promise<void> {
    const times: number[] = [];
    for (let turn = 0; turn < 4; turn++) {
      const { end, milliseconds, problem } = await this.workload.run('', { milliseconds: 60_000 });
      if (end === 'error') throw new Error(`The device cannot be measured: ${problem?.text}`);
      times.push(milliseconds);
    }
    // The first run warms up, and of the others the middle one is least thrown by a hiccup.
    const now = times.slice(1).sort((a, b) => a - b)[1] ?? 0;
    this.best = Math.min(this.best, now);
    const { contest, overhead, reference } = this.timing;
    const busy = now > this.best * NOISE ? now / this.best : 1;
    this.milliseconds = Math.round((contest * Math.max(overhead * busy, now / reference)) / 500) * 500;
  }
}
