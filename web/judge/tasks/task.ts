// All that the judge knows of a task, wherever its tests and answers come from.

import type { Messages } from '../../locales/en.js';
import type { Diagnostic, PuzzleName, Simpler, SuiteGroup, TaskSketch } from '../../solver/results.js';
import type { TaskTexts } from './task-text.js';

/** An input as a program gets it, and its right output. */
export interface Question {
  input: string;
  expected: string;
}

export interface Answer extends Question {
  warnings: Diagnostic[];
  isUnanswered?: boolean;
}

export interface Test extends Question {
  group: SuiteGroup;
  /** Unique in its task. */
  name: string;
  /** It is here because a program has failed on it, so it is no fair sample of the fresh inputs. */
  kept?: boolean;
}

export interface Task {
  /** It stays the same when the task is changed. */
  id: string;
  /** For a teacher's task: it changes with the model and the tests. */
  version?: string;
  puzzle: PuzzleName;
  /** Whether the large tests must end in time too. */
  needsSpeed: boolean;
  /** Its inputs give the height before the width. */
  heightFirst?: boolean;
  /** By classic mistake and test: the output, wherever it is wrong. `NAME 2` is another form of `NAME`. */
  mistakes: Record<string, Record<string, string>>;
  textsIn(words: Messages): TaskTexts;
  sample(): Promise<Question>;
  /** The fixed tests, and the fresh ones of this seed. */
  tests(seed: number): Promise<Test[]>;
  /**
   * `isUnanswered` if it does not know the right output.
   * Rejects with a `SolverError` if the input has a mistake, or breaks a promise of the statement.
   */
  answer(input: string, signal?: AbortSignal): Promise<Answer>;
  /** The first cursor is empty. Null ends the search. */
  simpler?(failed: string, cursor: string, signal: AbortSignal): Promise<Simpler | null>;
  /** Only where judges disagree on the order of a size line. wasm/judge/size_order.h describes the search. */
  probeSizeOrder?(
    failed: string,
    outcomes: string,
    signal: AbortSignal,
  ): Promise<{ next: string | null; readsOtherOrder: boolean }>;
  /** What makes the answer plain on the board. The contest problem has the panel's proof for that. */
  sketches?(input: string): Promise<TaskSketch[]>;
}
