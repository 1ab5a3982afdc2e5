// A step's variables, written out, with each shared object shown as one.
import type { Language } from '../languages.js';
import type { Collection, Value } from '../runtime/notes.js';
import { type Call, isUnset, isWritten, type Recording, refOf } from './recording.js';

/**
 * A text; the tag of an object that is in several places; or how many items or characters are left out,
 * which `canOpen` if the record has them.
 */
export type Piece = string | { tag: string } | { left: number; canOpen: boolean };

export interface Variable {
  /** More than one if they are names for the same object. A call's own come first. */
  names: string[];
  value: Value;
  pieces: Piece[];
}

const SHORT = { items: 10, innerRows: 4, nesting: 4, characters: 80 };
const WHOLE = { items: Infinity, innerRows: Infinity, nesting: 8, characters: Infinity };
const BRACKETS = { list: '[]', tuple: '()', set: '{}', map: '{}', record: '()' };
const TRUTH_VALUES = { python: ['False', 'True'], cpp: ['false', 'true'] };

function bracketsOf({ kind, name, size }: Collection, language: Language): [string, string] {
  const [open = '', close = ''] = BRACKETS[kind];
  if (name) return open === '(' ? [`${name}(`, ')'] : [`${name}(${open}`, `${close})`];
  if (language !== 'python') return [open, close];
  if (kind === 'set' && size === 0) return ['set(', ')'];
  return [open, kind === 'tuple' && size === 1 ? ',)' : close];
}

export class Writer {
  /** How often each object is an item of another. */
  private readonly held = new Map<number, number>();
  private readonly tags = new Map<number, string>();
  private most = SHORT;

  constructor(
    private readonly recording: Recording,
    private readonly step: Call,
    private readonly language: Language,
  ) {}

  /**
   * The innermost call's, and then the global ones. Among those, the collections come last, and the newest of
   * them first: the oldest are tables and input. Those that are `opened` are written whole.
   */
  variables(opened: string[] = []): Variable[] {
    const { locals, globals } = this.step;
    const outer = Object.entries(globals).filter(([name]) => !Object.hasOwn(locals, name));
    const isCollection = ([, value]: [string, Value]): boolean =>
      this.recording.open(value, this.step) !== undefined;
    const all = [
      ...Object.entries(locals),
      ...outer.filter((each) => !isCollection(each)),
      ...outer.filter(isCollection).reverse(),
    ];
    const variables: Omit<Variable, 'pieces'>[] = [];
    for (const [name, value] of all) {
      const ref = refOf(value);
      const same = ref === undefined ? undefined : variables.find((other) => refOf(other.value) === ref);
      if (same) same.names.push(name);
      else variables.push({ names: [name], value });
      if (ref !== undefined && !same) this.tags.set(ref, name);
    }
    const counted = new Set<Collection>();
    for (const { value } of variables) this.count(value, counted);
    return variables.map((variable) => {
      this.most = variable.names.some((name) => opened.includes(name)) ? WHOLE : SHORT;
      return { ...variable, pieces: this.write(variable.value) };
    });
  }

  write(value: Value, nesting = 0): Piece[] {
    const collection = this.recording.open(value, this.step);
    if (!collection) return this.atom(value, nesting);
    const ref = refOf(value) ?? -1;
    const repeated = (this.held.get(ref) ?? 0) > 1;
    // It has a row of its own, or has been written before.
    const isElsewhere = nesting > 0 && repeated && this.tags.has(ref);
    if (repeated && !this.tags.has(ref)) this.tags.set(ref, `#${this.tags.size}`);
    // A loop's variable names a row of its table all the time, which is not worth a tag.
    const tag = repeated || (nesting > 1 && this.held.has(ref)) ? this.tags.get(ref) : undefined;
    const contents = isElsewhere ? [] : this.contents(collection, nesting);
    return tag ? [{ tag }, ...contents] : contents;
  }

  private atom(value: Value, nesting: number): Piece[] {
    if (typeof value === 'boolean') return [TRUTH_VALUES[this.language][Number(value)] ?? ''];
    if (value === null) return ['None'];
    if (isUnset(value)) return ['?'];
    const { text, more = 0 } = isWritten(value) ? value : { text: JSON.stringify(value) };
    const shown = text.slice(0, this.most.characters / (nesting ? 2.5 : 1));
    const left = text.length - shown.length + more;
    return left ? [shown, { left, canOpen: left > more }] : [shown];
  }

  private contents(collection: Collection, nesting: number): Piece[] {
    const { items, size, kind } = collection;
    const [open, close] = bracketsOf(collection, this.language);
    if (nesting >= this.most.nesting) return [open, { left: size, canOpen: this.most === SHORT }, close];
    const isKeyed = kind === 'map' || kind === 'record';
    const inner = (index: number): Piece[] => this.write(items[index] ?? null, nesting + 1);
    const key = (index: number): Piece[] => (kind === 'map' ? [...inner(index), ': '] : [`${items[index]}=`]);
    const entry = (index: number): Piece[] =>
      isKeyed ? [...key(2 * index), ...inner(2 * index + 1)] : inner(index);
    const kept = [...Array(items.length / (isKeyed ? 2 : 1)).keys()];
    const hasRows = this.recording.open(items[0], this.step)?.kind === 'list';
    const most = hasRows ? this.most.innerRows : this.most.items;
    // Both ends, since a queue changes at both. But the end of a large array is mostly unused.
    const isEndUsed = isKeyed || differs(this.recording, items.slice(-2), [this.step, this.step]);
    const tail = kept.length === size && size > most && isEndUsed ? kept.slice(-most / 2) : [];
    const head = kept.slice(0, most - tail.length);
    const left = size - head.length - tail.length;
    const gap = left ? [[{ left, canOpen: kept.length > most }]] : [];
    const entries = [...head.map(entry), ...gap, ...tail.map(entry)];
    const isTall =
      this.most === WHOLE && nesting === 0 && (hasRows || typeof items[0] === 'string') && !isKeyed;
    const comma = isTall ? ',\n ' : ', ';
    return [open, ...entries.flatMap((pieces, index) => (index ? [comma, ...pieces] : pieces)), close];
  }

  private count(value: Value, counted: Set<Collection>): void {
    const waiting = [value];
    while (waiting.length) {
      const collection = this.recording.open(waiting.pop(), this.step);
      if (!collection || counted.has(collection)) continue;
      counted.add(collection);
      waiting.push(...collection.items);
      for (const ref of collection.items.map(refOf))
        if (ref !== undefined) this.held.set(ref, (this.held.get(ref) ?? 0) + 1);
    }
  }
}

/** The collections that a call was given as copies, and has changed. Its caller's are still as they were. */
export function changedCopies(recording: Recording, step: number): string[] {
  const [first, now] = [recording.startOfCall(step), recording.steps[step]];
  if (!first || !now) return [];
  return Object.keys(now.roles ?? {}).filter(
    (name) =>
      now.roles?.[name] === 'copy' &&
      recording.open(now.locals[name], now) &&
      differs(recording, [first.locals[name], now.locals[name]], [first, now]),
  );
}

/** Whether a value or anything inside it differs between two steps. */
export function differs(
  recording: Recording,
  [was, is]: (Value | undefined)[],
  [before, now]: [Call, Call],
): boolean {
  const compared = new Set<Collection>();
  const pairs = [[was, is]];
  for (const [first, second] of pairs) {
    const [old, present] = [recording.open(first, before), recording.open(second, now)];
    if (!old || !present ? JSON.stringify(first) !== JSON.stringify(second) : old.size !== present.size)
      return true;
    if (!old || !present || compared.has(present)) continue;
    compared.add(present);
    pairs.push(...present.items.map((item, index) => [old.items[index], item]));
  }
  return false;
}
