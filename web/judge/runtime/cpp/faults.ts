// Tells from what a browser threw why a C++ program ended.
import type { Problem } from '../types.js';
import { isStackOverflow, Stop } from '../worker/stops.js';

/** The stack comes first in memory and grows down, so that an overflow leaves memory and traps. */
const STACK_MARGIN = 65_536;

export function problemOf(error: unknown, errors: string, stackPointer: number): Problem {
  if (error instanceof Stop) return { kind: error.kind, text: error.message };
  if (isStackOverflow(error) || stackPointer < STACK_MARGIN) return { kind: 'recursion', text: '' };
  const text = error instanceof Error ? error.message : `${error}`;
  if (/by zero/.test(text)) return { kind: 'division', text };
  if (/out of bounds/.test(text)) return { kind: 'index', text };
  // Without exceptions, the library prints what it would have thrown, and aborts.
  const lastWords = errors.trimEnd().split('\n').pop() ?? '';
  if (/bad_alloc|bad_array_new_length|length_error/.test(lastWords))
    return { kind: 'memory', text: lastWords };
  if (/out_of_range/.test(lastWords)) return { kind: 'index', text: lastWords };
  return { kind: 'trap', text: /Assertion failed|was thrown/.test(lastWords) ? lastWords : '' };
}

/** The offsets in the binary of the calls that were open, innermost first. */
export function traceOf(error: unknown): number[] {
  const frames = `${(error as Error).stack}`.matchAll(/wasm-function\[\d+\]:(0x[0-9a-f]+)/g);
  return [...frames].slice(0, 20).map(([, offset]) => Number(offset));
}
