// Reads numbers, letters and texts from a program's memory.
import { LONGEST_TEXT, type Value } from '../../notes.js';
import type { Item } from './containers.js';

/** `-ftrivial-auto-var-init=pattern` fills a variable that has no value yet with these bytes. */
const PATTERNS = { float: 0xff, other: 0xaa };

const decoder = new TextDecoder();

const isPrintable = (code: number): boolean => code >= 32 && code < 127;

export function holdsPattern(view: DataView, { type, address }: Item): boolean {
  const pattern = type.kind === 'float' ? PATTERNS.float : PATTERNS.other;
  for (let at = 0; at < Math.min(type.size, 8); at++)
    if (view.getUint8(address + at) !== pattern) return false;
  return true;
}

function integerAt(view: DataView, { type, address, bits }: Item, isSigned: boolean): number | bigint {
  if (bits === 1 && !isSigned) return (view.getUint8(Math.floor(address)) >> ((address % 1) * 8)) & 1;
  // The usual sizes need no BigInt, which is slow.
  if (!bits && type.size === 4)
    return isSigned ? view.getInt32(address, true) : view.getUint32(address, true);
  if (!bits && type.size === 1) return isSigned ? view.getInt8(address) : view.getUint8(address);
  const [start, width] = [Math.floor(address), bits ?? 8 * type.size];
  const words = [0, 8].map((offset) => view.getBigUint64(start + offset, true)) as [bigint, bigint];
  const all = ((words[1] << BigInt(64)) | words[0]) >> BigInt((address % 1) * 8);
  return isSigned ? BigInt.asIntN(width, all) : BigInt.asUintN(width, all);
}

/** An integer that had no value, and has been added to, is written as `? + 2`. */
export function countedFromUnset(view: DataView, item: Item): Value | undefined {
  const { type, bits } = item;
  if (type.kind !== 'signed' || type.size < 4 || bits) return undefined;
  const pattern = BigInt.asIntN(8 * type.size, BigInt(`0x${'aa'.repeat(type.size)}`));
  const added = Number(BigInt(integerAt(view, item, true)) - pattern);
  return Math.abs(added) < 2 ** 20 ? { text: `? ${added < 0 ? '-' : '+'} ${Math.abs(added)}` } : undefined;
}

function floatAt(view: DataView, { type, address }: Item): number {
  if (type.size === 4) return Number(view.getFloat32(address, true).toPrecision(7));
  if (type.size === 8) return view.getFloat64(address, true);
  // A long double: a sign, 15 bits of exponent, and a fraction of which 64 bits are plenty.
  const top = view.getUint16(address + 14, true);
  const [exponent, fraction] = [top & 0x7fff, Number(view.getBigUint64(address + 6, true)) / 2 ** 64];
  if (exponent === 0x7fff && fraction) return Number.NaN;
  return (top >> 15 ? -1 : 1) * (1 + fraction) * 2 ** (exponent - 16383);
}

export function scalarAt(view: DataView, item: Item): Value {
  const { kind, names } = item.type;
  if (kind === 'float') {
    const number = floatAt(view, item);
    return { text: `${number}`.replace(/^-?\d+$/, '$&.0').replace('Infinity', 'inf'), as: number };
  }
  const integer = integerAt(view, item, kind !== 'unsigned' && kind !== 'boolean');
  const number = Number(integer);
  if (kind === 'boolean') return number !== 0;
  if (kind === 'char' && isPrintable(number)) {
    const letter = String.fromCharCode(number);
    return { text: `'${letter}'`, as: letter };
  }
  const text = names?.[number] ?? (Number.isSafeInteger(number) ? undefined : `${integer}`);
  return text ? { text, as: number } : number;
}

export function textAt(view: DataView, address: number, length: number): Value {
  const text = decoder.decode(new Uint8Array(view.buffer, address, Math.min(length, LONGEST_TEXT)));
  return length > LONGEST_TEXT ? { text: JSON.stringify(text), more: length - LONGEST_TEXT } : text;
}

/** Nothing if these `char`s are no text: they are small numbers, or more follows the closing zero. */
export function cTextAt(view: DataView, address: number, room: number): Value | undefined {
  const bytes = new Uint8Array(view.buffer, address, Math.min(room, LONGEST_TEXT));
  const isUnused = (byte: number): boolean => byte === 0 || byte === PATTERNS.other;
  const end = bytes.findIndex((byte) => isUnused(byte) || !(isPrintable(byte) || byte === 10));
  if (end < 0) return room > LONGEST_TEXT ? undefined : textAt(view, address, room);
  // Some more than any board's row are looked at, so that a huge buffer costs little.
  const isText = bytes[end] === 0 && bytes.subarray(end, end + 100).every(isUnused);
  return isText ? textAt(view, address, end) : undefined;
}
