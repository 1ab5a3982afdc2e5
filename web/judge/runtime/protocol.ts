// What the page and a runtime's worker say to each other.
import type { RunOptions } from './types.js';

export interface Call {
  method: string;
  argument: unknown;
}

/** `started`: the program's own time begins. */
export type Reply = { started: true } | { result: unknown } | { error: string };

export interface Job extends Omit<RunOptions, 'signal'> {
  input: string;
}

export const OUTPUT_BYTES = 2 ** 20;
export const MEMORY_BYTES = 256 * 2 ** 20;
