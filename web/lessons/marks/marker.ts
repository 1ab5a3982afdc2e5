// Marks all the programs that a class has handed in. The tab keeps the marks over a reload.
import { Marking, type ProgramMark } from '../../judge/grading/marking.js';
import { PASSES, type Pass } from '../../judge/grading/schedule.js';
import type { Language, Source } from '../../judge/languages.js';
import { Unavailable } from '../../judge/runtime/index.js';
import { builtInTask } from '../../judge/tasks/built-in.js';
import type { Assigned } from '../../judge/tasks/course.js';
import { holdSolver } from '../../solver/client.js';
import { hashOf } from '../../ui/hash.js';
import { recall, remember } from '../../ui/storage.js';

export interface HandedIn extends Assigned, Source {}

const SEED = 'triptych.marks.seed';
/** Python has two workers. */
const LANES = Math.min(2, globalThis.navigator?.hardwareConcurrency ?? 2);

/** Equal programs are marked once. */
const keyOf = ({ puzzle, task, language, heightFirst, code }: HandedIn): string =>
  [puzzle, task, language, heightFirst, code].join();

/** Of the fresh tests. It stays on this computer, so that marking twice gives the same marks. */
function storedSeed(): number {
  const seed = Number(recall(SEED) ?? crypto.getRandomValues(new Uint32Array(1))[0]);
  remember(SEED, `${seed}`);
  return seed;
}

interface Job {
  language: Language;
  storageKey: string;
  /** None once the mark is final. */
  marking?: Marking;
  next?: Pass;
  mark?: ProgramMark;
  running?: boolean;
  /** The judge itself has failed on it. */
  failed?: boolean;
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
    private readonly seed = storedSeed(),
  ) {}

  stateOf(program: HandedIn): Pick<Job, 'mark' | 'failed'> {
    return this.jobs.get(keyOf(program)) ?? {};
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

  /** Takes the place of the earlier list. */
  mark(programs: HandedIn[]): void {
    this.jobs = new Map(
      programs.map((each) => [keyOf(each), this.jobs.get(keyOf(each)) ?? this.jobFor(each)]),
    );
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

  private jobFor(program: HandedIn): Job {
    const { language, code } = program;
    const storageKey = `triptych.mark.${this.seed}.${code.length}.${hashOf(keyOf(program))}`;
    const mark: ProgramMark | undefined =
      JSON.parse(recall(storageKey, 'sessionStorage') ?? 'null') ?? undefined;
    if (mark) return { language, storageKey, mark };
    return {
      language,
      storageKey,
      next: 'quick',
      marking: new Marking(builtInTask(program, program), program, this.seed),
    };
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
      if (!job.next) {
        job.marking = undefined;
        remember(job.storageKey, JSON.stringify(job.mark), 'sessionStorage');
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
