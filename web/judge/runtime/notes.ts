// What a recorder writes while a program runs, in either language: one JSON `Entry` on each line.

/**
 * A `map` has key, value, key, value in `items`, and a `record` has its fields' names and values in the same
 * way.
 */
export interface Collection {
  kind: 'list' | 'tuple' | 'set' | 'map' | 'record';
  /** The type's name, unless the brackets say it all. */
  name?: string;
  /** `items` may be only the first of them. */
  size: number;
  items: Value[];
}

export interface Written {
  text: string;
  /** What it counts as in a drawing: a C++ `char` is its letter. */
  as?: string | number;
  /** So many more characters were not kept. */
  more?: number;
}

/** An object that can change is a `ref`, so that two names for it can be told from two equal objects. */
export type Value =
  string | number | boolean | null | Written | { unset: true } | { ref: number } | Collection;
export type Variables = Record<string, Value>;

export interface Note {
  /**
   * `line` is noted before that line runs. After `yield`, the call goes on later. `raise` ends a call with an
   * exception, and `throw` starts one. `index` is an index out of range, after which C++ goes on. `caller` is
   * no step: it only brings an open call up to date.
   */
  event: 'line' | 'return' | 'yield' | 'raise' | 'throw' | 'index' | 'end' | 'exit' | 'error' | 'caller';
  line: number;
  name: string;
  /** From 1. */
  depth: number;
  /** The open calls, with the outer ones that the note of an error leaves out of `depth`. */
  calls: number;
  globals: Variables;
  locals: Variables;
  /** In C++, how a local variable stands to the thing that it was given. */
  roles?: Record<string, 'copy' | 'reference'>;
  /** What is returned, yielded or raised. */
  result?: Value;
  /** Those that have changed, by number. A number may be used again for a later object. */
  objects: Record<string, Collection>;
  /** In bytes. */
  printed: number;
}

export type Entry =
  | Note
  /** The first entry: the lines that have code. */
  | { runnable: number[] }
  /** The program goes on unwatched, after so many lines have run. */
  | { cut: number }
  /** The recorder itself could not go on. */
  | { fault: string };

/** recorder.py has the same four. */
export const MOST_STEPS = 5000;
export const MOST_CALLERS = 30;
/** Enough for every cell of the largest board. */
export const MOST_ITEMS = 700;
export const LONGEST_TEXT = 5000;
