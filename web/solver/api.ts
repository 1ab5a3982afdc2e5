import type {
  Difference,
  GameLocation,
  Generated,
  GenerateOptions,
  Input,
  Judgement,
  JudgeOptions,
  PuzzleName,
  Result,
  Simpler,
  SuiteInput,
  TaskName,
  TaskSketch,
  Trace,
  TraceOptions,
} from './results.js';

/** The calls that every puzzle has. */
export interface SharedSolvers {
  /** Contest input to contest output. */
  judge(puzzle: PuzzleName, input: Input, options?: JudgeOptions): Result<Judgement>;
  /** The first line on which a program's output is wrong, or `null` if it is right. */
  check(
    puzzle: PuzzleName,
    input: Input,
    output: Input,
    options?: JudgeOptions,
  ): Result<{ difference: Difference | null }>;
  generate(puzzle: PuzzleName, options: GenerateOptions): Result<Generated>;
  /** Runs one method to its end, or to its cap on work, and returns some of its steps. */
  trace<Puzzle extends PuzzleName>(
    puzzle: Puzzle,
    input: Input,
    options: TraceOptions<Puzzle>,
  ): Result<Trace<Puzzle>>;
}

/** Only for the panels and the judge, through `ask`. */
export interface PanelSolvers {
  /** Where one game is in the text. The default is the first game; too large an index means the last. */
  locate(puzzle: PuzzleName, input: Input, options?: { game?: number }): Result<GameLocation>;
  /** The game that a line of the text belongs to. */
  gameAt(puzzle: PuzzleName, input: Input, line: number): Result<{ game: number }>;
  /** The puzzle for which this text is well formed. */
  recognise(input: Input): Result<{ puzzle: PuzzleName | null }>;
  /** Like `check`, against a given output. */
  compare(expected: string, output: Input): Result<{ difference: Difference | null }>;
  /** A task's output, with what makes it plain. */
  sketchTask(
    puzzle: PuzzleName,
    input: Input,
    task: TaskName,
  ): Result<Judgement & { sketches: TaskSketch[] }>;
  /** The tests in the text of a suite. */
  readSuite(suite: string, heightFirst: boolean): Result<{ tests: SuiteInput[] }>;
  /** Small inputs that are not in `suite`, spread over the answers. The smallest come first. */
  freshInputs(
    puzzle: PuzzleName,
    task: TaskName | undefined,
    suite: string,
    seed: number,
    heightFirst: boolean,
  ): Result<{ inputs: string[] }>;
  /** The same small input for a seed in every release. A `mostSize` of 0 is the usual one. */
  seededInput(
    puzzle: PuzzleName,
    task: TaskName | undefined,
    seed: number,
    mostSize: number,
  ): Result<{ input: string }>;
  /**
   * Like `judge`, for an input that a program is to be run on. It refuses one that breaks a promise of the
   * statement. The reply's `input` has the same boards, written as a test would give them.
   */
  answer(
    puzzle: PuzzleName,
    input: Input,
    options?: JudgeOptions,
    heightFirst?: boolean,
  ): Result<Judgement & { input: string }>;
  /**
   * The next input to try while shrinking a failure, or `null` at the end. The first cursor is empty. If the
   * program fails in the same way, go on from that input with `ifFailed`; otherwise from `failed` with
   * `ifPassed`.
   */
  shrink(
    puzzle: PuzzleName,
    task: TaskName | undefined,
    failed: string,
    heightFirst: boolean,
    cursor: string,
  ): Result<{ next: Simpler | null }>;
  /**
   * The next input to try, to find out whether a program swaps width and height. `outcomes` has a 1 for each
   * earlier input that passed, and a 0 for each other.
   */
  probeSizeOrder(
    suite: string,
    failed: string,
    heightFirst: boolean,
    outcomes: string,
  ): Result<{ next: string | null; readsOtherOrder: boolean }>;
  /** Like `trace`, but stops early once it has the requested steps and has done a little work. */
  traceStart<Puzzle extends PuzzleName>(
    puzzle: Puzzle,
    input: Input,
    options: Omit<TraceOptions<Puzzle>, 'from'>,
  ): Result<Trace<Puzzle> & { finished: boolean }>;
}

/**
 * Every call is synchronous, and reports bad input in its result instead of throwing. Each puzzle adds
 * its own calls to this, in the calls.ts of its folder.
 */
export interface Solvers extends SharedSolvers {}

type Operations = Solvers & PanelSolvers;

export type Operation = keyof Operations;
export type Arguments<Name extends Operation> = Parameters<Operations[Name]>;
export type Reply<Name extends Operation> = ReturnType<Operations[Name]>;
