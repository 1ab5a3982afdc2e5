// Marks all the programs that a class has handed in. The tab keeps the marks over a reload.

import { type HandedIn, Marking, PASSES, type Pass, type ProgramMark } from '../../judge/grading/marking.js';
import { type Language, Unavailable } from '../../judge/runtime/index.js';
import { smallTask } from '../../judge/tasks/course.js';
import { holdSolver } from '../../solver/client.js';
import { hashOf } from '../../ui/hash.js';
import { recall, remember } from '../../ui/storage.js';

/** Equal programs are marked once. */
const keyOf = ({ puzzle, task, language, code }: HandedIn): string =>
  ['triptych.mark', puzzle, smallTask(task) ?? 'whole', language, code.length, hashOf(code)].join('.');

/** Python has two workers. */
const LANES = Math.min(2, navigator.hardwareConcurrency);

interface Job {
  running?: boolean;
  language: Language;
  marking: Marking;
  /** How many passes are done. */
  done: number;
}

export class Marker {
  /** Why a language's programs cannot be marked. */
  readonly obstacles = new Map<Language, Unavailable['reason']>();
  stopped = false;

  private jobs = new Map<string, Job>();
  private readonly marks = new Map<string, ProgramMark | undefined>();
  private work = new AbortController();
  private lanes = 0;

  constructor(private readonly changed: () => void) {}

  markOf(program: HandedIn): ProgramMark | undefined {
    const key = keyOf(program);
    if (!this.marks.has(key))
      this.marks.set(key, JSON.parse(recall(key, 'sessionStorage') ?? 'null') ?? undefined);
    return this.marks.get(key);
  }

  /** The pass that is under way, and how many programs are through it. Undefined when all are marked. */
  get progress(): { pass: Pass; done: number; all: number } | undefined {
    const jobs = [...this.jobs.values()];
    const least = Math.min(...jobs.map(({ done }) => done));
    const pass = PASSES[least];
    return pass && { pass, done: jobs.filter(({ done }) => done > least).length, all: jobs.length };
  }

  /** Takes the place of the earlier list. */
  mark(programs: HandedIn[]): void {
    const jobOf = (program: HandedIn): Job =>
      this.jobs.get(keyOf(program)) ?? {
        language: program.language,
        marking: new Marking(program),
        done: this.markOf(program)?.pass === PASSES.at(-1) ? PASSES.length : 0,
      };
    this.jobs = new Map(programs.map((program) => [keyOf(program), jobOf(program)]));
    while (!this.stopped && this.lanes < LANES && this.next) void this.runLane();
  }

  stop(): void {
    this.stopped = true;
    this.work.abort();
  }

  resume(): void {
    if (this.stopped) this.work = new AbortController();
    this.stopped = false;
    this.obstacles.clear();
    this.changed();
  }

  /** Every program begins one pass before any begins the next. */
  private get next(): [string, Job] | undefined {
    const open = [...this.jobs].filter(
      ([, job]) => !job.running && job.done < PASSES.length && !this.obstacles.has(job.language),
    );
    return open.sort(([, first], [, second]) => first.done - second.done)[0];
  }

  private async runLane(): Promise<void> {
    const release = holdSolver();
    this.lanes++;
    const { signal } = this.work;
    for (let next = this.next; next && !signal.aborted; next = this.next) await this.advance(...next, signal);
    release();
    this.lanes--;
    this.changed();
  }

  private async advance(key: string, job: Job, signal: AbortSignal): Promise<void> {
    job.running = true;
    try {
      const mark = await job.marking.run(PASSES[job.done] as Pass, signal);
      job.done++;
      // After a reload, the mark from before stands until the new one has caught up.
      if (PASSES.indexOf(this.marks.get(key)?.pass ?? 'first') < job.done) {
        this.marks.set(key, mark);
        remember(key, JSON.stringify(mark), 'sessionStorage');
      }
    } catch (error) {
      if (signal.aborted) return;
      if (error instanceof Unavailable) this.obstacles.set(job.language, error.reason);
      // One program has broken its worker. The others get a new one.
      else job.done = PASSES.length;
    } finally {
      job.running = false;
    }
    this.changed();
  }
}
