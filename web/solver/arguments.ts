// Checks the arguments of a call. Embind would quietly coerce a wrong one.
import { type Failure, failure, type Input } from './results.js';

export const MOST_BYTES = 16 * 2 ** 20;

export class Refusal extends Error {
  constructor(readonly failure: Failure) {
    super(failure.error.message);
  }
}

export function refuse(name: string, value: unknown, expected: string): never {
  const found = (typeof value === 'object' && value !== null ? typeof value : String(value)).slice(0, 40);
  throw new Refusal(
    failure('bad-argument', `${name}: found "${found}"; expected ${expected}`, found, expected),
  );
}

export function tooLarge(): Failure {
  const megabytes = `${MOST_BYTES / 2 ** 20}`;
  const { error } = failure(
    'input-too-large',
    `the input is larger than the limit of ${megabytes} MB`,
    '',
    megabytes,
  );
  return { ok: false, error: { ...error, line: 1, column: 1 } };
}

export function bytesOf(input: Input, name = 'input'): Uint8Array {
  let bytes: Uint8Array;
  // Not instanceof: the buffer may come from another frame.
  if (typeof input === 'string') {
    if (input.length > MOST_BYTES) throw new Refusal(tooLarge());
    bytes = new TextEncoder().encode(input);
  } else if (ArrayBuffer.isView(input)) {
    bytes = new Uint8Array(input.buffer, input.byteOffset, input.byteLength);
  } else if (Object.prototype.toString.call(input) === '[object ArrayBuffer]') {
    bytes = new Uint8Array(input);
  } else {
    refuse(name, input, 'a string or bytes');
  }
  if (bytes.length > MOST_BYTES) throw new Refusal(tooLarge());
  return bytes;
}

export function integer(name: string, value: number, least: number, most: number): number {
  if (Number.isInteger(value) && value >= least && value <= most) return value;
  return refuse(name, value, `a whole number from ${least} to ${most}`);
}

/** The index of `value` among the choices, or -1 if it was left out. */
export function choice<Value>(name: string, value: Value | undefined, choices: readonly Value[]): number {
  if (value === undefined) return -1;
  return choices.includes(value) ? choices.indexOf(value) : refuse(name, value, choices.join(' or '));
}

export function text(name: string, value: string): string {
  return typeof value === 'string' ? value : refuse(name, value, 'a string');
}

export function list<Item>(name: string, value: Item[]): Item[] {
  return Array.isArray(value) ? value : refuse(name, value, 'an array');
}

export function record<Fields extends object>(name: string, value: Fields | undefined): Partial<Fields> {
  if (value === undefined) return {};
  return typeof value === 'object' && value !== null ? value : refuse(name, value, 'an object');
}
