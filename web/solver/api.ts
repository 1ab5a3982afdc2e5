import type {
  Difference,
  Generated,
  GenerateOptions,
  Input,
  Judgement,
  JudgeOptions,
  PuzzleName,
  Result,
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
  /** A file's bytes as text, decoded as the readers would. */
  decode(input: Input): Result<{ text: string }>;
}

/**
 * Every call is synchronous, and reports bad input in its result instead of throwing. Each puzzle adds
 * its own calls to this, in the calls.ts of its folder.
 */
export interface Solvers extends SharedSolvers {}

export type Operation = keyof Solvers;
export type Arguments<Name extends Operation> = Parameters<Solvers[Name]>;
export type Reply<Name extends Operation> = ReturnType<Solvers[Name]>;
