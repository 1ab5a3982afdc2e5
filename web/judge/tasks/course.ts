// A puzzle's programming tasks in order.
import type { Picture } from '../../board/pen.js';
import type { Messages } from '../../locales/en.js';
import { facts } from '../../solver/facts.js';
import type { PuzzleName, TaskName } from '../../solver/results.js';
import { builtInTexts } from './folders.js';
import type { TaskTexts } from './task-text.js';

/** The contest problem is met twice: to be solved, and then to pass its large tests too. */
const LAST_TASKS = ['whole', 'fast'] as const;

export type CourseTask<Puzzle extends PuzzleName = PuzzleName> =
  TaskName<Puzzle> | (typeof LAST_TASKS)[number];

/** A task of a puzzle. */
export interface Assigned {
  puzzle: PuzzleName;
  task: CourseTask;
}

/** What the stepper needs, to know a student's variables for parts of this puzzle. */
export interface Drawing {
  /** For a puzzle with a 3×3 board. An empty square is an empty string. */
  smallBoard?: { marks: string; picture(squares: string[]): Picture };
  /** No program has such a cell in a collection. */
  wall?: string;
}

export interface Course {
  drawing: Drawing;
}

export const COURSES = {} as Record<PuzzleName, Course>;

export function defineCourse(puzzle: PuzzleName, course: Course): void {
  COURSES[puzzle] = course;
}

export const tasksOf = (puzzle: PuzzleName): CourseTask[] => [
  ...(Object.keys(facts.puzzles[puzzle].tasks) as TaskName[]),
  ...LAST_TASKS,
];

export const taskNamed = (puzzle: PuzzleName, name?: string | null): CourseTask | undefined =>
  tasksOf(puzzle).find((task) => task === name);

/** As the solver names a task. It has no name for the contest problem. */
export const smallTask = (task: CourseTask): TaskName | undefined =>
  task === 'whole' || task === 'fast' ? undefined : task;

export const taskTexts = ({ puzzle, task }: Assigned, words: Messages): TaskTexts =>
  builtInTexts(puzzle, task, words);

/** Names the task in stored work. */
export const idOfTask = ({ puzzle, task }: Assigned): string => `${puzzle}-${task}`;
