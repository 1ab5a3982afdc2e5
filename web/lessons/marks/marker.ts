// Judges all the programs that a class has handed in.
import { Marking, type ProgramMark } from '../../judge/grading/marking.js';
import { PASSES, type Pass } from '../../judge/grading/schedule.js';
import type { Language, Source } from '../../judge/languages.js';
import { Unavailable } from '../../judge/runtime/index.js';
import type { Assigned } from '../../judge/tasks/course.js';
import type { Task } from '../../judge/tasks/task.js';
import { holdSolver } from '../../solver/client.js';
import { hashOf } from '../../ui/hash.js';
import { taskForMarking } from '../tasks/copies.js';

export interface HandedIn {
  /** Equal programs have one key, and are judged once. */
  key: string;
  task: Task;
  source: Source;
  seed: number;
}

export interface JobState {
  mark?: ProgramMark;
  /** The judge itself has failed on it. */
  failed?: boolean;
}

/** Python has two workers. */
const LANES = Math.min(2, globalThis.navigator?.hardwareConcurrency ?? 2);

/** Undefined for a teacher's own task that is not on this computer. */
export function handedIn(assigned: Assigned, source: Source, seed: number): HandedIn | undefined {
  const { language, code, heightFirst } = source;
  const task = taskForMarking(assigned, { heightFirst });
  if (!task) return undefined;
  // Two hashes, since a year's programs would have a fair chance of a clash in one.
  const hashes = [code, [...code].reverse().join('')].map((text) => hashOf(text).toString(36));
  return {
    key: [task.id, task.version, seed, language, Number(heightFirst ?? 0), ...hashes].join(' '),
    task,
    source,
    seed,
  };
}

interface Job extends JobState {
  key: string;
  language: Language;
  /** None once the mark is final. */
  marking?: Marking;
  next?: Pass;
  running?: boolean;
}

const rankOf = ({ next }: Job): number => (next ? PASSES.indexOf(next) : PASSES.length);

export class Marker {
  /** Why a language's programs cannot be marked. */
  readonly obstacles = new Map<Language, Unavailable['reason']>();
  stopped = false;

  private jobs = new Map<string, Job>();
  private work = new AbortController();
  private lanes = 0;

  constructor(
    private readonly changed: () => void,
    private readonly finished: (key: string, mark: ProgramMark) => void,
  ) {}

  stateOf({ key }: Pick<HandedIn, 'key'>): JobState {
    const { mark, failed } = this.jobs.get(key) ?? {};
    return { mark, failed };
  }

  /** The pass that is under way, and how many programs are through it. Undefined when all are marked. */
  get progress(): { pass: Pass; done: number; all: number } | undefined {
    const ranks = Array.from(this.jobs.values(), rankOf);
    const least = Math.min(...ranks);
    const pass = PASSES[least];
    return pass && { pass, done: ranks.filter((rank) => rank > least).length, all: ranks.length };
  }

  /** Some programs are not marked, and none of them is being worked on. */
  get isWaiting(): boolean {
    return this.stopped || (this.lanes === 0 && this.progress !== undefined);
  }

  /** Takes the place of the earlier list. Those that are `known` are not judged again. */
  mark(programs: HandedIn[], known: Record<string, ProgramMark>): void {
    const jobOf = ({ key, task, source, seed }: HandedIn): Job => {
      const [{ language }, mark, begun] = [source, known[key], this.jobs.get(key)];
      if (mark) return { key, language, mark };
      return begun?.next ? begun : { key, language, next: 'quick', marking: new Marking(task, source, seed) };
    };
    this.jobs = new Map(programs.map((program) => [program.key, jobOf(program)]));
    this.fillLanes();
  }

  stop(): void {
    this.stopped = true;
    this.work.abort();
    this.changed();
  }

  resume(): void {
    if (this.stopped) this.work = new AbortController();
    this.stopped = false;
    this.obstacles.clear();
    for (const job of this.jobs.values()) job.failed = false;
    this.fillLanes();
    this.changed();
  }

  /**
   * Every program begins one pass before any begins the next. But one lane may wait for a slow program
   * meanwhile, which the class would otherwise do afterwards, with the other lane idle.
   */
  private get next(): Job | undefined {
    const jobs = [...this.jobs.values()];
    const open = jobs.filter(
      (job) => job.next && !job.running && !job.failed && !this.obstacles.has(job.language),
    );
    const mayWait = jobs.some(({ running, next }) => running && next === 'quick');
    const slow = mayWait ? open.find(({ next }) => next === 'slow') : undefined;
    return slow ?? open.sort((first, second) => rankOf(first) - rankOf(second))[0];
  }

  private fillLanes(): void {
    while (!this.stopped && this.lanes < LANES && this.next) void this.runLane();
  }

  private async runLane(): Promise<void> {
    const release = holdSolver();
    this.lanes++;
    const { signal } = this.work;
    for (let job = this.next; job && !signal.aborted; job = this.next) await this.advance(job, signal);
    release();
    this.lanes--;
    this.fillLanes();
    this.changed();
  }

  private async advance(job: Job, signal: AbortSignal): Promise<void> {
    job.running = true;
    try {
      job.mark = await job.marking?.run(job.next as Pass, signal);
      job.next = job.mark?.next;
      if (job.mark && !job.next) {
        job.marking = undefined;
        this.finished(job.key, job.mark);
      }
    } catch (error) {
      if (signal.aborted) return;
      if (error instanceof Unavailable) this.obstacles.set(job.language, error.reason);
      else job.failed = true;
    } finally {
      job.running = false;
    }
    this.changed();
  }
}
