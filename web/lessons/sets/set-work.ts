// One student's stored work on one set: the progress on its boards, and the judge's work on its tasks.

import { studentWithId } from '../../judge/state/student.js';
import { COURSE, TaskStore } from '../../judge/state/task-store.js';
import { standingOf } from '../../judge/state/task-work.js';
import type { Owner } from '../../judge/state/workspace.js';
import { type Assigned, idOfTask } from '../../judge/tasks/course.js';
import { forget, keysStartingWith, readRecord, writeRecord } from '../../ui/storage.js';
import type { Mark } from './hand-in.js';
import { type BoardWork, freshProgress, mergedProgress, type Progress, ProgressSchema } from './progress.js';
import { type Exercise, isCourse, isTask } from './set.js';

const PREFIX = 'triptych.set.';

export class SetWork {
  readonly owner: Owner;

  private readonly key: string;

  constructor(
    readonly student: string,
    readonly set: string,
  ) {
    this.key = `${PREFIX}${student}/${set}`;
    this.owner = isCourse(set) ? { student, scope: COURSE } : { student, scope: set, strict: true };
  }

  /** Of all the students whose ids begin like this. */
  static all(start: string): SetWork[] {
    return keysStartingWith(PREFIX + start).map((key) => {
      const [student = '', set = ''] = key.slice(PREFIX.length).split('/');
      return new SetWork(student, set);
    });
  }

  /** Undefined until the student has opened the set. */
  get progress(): Progress | undefined {
    return readRecord(this.key, ProgressSchema);
  }

  /** False if the browser would not keep it. */
  change(changes: Partial<Progress>): boolean {
    const progress = this.progress ?? freshProgress(studentWithId(this.student).name);
    return writeRecord(this.key, ProgressSchema, { ...progress, ...changes });
  }

  merge(other: Progress): boolean {
    const { progress } = this;
    // One that was only opened has no claim to its id or its variants.
    return this.change(
      progress && Object.keys(progress.boards).length ? mergedProgress(progress, other) : other,
    );
  }

  forget(): void {
    forget(this.key);
  }

  taskStore(assigned: Assigned): TaskStore {
    return new TaskStore({ student: this.student, scope: this.owner.scope, task: idOfTask(assigned) });
  }

  keepBoards(changed: Record<string, BoardWork>): void {
    const { boards, time = 0 } = this.progress ?? {};
    this.change({ boards: { ...boards, ...changed }, time: Math.max(Date.now(), time + 1) });
  }

  /** Starts the progress if there is none, and gives an earlier release's work on tasks to the judge. */
  open(exercises: Exercise[]): Progress {
    const { unplaced = {}, boards = {}, at } = this.progress ?? {};
    const tasks = exercises.flatMap(({ item, id, position }) =>
      isTask(item) && position !== undefined ? { item, id, position: `${position}` } : [],
    );
    const kept = tasks.every(
      ({ item, position }) => !unplaced[position] || this.taskStore(item).merge(unplaced[position]),
    );
    const isBoard = ([id]: [string, unknown]): boolean => tasks.every(({ position }) => position !== id);
    if (!this.progress) this.change({});
    else if (this.progress.unplaced && kept)
      this.change({
        unplaced: undefined,
        boards: Object.fromEntries(Object.entries(boards).filter(isBoard)),
        at: tasks.find(({ position }) => position === at)?.id ?? at,
      });
    return this.progress as Progress;
  }

  markOf({ id, item }: Exercise): Mark {
    if (isTask(item)) return { id, item, ...standingOf(this.taskStore(item).work, this.owner.strict) };
    const { outcome, attempts, hints, wrong } = this.progress?.boards[id] ?? {};
    return { id, item, outcome, attempts, hints, wrong };
  }

  /** Of the last change to any of these. */
  timeOf(exercises: Exercise[]): number {
    const times = exercises.map(({ item }) => (isTask(item) ? this.taskStore(item).work.time : 0));
    return Math.max(this.progress?.time ?? 0, ...times);
  }

  /** All but the code, and what was given up: its answer has been seen. Gives the way to undo it. */
  clear(exercises: Exercise[]): () => void {
    const { boards = {} } = this.progress ?? {};
    const stores = exercises.flatMap(({ item }) => (isTask(item) ? this.taskStore(item) : []));
    const before = stores.map(({ work }) => work);
    this.keepBoards(
      Object.fromEntries(
        Object.entries(boards).map(([id, work]) => [id, work.outcome === 'shown' ? work : {}]),
      ),
    );
    for (const store of stores) store.clearProgress();
    return () => {
      this.keepBoards(boards);
      for (const [index, store] of stores.entries()) store.merge(before[index] ?? store.work);
    };
  }
}
