// An attempt as a platform holds it, in at most 4,096 characters. docs/formats.md describes the format.
import * as v from 'valibot';
import { TaskStore } from '../../judge/state/task-store.js';
import { NO_WORK, standingOf, type TaskWork, TaskWorkSchema } from '../../judge/state/task-work.js';
import { idOfTask } from '../../judge/tasks/course.js';
import { packJson, unpackJson } from '../../ui/packing.js';
import { readFields, writeFields } from '../sets/fields.js';
import { type BoardWork, ProgressSchema } from '../sets/progress.js';
import { readEarlierProgress } from '../sets/progress-1-2.js';
import { type Exercise, isTask } from '../sets/set.js';
import type { SetWork } from '../sets/set-work.js';

const MOST_CHARACTERS = 4096;

const AttemptSchema = v.object({ progress: ProgressSchema, tasks: v.record(v.string(), TaskWorkSchema) });

export type Attempt = v.InferOutput<typeof AttemptSchema>;

/** What may be added to an exercise's marks, the most precious first. */
const EXTRAS = ['earning', 'wrong answers', 'open', 'other'] as const;
type Extra = (typeof EXTRAS)[number];

function taskPart(work: TaskWork, withProgram: boolean, withDraft: boolean): TaskWork {
  const { time, language, attempts, hints, gaveUp, drafts } = work;
  const { points, program } = standingOf(work, true);
  const sent = withProgram ? program : undefined;
  return {
    ...{ ...NO_WORK, time, language, attempts, hints },
    versions: sent && !gaveUp ? [sent] : [],
    gaveUp: gaveUp && { program: sent },
    drafts: withDraft ? drafts : [],
    pointsElsewhere: (!sent && points) || undefined,
  };
}

function boardPart(work: BoardWork, withWrong: boolean, withWorkings: boolean): BoardWork {
  const { outcome, attempts, hints, item, wrong } = work;
  return withWorkings && !outcome
    ? work
    : { outcome, attempts, hints, item, wrong: withWrong ? wrong : undefined };
}

/**
 * `isWhole` is false if a program or a draft has been left out. A new `stamp` changes the text, so that
 * Moodle sends it again.
 */
export function writeSuspendData(
  work: SetWork,
  exercises: Exercise[],
  stamp = 0,
): { text: string; isWhole: boolean } {
  const { id, dealtBy, time, at, boards } = work.open(exercises);
  const write = (has: (exercise: Exercise, extra: Extra) => boolean): string => {
    const attempt: Attempt = {
      progress: { version: 3, id, dealtBy, time: time + stamp, at, boards: {} },
      tasks: {},
    };
    for (const exercise of exercises) {
      const { id: key, item } = exercise;
      const withAll = has(exercise, key === at ? 'open' : 'other');
      const board = boards[key];
      if (isTask(item))
        attempt.tasks[idOfTask(item)] = taskPart(
          work.taskStore(item).work,
          has(exercise, 'earning'),
          withAll,
        );
      else if (board)
        attempt.progress.boards[key] = boardPart(board, has(exercise, 'wrong answers'), withAll);
    }
    return writeFields('progress', [work.set, packJson(attempt)]);
  };
  const whole = write(() => true);
  if (whole.length <= MOST_CHARACTERS) return { text: whole, isWhole: true };
  const pointsOf = (exercise: Exercise): number => work.markOf(exercise).points ?? 0;
  const byPoints = [...exercises].sort((first, second) => pointsOf(second) - pointsOf(first));
  const added = new Set<string>();
  const has = (exercise: Exercise, extra: Extra): boolean => added.has(`${exercise.id} ${extra}`);
  for (const extra of EXTRAS)
    for (const exercise of byPoints) {
      added.add(`${exercise.id} ${extra}`);
      if (write(has).length > MOST_CHARACTERS) added.delete(`${exercise.id} ${extra}`);
    }
  return { text: write(has), isWhole: false };
}

/** Undefined if it is unreadable, or belongs to another set. */
export function readSuspendData(text: string, set: string): Attempt | undefined {
  const earlier = readEarlierProgress(text);
  if (earlier) return earlier.set === set ? { progress: earlier.progress, tasks: {} } : undefined;
  const read = readFields('progress', text);
  if (typeof read === 'string' || read.fields[0] !== set) return undefined;
  const { success, output } = v.safeParse(AttemptSchema, unpackJson(read.fields[1] ?? ''));
  return success ? output : undefined;
}

/** Adds it to what this browser has. */
export function addAttempt(work: SetWork, { progress, tasks }: Attempt): void {
  work.merge(progress);
  for (const [task, each] of Object.entries(tasks))
    new TaskStore({ student: work.student, scope: work.owner.scope, task }).merge(each);
}
