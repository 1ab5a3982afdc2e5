// A puzzle's programming tasks in order, with their texts and programs. Each puzzle declares its own.
import type { Picture } from '../../board/pen.js';
import type { Messages } from '../../locales/en.js';
import { facts } from '../../solver/facts.js';
import type { MethodName, PuzzleName, TaskName } from '../../solver/results.js';
import type { Language } from '../languages.js';
import type { en } from '../locales/en.js';

/** The contest problem is met twice: to be solved, and then to pass its large tests too. */
const LAST_TASKS = ['whole', 'fast'] as const;

export type CourseTask<Puzzle extends PuzzleName = PuzzleName> =
  TaskName<Puzzle> | (typeof LAST_TASKS)[number];

/** A task of a puzzle. */
export interface Assigned {
  puzzle: PuzzleName;
  task: CourseTask;
}

/** Code stands between backticks. */
export type Prose = string | Record<Language, string>;

export interface TaskTexts {
  title: string;
  /** What to print. For the contest problem, the goal. */
  statement: string;
  /** What is drawn on an input. */
  drawn?: string;
  /** How to read the panel's proof, for a task that has no sketch. */
  inProof?: string;
  idea: { name: string; text: Prose };
  hints: [Prose, Prose, Prose];
  /** By their names in mistakes.json. What the program does is also shown to the teacher, after a count. */
  mistakes?: Record<string, [does: string, advice: string]>;
}

export interface CourseTexts<Puzzle extends PuzzleName = PuzzleName> {
  /** For all the small tasks. */
  input: string;
  tasks: Record<CourseTask<Puzzle>, TaskTexts>;
  /** The comments of the starter and model programs, by their English. */
  comments: Record<string, string>;
}

/** What the stepper needs, to know a student's variables for parts of this puzzle. */
export interface Drawing {
  /** For a puzzle with a 3×3 board. An empty square is an empty string. */
  smallBoard?: { marks: string; picture(squares: string[]): Picture };
  /** No program has such a cell in a collection. */
  wall?: string;
}

export interface Course<Puzzle extends PuzzleName = PuzzleName> {
  drawing: Drawing;
  textsIn(words: Messages): CourseTexts<Puzzle>;
  /** A few lines that show each task's idea. A comment gives what a line prints. */
  examples: Record<CourseTask<Puzzle>, Record<Language, string>>;
  /** What each task needs beyond loops and lists. A student may begin with any puzzle. */
  python: Partial<Record<CourseTask<Puzzle>, (keyof typeof en.python)[]>>;
  /** The method whose program is the model, in each language for which the task's folder has none. */
  models: Partial<Record<CourseTask<Puzzle>, MethodName<Puzzle>>>;
}

export const COURSES = {} as Record<PuzzleName, Course>;

export function defineCourse<Puzzle extends PuzzleName>(puzzle: Puzzle, course: Course<Puzzle>): void {
  // The cast is safe: a course is asked only about the tasks that `tasksOf` gives for it.
  COURSES[puzzle] = course as unknown as Course;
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
  COURSES[puzzle].textsIn(words).tasks[task];

/** Names the task in stored work. */
export const idOfTask = ({ puzzle, task }: Assigned): string => `${puzzle}-${task}`;
