// What the page and a runtime's worker say to each other. A change needs a new `JUDGE_VERSION`.
import type { Run, RunOptions } from './types.js';

export interface Call {
  method: string;
  argument: unknown;
}

/** Sent during a run, since a worker that is ended at its time limit gives no result. */
export interface News extends Partial<Pick<Run, 'output' | 'errors' | 'suspect' | 'steps'>> {
  /** The time limit counts from now. */
  started?: true;
  /** The program does something that the worker cannot undo, so this run is the worker's last. */
  spent?: true;
}
export type Notify = (news: News) => void;

export type Reply = { news: News } | { result: unknown } | { error: string };

export interface Job extends Omit<RunOptions, 'signal' | 'onPrinted'> {
  input: string;
}

export const OUTPUT_BYTES = 2 ** 20;
export const MEMORY_BYTES = 256 * 2 ** 20;
export const MOST_WARNINGS = 5;
