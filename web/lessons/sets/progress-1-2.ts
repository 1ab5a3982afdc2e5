// Migrates progress 1 and 2, which went by position and held the programs too. docs/formats.md describes
// them.
import * as v from 'valibot';
import { TASK_POINTS } from '../../judge/grading/score.js';
import { migrateStoredCode, UNCLAIMED } from '../../judge/state/stored-code-1.js';
import { changeStudent, NAMELESS, namedStudents } from '../../judge/state/student.js';
import { COURSE, TaskStore } from '../../judge/state/task-store.js';
import { BEGUN, NO_WORK, SourceSchema, type TaskWork } from '../../judge/state/task-work.js';
import { unpackJson, unpackText } from '../../ui/packing.js';
import { forget, keysStartingWith, recall } from '../../ui/storage.js';
import { normalised } from '../students/names.js';
import { readFields, readTime } from './fields.js';
import { type Mark, readMarks } from './hand-in.js';
import { attemptOf, BoardWorkSchema, type Progress, randomId } from './progress.js';
import { isCourse } from './set.js';
import { SetWork } from './set-work.js';

const PREFIX = 'triptych.progress.';
const LAST_PUZZLE = 'triptych.practice';

const Draft = v.object({ ...BoardWorkSchema.entries, program: v.optional(SourceSchema) });

export interface Earlier {
  set: string;
  name: string;
  /** Version 1 has no id. */
  progress: Progress;
}

/** `typedAt` is 0 where the editor's own code, which was stored apart, may be later than this program. */
function asTaskWork(mark: Omit<Mark, 'id'>, time: number, typedAt: number): TaskWork {
  const { outcome, attempts = 0, hints = 0, program: source } = mark;
  const isSolved = outcome === 'solved';
  const program = source && { ...source, time, own: BEGUN };
  return {
    ...{ ...NO_WORK, time, attempts, hints, language: source?.language },
    drafts: program ? [{ ...program, time: typedAt }] : [],
    versions: program && isSolved ? [{ ...program, run: true, points: TASK_POINTS, fast: true }] : [],
    gaveUp: outcome === 'shown' ? { program } : undefined,
    pointsElsewhere: isSolved && !program ? TASK_POINTS : undefined,
  };
}

/** Whoever began the course without a name shared their code with Judge. */
const sharesJudge = (set: string, { dealtBy }: Progress): boolean => isCourse(set) && !dealtBy;

export function readEarlierProgress(written: string): Earlier | undefined {
  const read = readFields('progress', written);
  if (typeof read === 'string' || read.version > 2) return undefined;
  const [set = '', packedName = '', ...rest] = read.fields;
  // Version 1 chose the variants by the name.
  const [id = '', packedDeal = '', when = '', at = '', marked = '', ...drafts] =
    read.version === 1 ? ['', packedName, '0', ...rest] : rest;
  const [name, dealtBy] = [unpackText(packedName), unpackText(packedDeal)];
  const [time, marks] = [readTime(when), readMarks(marked)];
  const isWhole = name !== undefined && dealtBy !== undefined && time !== undefined && marks;
  if (!isWhole || !/^[\w-]+\.[\w-]*\.\d+$/.test(`${set}.${id}.${at}`)) return undefined;
  const progress: Progress = { version: 3, id, dealtBy, time, at, boards: {}, unplaced: {} };
  for (const [position, mark] of marks.entries()) {
    const { program, ...draft } = v.parse(v.fallback(Draft, {}), unpackJson(drafts[position] ?? ''));
    const isBegun = mark.outcome || mark.attempts || mark.hints || drafts[position];
    if (isBegun) progress.boards[position] = { ...draft, ...mark };
    const typedAt = mark.outcome || sharesJudge(set, progress) ? 0 : time;
    if (isBegun && progress.unplaced)
      progress.unplaced[position] = asTaskWork({ ...mark, program }, time, typedAt);
  }
  return { set, name, progress };
}

/** With the code that was stored for it. False if the browser would not keep it. */
export function adoptProgress(student: string, { set, progress }: Earlier): boolean {
  const work = new SetWork(student, set);
  for (const store of TaskStore.of(UNCLAIMED))
    if (store.place.scope === `${set}-${progress.id}`) store.moveTo({ student, scope: work.owner.scope });
  for (const store of sharesJudge(set, progress) && student !== NAMELESS ? TaskStore.of(NAMELESS) : [])
    if (store.place.scope === COURSE && set.endsWith(`-${store.place.task.split('-')[0]}`))
      store.moveTo({ student });
  return work.merge(progress);
}

function studentNamed(name: string): string {
  if (!name) return NAMELESS;
  const { id = randomId() } =
    namedStudents().find((other) => normalised(other.name) === normalised(name)) ?? {};
  changeStudent(id, { name });
  return id;
}

/** `pageScope` is where the judges of Triptych's own page kept their code. */
export function migrateProgress(pageScope: string): void {
  migrateStoredCode();
  for (const store of TaskStore.of(NAMELESS))
    if (store.place.scope === pageScope) store.moveTo({ scope: COURSE });
  for (const key of keysStartingWith(PREFIX)) {
    const earlier = readEarlierProgress(recall(key) ?? '');
    if (!earlier) continue;
    const { name, progress } = earlier;
    const [, login] = /\.(\w+)\.unsent/.exec(key) ?? [];
    const student = login ? attemptOf(login, progress.id) : studentNamed(name);
    Object.assign(progress, login ? { unsent: true } : { id: progress.id || randomId() });
    if (adoptProgress(student, earlier)) forget(key);
  }
  const puzzle = recall(LAST_PUZZLE);
  if (puzzle && changeStudent(NAMELESS, { puzzle })) forget(LAST_PUZZLE);
}
