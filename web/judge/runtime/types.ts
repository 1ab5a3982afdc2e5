// What the judge knows of a language's runtime.

export type { Language } from '../languages.js';

/** A copy lacks the language and has no site, or cannot reach its site, or has lost some of its own files. */
type CopyFault = 'left-out' | 'site-unreached' | 'incomplete';

/**
 * `absent`: the site lacks the files. `not-found`: they did not come, for that reason or another. `damaged`:
 * one is wrong even when it is fetched anew. `blocked`: the page's policy forbids a step. `outdated`: the
 * files are another release's than the page.
 */
export class Unavailable extends Error {
  constructor(
    readonly reason: 'absent' | 'not-found' | 'damaged' | 'blocked' | 'outdated' | 'unsupported' | CopyFault,
  ) {
    super(`The runtime cannot be used: ${reason}`);
  }
}

export interface LoadOptions {
  /** The address of dist/judge/. */
  base: string;
  onProgress?: (fraction: number) => void;
  signal?: AbortSignal;
}

export interface Limit {
  /** For one test, as last measured. */
  readonly milliseconds: number;
  /** For a run that is not worth a long wait. A time-out under this proves nothing. */
  readonly brief: number;
  enforce(runFor: (milliseconds: number) => Promise<Run>): Promise<Run>;
}

export interface Runtime {
  timeLimit: Limit;
  /** For Python, a check of the syntax. Only a program that is compiled `toRecord` can note its steps. */
  compile(source: string, signal?: AbortSignal, toRecord?: boolean): Promise<Compiled>;
}

export type Compiled = { ok: true; program: Program; warnings: Warning[] } | { ok: false; problem: Problem };

/** Points to a likely mistake in a program that compiles. */
export interface Warning {
  line: number;
  /** The compiler's message, with its excerpt. */
  text: string;
}

export interface Program {
  /** Starts from a fresh state each time. */
  run(input: string, options: RunOptions): Promise<Run>;
}

export interface RunOptions {
  /** The limit on the program's own time. */
  milliseconds: number;
  signal?: AbortSignal;
  /** The input is also in each NAME.in. If the program writes a NAME.out, that is its output. */
  fileNames?: string[];
  /** Gets all that has been printed so far, as it arrives. A run that is stopped gives nothing else. */
  onPrinted?(soFar: Pick<Run, 'output' | 'errors'>): void;
  /** Notes some thousands of steps. */
  record?: RecordOptions;
}

export interface RecordOptions {
  /** After the last step the program goes on unwatched, so that its error is noted too. */
  toError?: boolean;
  /** The steps begin once so many lines have run: at this `line`, and with at most so many open `calls`. */
  after?: number;
  line?: number;
  calls?: number;
}

export interface Run {
  end: 'finished' | 'time-limit' | 'error';
  output: string;
  errors: string;
  milliseconds: number;
  /** The files that the program has tried to open. */
  opened?: string[];
  /** What was recorded, as notes.ts describes it. It is sent step by step, so no end of a run can lose it. */
  steps?: string;
  problem?: Problem;
  /** The first index out of range or missing system call. C++ goes on after one, since it may do no harm. */
  suspect?: Problem;
}

export const PROBLEM_KINDS = [
  ...['compile', 'compile-time', 'undefined', 'exception', 'recursion', 'output', 'memory', 'exit'],
  ...['stack', 'index', 'null', 'no-return', 'division', 'assertion', 'trap'],
  // The program may be right, but needs what cannot be had here.
  ...['not-gcc', 'no-module', 'browser-stack', 'coroutine'],
] as const;

export interface Problem {
  kind: (typeof PROBLEM_KINDS)[number];
  /** The compiler's message, the traceback with only the student's frames, or the name of what is lacking. */
  text: string;
  line?: number;
}
