// Ways in which a program of either language is stopped from outside.
import { OUTPUT_BYTES } from '../protocol.js';
import type { Problem } from '../types.js';

/** Thrown through the program's frames, which cannot catch it. */
export class Stop extends Error {
  constructor(
    readonly kind: Problem['kind'],
    text = '',
  ) {
    super(text);
  }
}

/** Counts what a run writes. Debugging text gets more room, since a real judge ignores it. */
export function outputMeter(): (descriptor: number, bytes: number) => void {
  let total = 0;
  return (descriptor, bytes) => {
    total += descriptor === 2 ? bytes / 16 : bytes;
    if (total > OUTPUT_BYTES) throw new Stop('output');
  };
}

/** The end of standard error, where the cause of a failure is. */
export const tailOf = (errors: string): string => errors.slice(-65_536);

/** Firefox has an error of its own for this. */
export const isStackOverflow = (error: unknown): boolean => /call stack|too much recursion/i.test(`${error}`);
