// A puzzle's programming tasks in order.
import type { Picture } from '../../board/pen.js';
import type { Messages } from '../../locales/en.js';
import { facts } from '../../solver/facts.js';
import type { PuzzleName, TaskName } from '../../solver/results.js';
import { builtInTexts } from './folders.js';
import { readCopy, type StudentsCopy } from './students-copy.js';
import { readTaskText, type TaskTexts } from './task-text.js';

/** The contest problem is met twice: to be solved, and then to pass its large tests too. */
const LAST_TASKS = ['whole', 'fast'] as const;

export type CourseTask<Puzzle extends PuzzleName = PuzzleName> =
  TaskName<Puzzle> | (typeof LAST_TASKS)[number] | `own-${string}`;

/** A task of a puzzle. */
export interface Assigned {
  puzzle: PuzzleName;
  task: CourseTask;
  /** For a teacher's own task: the students' copy, packed. A hand-in has only the task's name. */
  copy?: string;
}

export const assignedBy = ({ puzzle, id }: Pick<StudentsCopy, 'puzzle' | 'id'>): Assigned => ({
  puzzle,
  task: `own-${id}`,
});

/** Undefined if the copy is damaged. */
export function assignedIn(copy?: string): Assigned | undefined {
  const read = readCopy(copy);
  return read && { ...assignedBy(read), copy };
}

/** Undefined for a built-in task. */
export const ownIdOf = (task: string): string | undefined => /^own-([\w-]{1,24})$/.exec(task)?.[1];

/** What the stepper needs, to know a student's variables for parts of this puzzle. */
export interface Drawing {
  /** For a puzzle with a 3×3 board. An empty square is an empty string. */
  smallBoard?: { marks: string; picture(squares: string[]): Picture };
  /** No program has such a cell in a collection. */
  wall?: string;
}

/** Each puzzle's course.ts adds its own. */
export const DRAWINGS = {} as Record<PuzzleName, Drawing>;

export const tasksOf = (puzzle: PuzzleName): CourseTask[] => [
  ...(Object.keys(facts.puzzles[puzzle].tasks) as TaskName[]),
  ...LAST_TASKS,
];

export const builtInTasksOf = (puzzle: PuzzleName): Assigned[] =>
  tasksOf(puzzle).map((task) => ({ puzzle, task }));

export const taskNamed = (puzzle: PuzzleName, name?: string | null): CourseTask | undefined =>
  tasksOf(puzzle).find((task) => task === name);

/** Undefined for the contest problem, for which the solver has no name. */
export const smallTask = (task: CourseTask): TaskName | undefined =>
  task === 'whole' || task === 'fast' ? undefined : (task as TaskName);

export function taskTexts({ puzzle, task, copy }: Assigned, words: Messages): TaskTexts {
  const id = ownIdOf(task);
  return id ? (readCopy(copy)?.texts ?? readTaskText(`# ${id}`)) : builtInTexts(puzzle, task, words);
}

/** The built-in task whose kind of input it reads. */
export const inputsOf = ({ task, copy }: Assigned): CourseTask =>
  (readCopy(copy)?.inputs as CourseTask) ?? task;

/** Names the task in stored work. */
export const idOfTask = ({ puzzle, task }: Assigned): string => `${puzzle}-${task}`;
