// The package's entry: the solvers, for Node and browsers. It needs no DOM.
import { binary } from '#wasm/binary.js';
import { calls, publicCalls } from './calls.js';
import { solvedSuite } from './judge/tasks/suite.js';
import type { Arguments, Operation, Reply, Solvers } from './solver/api.js';
import { Engine } from './solver/engine.js';
import type { JudgeOptions, PuzzleName, Result, SuiteTest } from './solver/results.js';

export type * from './maze/calls.js';
export type * from './ships/calls.js';
export type { Solvers } from './solver/api.js';
export type {
  Diagnostic,
  DiagnosticCode,
  Difference,
  Difficulty,
  Failure,
  Generated,
  GenerateOptions,
  Input,
  Judgement,
  JudgeOptions,
  MethodName,
  Position,
  PuzzleName,
  Result,
  Success,
  SuiteGroup,
  SuiteTest,
  TaskName,
  Trace,
  TraceOptions,
} from './solver/results.js';
export type * from './tictactoe/calls.js';

export interface LoadedSolvers extends Solvers {
  /** The fixed tests of a task or of the contest problem, from the samples up, with their outputs. */
  testSuite(puzzle: PuzzleName, options?: JudgeOptions): Result<{ tests: SuiteTest[] }>;
  /** The size of this instance's WebAssembly memory. */
  heapBytes(): number;
}

/** A new instance of the solvers. */
export async function loadSolvers(): Promise<LoadedSolvers> {
  const engine = await Engine.create(calls, binary);
  const methods = (Object.keys(publicCalls) as Operation[]).map((name) => [
    name,
    (...args: unknown[]) => engine.run(name, args),
  ]);
  const solvers = Object.fromEntries(methods) as Solvers;
  return {
    ...solvers,
    testSuite: (puzzle, options) => solvedSuite(engine, puzzle, options),
    heapBytes: () => engine.heapBytes(),
  };
}

let shared: Promise<Solvers> | undefined;

/** `solvers.judge`, on an instance that is loaded at the first call. */
export async function judge(...args: Arguments<'judge'>): Promise<Reply<'judge'>> {
  shared ??= loadSolvers();
  return (await shared).judge(...args);
}
