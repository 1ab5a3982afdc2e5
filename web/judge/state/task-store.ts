// One student's stored work on one task. Every change is made to what is stored at that moment, so two tabs
// never write an older copy over a newer one.
import { facts } from '../../solver/facts.js';
import { hashOf } from '../../ui/hash.js';
import { forget, keysStartingWith, readRecord, writeRecord } from '../../ui/storage.js';
import type { Language, Source } from '../languages.js';
import type { Test } from '../tasks/task.js';
import {
  BEGUN,
  bestOf,
  isSameCode,
  mergedTaskWork,
  NO_WORK,
  type Program,
  standingOf,
  type TaskWork,
  TaskWorkSchema,
  withVersions,
} from './task-work.js';

/** The scope of the course, which the page's Judge shares. */
export const COURSE = 'course';

export interface TaskPlace {
  student: string;
  /** COURSE, a homework's id, or a place in a lesson. */
  scope: string;
  /** The task's id. */
  task: string;
}

const PREFIX = 'triptych.task.';
const MOST_INPUTS = 6;
const MOST_FAILED = 20;
const LEAST_LOSS = 40;

/** How many characters of `before` lie between the start and the end that it shares with `after`. */
function lostBy(before: string, after: string): number {
  let [start, end] = [0, 0];
  const shorter = Math.min(before.length, after.length);
  while (start < shorter && before[start] === after[start]) start++;
  while (start + end < shorter && before.at(-1 - end) === after.at(-1 - end)) end++;
  return before.length - start - end;
}

/** A program, and the codes that are not the student's own: the starter, and what the task opened with. */
export interface Written extends Source {
  given: string[];
}

function programOf({ given, ...source }: Written, time: number): Program {
  return { ...source, time, own: Math.min(BEGUN, ...given.map((code) => lostBy(source.code, code))) };
}

export class TaskStore {
  readonly key: string;

  /** Until it is first changed, the work is what `origin` holds. */
  constructor(
    readonly place: TaskPlace,
    private readonly origin?: TaskStore,
  ) {
    this.key = PREFIX + [place.student, place.scope, place.task].map(encodeURIComponent).join('/');
  }

  /** All that hold work of this student's. */
  static of(student: string): TaskStore[] {
    return keysStartingWith(`${PREFIX}${encodeURIComponent(student)}/`).map((key) => {
      const [, scope = '', task = ''] = key.split('/').map(decodeURIComponent);
      return new TaskStore({ student, scope, task });
    });
  }

  get work(): TaskWork {
    return readRecord(this.key, TaskWorkSchema) ?? this.origin?.work ?? NO_WORK;
  }

  draftIn(language: Language): string | undefined {
    return this.work.drafts.find((draft) => draft.language === language)?.code;
  }

  /** `change` gets a time that is later than any in the work, whatever the clock says. */
  update(change: (work: TaskWork, time: number) => Partial<TaskWork>): boolean {
    const { work } = this;
    const time = Math.max(Date.now(), work.time + 1);
    return writeRecord(this.key, TaskWorkSchema, { ...work, ...change(work, time), time });
  }

  /** False if the browser would not keep it. */
  merge(other: TaskWork): boolean {
    return writeRecord(this.key, TaskWorkSchema, mergedTaskWork(other, this.work));
  }

  /** Takes a host's copy in place of this one. Code that only this one had stays among the versions. */
  restore(work: TaskWork): void {
    const isKnown = (draft: Program): boolean => work.drafts.some((other) => isSameCode(draft, other));
    const lost = this.work.drafts.filter((draft) => draft.own && !isKnown(draft));
    writeRecord(this.key, TaskWorkSchema, withVersions(work, ...lost));
  }

  /** This one is dropped only once the other has been kept. */
  moveTo(place: Partial<TaskPlace>): void {
    if (new TaskStore({ ...this.place, ...place }).merge(this.work)) forget(this.key);
  }

  /**
   * A change in the editor from `before`, which after several presses of Undo is the code before the first.
   * Without `before`, the code is replaced as a whole.
   */
  edit(written: Written, before?: string, undone = false): void {
    const { language, code } = written;
    const stored = this.draftIn(language);
    const returns = undone && this.work.versions.some((version) => isSameCode(written, version));
    const losesMost = before && lostBy(before, code) > Math.max(LEAST_LOSS, before.length / 2);
    // Another tab's text, which this editor has not shown yet, is lost in the same way.
    const lost = [(returns || losesMost) && before, !undone && stored !== before && stored];
    this.update((work, time) => {
      const kept = lost.flatMap((each) =>
        each && each !== code ? programOf({ ...written, code: each }, time) : [],
      );
      const drafts = [
        ...work.drafts.filter((draft) => draft.language !== language),
        programOf(written, time),
      ];
      return { ...withVersions(work, ...kept.filter(({ own }) => own)), drafts, language };
    });
  }

  /** At the start of a run of all the tests, and again whenever more is known of its result. */
  noteRun(written: Written, result: Pick<Program, 'points' | 'fast'> = {}): void {
    this.update((work, now) => {
      const earlier = work.versions.find((version) => isSameCode(written, version));
      const time = result.points === undefined ? now : (earlier?.time ?? now);
      return withVersions(work, { ...programOf(written, time), run: true, ...result });
    });
  }

  noteAttempt(): void {
    if (!standingOf(this.work).outcome) this.update(({ attempts }) => ({ attempts: attempts + 1 }));
  }

  giveUp(): void {
    this.update((work) => ({ gaveUp: work.gaveUp ?? { program: bestOf(work) } }));
  }

  /** Keeps the code, and a give-up: its model program has been seen. */
  clearProgress(): void {
    this.update(({ versions, gaveUp, attempts, hints }) => ({
      versions: versions.map(({ points, fast, ...version }) => version),
      pointsElsewhere: undefined,
      ...(gaveUp ? { attempts, hints } : { attempts: 0, hints: 0 }),
    }));
  }

  typeInput(input: string): void {
    this.update(({ inputs }) => ({ inputs: [input, ...inputs.slice(1)] }));
  }

  replaceInput(input: string): void {
    this.update(({ inputs }) => ({ inputs: [...new Set([input, ...inputs])].slice(0, MOST_INPUTS) }));
  }

  /** Goes round the inputs, so none is lost. */
  earlierInput(): void {
    this.update(({ inputs }) => ({ inputs: [...inputs.slice(1), ...inputs.slice(0, 1)] }));
  }

  /** They are tried again, so that a second press of Run never turns wrong into right. */
  failedInputsFor(code: string): string[] {
    return this.work.failed.filter(({ only }) => !only || only === hashOf(code)).map(({ input }) => input);
  }

  /**
   * Without a test, the input is the student's own. That may be large, and so too slow for another program.
   */
  noteFailure(code: string, input: string, test?: Test): void {
    const isFresh = test?.group === 'fresh';
    const runsAnyway = test && !isFresh && facts.groups[test.group];
    if (runsAnyway || this.failedInputsFor(code).includes(input)) return;
    const entry = { input, only: isFresh ? undefined : hashOf(code) };
    this.update(({ failed }) => ({ failed: [entry, ...failed].slice(0, MOST_FAILED) }));
  }
}
