// What every call returns. Each puzzle's own results are in its folder.
import { facts } from './facts.js';

export type PuzzleName = keyof typeof facts.puzzles;

/** Contest text, or a file's bytes: UTF-8, or UTF-16 with a byte-order mark. */
export type Input = string | Uint8Array | ArrayBuffer;

export type DiagnosticCode = keyof typeof facts.diagnostics;

export interface Diagnostic {
  code: DiagnosticCode;
  /** From 1. Line and column are 0 when the cause is not in the text. */
  line: number;
  /** From 1, in characters. */
  column: number;
  /** In English. */
  message: string;
  /** The variable parts of the message, for translating it. */
  found: string;
  expected: string;
}

export type Success<Fields> = { ok: true; warnings: Diagnostic[] } & Fields;
export type Failure = { ok: false; error: Diagnostic };
export type Result<Fields> = Success<Fields> | Failure;

/** Rows and columns count from 0. */
export interface Position {
  row: number;
  column: number;
}

/** The small tasks that lead up to a puzzle's contest problem. */
export type TaskName<Puzzle extends PuzzleName = PuzzleName> = Puzzle extends PuzzleName
  ? keyof (typeof facts.puzzles)[Puzzle]['tasks']
  : never;

export interface JudgeOptions {
  /** The wording of a yes-or-no verdict: `bəli.`/`xeyr.` (the default) or `yes.`/`no.`. */
  lang?: 'az' | 'en';
  /** Without it, the contest problem. */
  task?: TaskName;
}

/** A simpler input to try, and where the search goes on from it. */
export interface Simpler {
  input: string;
  ifFailed: string;
  ifPassed: string;
}

/** What to draw on a board. Cells count from 0, row by row. */
export interface Sketch {
  marked?: number[];
  path?: number[];
  /** By cell. */
  numbers?: (number | string | null)[];
  /** By cell: the letter of the piece that lies on it, or a dot. */
  pieces?: string;
}

/** It explains that word of a task's output, from 0; with `null`, any word that has no sketch of its own. */
export type TaskSketch = Required<Sketch> & { word: number | null };

export interface Judgement {
  /** The contest output. */
  output: string;
  /** For a yes-or-no puzzle, one letter per game: `y`es, `n`o or `i`mpossible. */
  verdicts: string;
}

export interface Difference {
  /** The line of the output, from 1. */
  line: number;
  /** From 0. */
  game: number;
  /** `null` where that output has already ended. A long line is cut, with `…`, to where the two differ. */
  expected: string | null;
  found: string | null;
}

/**
 * `facts.groups` has them in the order in which they run. It says `true` of those that count for Solved.
 * The others are about speed: a time-out there does not fail a program.
 */
export type SuiteGroup = keyof typeof facts.groups;

export interface SuiteInput {
  /** Unique in its puzzle. */
  name: string;
  group: SuiteGroup;
  input: string;
}

export interface SuiteTest extends SuiteInput {
  output: string;
}

/** A position in a text. Both count from 1, columns in characters. */
export interface Place {
  line: number;
  column: number;
}

export interface GameLocation {
  /** The game's first character: of its size line, or of its first row if it has none. In CSV, its quote. */
  start: Place;
  /** Just past its last cell, and that cell's quote. */
  end: Place;
  /** Its size line gives the height first. A square game follows most of the file's other games. */
  heightFirst: boolean;
  /** The separator between its cells, if it is CSV. */
  separator: '' | ',' | ';';
  /** Where each cell begins, row by row. Empty for a puzzle that is written as one line. */
  cells: Place[];
}

export type Difficulty = 'easy' | 'medium' | 'hard';

export interface GenerateOptions {
  /** From 0 to 2³² − 1. */
  seed: number;
  /** One number for a square grid. */
  size?: number | { width: number; height: number };
  difficulty?: Difficulty;
  /** Only for a yes-or-no puzzle. */
  answer?: 'yes' | 'no';
  /** `tests` adds the edge cases. The default is `lesson`. */
  mix?: 'lesson' | 'tests';
}

export interface Generated {
  /** Contest input. */
  input: string;
  /** The generator's version. Within a version, a seed always gives the same puzzle. */
  version: number;
}

/** The ways to solve a puzzle that `trace` can follow. Each has a program in the puzzle's methods/. */
export type MethodName<Puzzle extends PuzzleName = PuzzleName> = Puzzle extends PuzzleName
  ? keyof (typeof facts.puzzles)[Puzzle]['methods']
  : never;

/** `work` is the method's work so far. A run that ends has `answer` as its last step. */
export type Step<Kinds> = (Kinds | { kind: 'answer' }) & { work: number };

/** By puzzle. Each adds its own, in the steps.ts of its folder. */
// biome-ignore lint/suspicious/noEmptyInterface: only an interface can be added to.
export interface Steps {}

export interface TraceOptions<Puzzle extends PuzzleName = PuzzleName> extends Pick<JudgeOptions, 'lang'> {
  method: MethodName<Puzzle>;
  /** The first step to return. The default is 0. */
  from?: number;
  /** How many to return, up to 10,000. The default is 100. */
  count?: number;
}

/** All but `steps` are `null` if the method was stopped before its end. */
export interface Trace<Puzzle extends PuzzleName = PuzzleName> {
  /** The contest output, by this method. */
  output: string | null;
  /** The total number of states or nodes that the method visited. */
  work: number | null;
  steps: Steps[Puzzle][];
  stepCount: number | null;
}

/** Makes a failure outside the WebAssembly module, using the module's message for that code. */
export function failure(code: DiagnosticCode, found = '', expected = ''): Failure {
  const message = facts.diagnostics[code].replace(/\$[fe]/g, (slot) => (slot === '$f' ? found : expected));
  return { ok: false, error: { code, line: 0, column: 0, message, found, expected } };
}

export class SolverError extends Error {
  constructor(readonly diagnostic: Diagnostic) {
    super(diagnostic.message);
  }
}

/** Returns a successful result, or throws a SolverError. */
export function orThrow<Fields>(result: Result<Fields>): Success<Fields> {
  if (!result.ok) throw new SolverError(result.error);
  return result;
}
