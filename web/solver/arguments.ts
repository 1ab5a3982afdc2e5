// Checks the arguments of a call. Embind would quietly coerce a wrong one.
import { decode } from './decode.js';
import { facts } from './facts.js';
import { type Failure, failure, type Input, type JudgeOptions } from './results.js';

export const MOST_BYTES: number = facts.mostBytes;
/** Far more than any game has, so that the solver still names the first move that is wrong. */
export const MOST_MOVES = 1000;

export class Refusal extends Error {
  constructor(readonly failure: Failure) {
    super(failure.error.message);
  }
}

export function refuse(name: string, value: unknown, expected: string): never {
  const found = (typeof value === 'object' && value !== null ? typeof value : String(value)).slice(0, 40);
  const { error } = failure('bad-argument', found, expected);
  throw new Refusal({ ok: false, error: { ...error, message: `${name}: ${error.message}` } });
}

export function tooLarge(): Failure {
  const { error } = failure('input-too-large', '', `${MOST_BYTES / 2 ** 20}`);
  return { ok: false, error: { ...error, line: 1, column: 1 } };
}

function viewOf(input: Input, name: string): Uint8Array | undefined {
  try {
    if (ArrayBuffer.isView(input)) return new Uint8Array(input.buffer, input.byteOffset, input.byteLength);
    // Not instanceof: the buffer may come from another frame.
    const isBuffer = Object.prototype.toString.call(input) === '[object ArrayBuffer]';
    return isBuffer ? new Uint8Array(input as ArrayBuffer) : undefined;
  } catch {
    return refuse(name, 'a detached buffer', 'a string or bytes');
  }
}

export function textOf(input: Input, name = 'input'): string {
  const given = typeof input === 'string' ? input : viewOf(input, name);
  if (given === undefined) refuse(name, input, 'a string or bytes');
  if (given.length > MOST_BYTES) throw new Refusal(tooLarge());
  return typeof given === 'string' ? given : decode(given);
}

/** The input as UTF-8 bytes, which is what the WebAssembly module takes. */
export function utf8Of(input: Input): Uint8Array {
  const bytes = new TextEncoder().encode(textOf(input));
  if (bytes.length > MOST_BYTES) throw new Refusal(tooLarge());
  return bytes;
}

export function integer(name: string, value: number | undefined, least: number, most: number): number {
  if (value !== undefined && Number.isInteger(value) && value >= least && value <= most) return value;
  return refuse(name, value, `a whole number from ${least} to ${most}`);
}

export function oneOf<const Value>(name: string, value: Value | undefined, choices: readonly Value[]): Value {
  return choices.find((choice) => choice === value) ?? refuse(name, value, choices.join(' or '));
}

/** Like `oneOf`, but it may be left out. */
export function choice<const Value>(
  name: string,
  value: Value | undefined,
  choices: readonly Value[],
): Value | undefined {
  return value === undefined ? undefined : oneOf(name, value, choices);
}

export function text(name: string, value: string, most: number): string {
  if (typeof value !== 'string') refuse(name, value, 'a string');
  return value.length <= most ? value : refuse(name, `${value.length} characters`, `at most ${most}`);
}

export function list<Item>(name: string, value: Item[] | undefined, most: number): Item[] {
  if (!Array.isArray(value)) refuse(name, value, 'an array');
  return value.length <= most ? value : refuse(name, `${value.length} items`, `at most ${most}`);
}

export function record<Fields extends object>(name: string, value: Fields | undefined): Partial<Fields> {
  if (value === undefined) return {};
  if (Array.isArray(value)) refuse(name, 'an array', 'an object');
  return typeof value === 'object' && value !== null ? value : refuse(name, value, 'an object');
}

/** Refuses an option that the call would ignore. Any call takes `lang`: an answer with no words suits all. */
export function optionsOf<Fields extends object>(
  options: Fields | undefined,
  known: (keyof Fields & string)[],
): Partial<Fields> {
  const given = record('options', options);
  for (const [name, value] of Object.entries(given))
    if (value !== undefined) oneOf('options', name, [...known, 'lang']);
  return given;
}

export const language = (lang: JudgeOptions['lang']): 'az' | 'en' =>
  choice('lang', lang, ['az', 'en']) ?? 'az';

/** The bounds only keep it within a C++ int: a game past the last one means the last one. */
export const gameIndex = (game: number | undefined): number => integer('game', game ?? 0, 0, 2 ** 31 - 1);
