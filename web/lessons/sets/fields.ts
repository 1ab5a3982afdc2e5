// What the stored formats share: fields separated by dots, with a version first and a checksum last.
import { deflateRaw, Inflate } from 'pako';
import type { LinkProblem } from '../../panel/state/link.js';
import { checkOf } from '../../ui/hash.js';

/** The newest version of each format. All earlier versions can still be read. */
const VERSIONS = { set: 3, summary: 3, progress: 3 };

type Kind = keyof typeof VERSIONS;

/** The maximum length of a title or a name. */
export const MOST_CHARACTERS = 60;

/** `kind` is part of the checksum, so that one format is never mistaken for another. */
export function writeFields(kind: Kind, fields: string[], version = VERSIONS[kind]): string {
  const body = [version, ...fields].join('.');
  return `${body}.${checkOf(kind + body)}`;
}

export function readFields(kind: Kind, written: string): { version: number; fields: string[] } | LinkProblem {
  const [first = '', ...rest] = written.split('.');
  const [version, fields] = [/^\d+$/.test(first) ? Number(first) : 0, rest.slice(0, -1)];
  if (version > VERSIONS[kind]) return 'newer';
  return version > 0 && writeFields(kind, fields, version) === written ? { version, fields } : 'damaged';
}

/** A time as `Date.now()` gives it, written in base 36. */
export function readTime(written: string): number | undefined {
  return /^[\da-z]{1,9}$/.test(written) ? Number.parseInt(written, 36) : undefined;
}

/** URL-safe base 64. */
function packBytes(bytes: Uint8Array): string {
  const letters = Array.from(bytes, (byte) => String.fromCharCode(byte));
  return btoa(letters.join('')).replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '');
}

const unpackBytes = (packed: string): Uint8Array =>
  Uint8Array.from(atob(packed.replaceAll('-', '+').replaceAll('_', '/')), (byte) => byte.charCodeAt(0));

const textOf = (bytes: Uint8Array): string =>
  new TextDecoder('utf-8', { fatal: true, ignoreBOM: true }).decode(bytes);

export const packText = (text: string): string => packBytes(new TextEncoder().encode(text));

export function unpackText(packed: string): string | undefined {
  try {
    return textOf(unpackBytes(packed));
  } catch {
    return undefined;
  }
}

/** Packed JSON that is not deflated never begins with this. */
const DEFLATED = 'z';
const MOST_INFLATED_BYTES = 2 ** 21;

/** Deflated if that is shorter, as it is for a program. */
export function packJson(value: object): string {
  const bytes = new TextEncoder().encode(JSON.stringify(value));
  const deflated = deflateRaw(bytes, { level: 9 });
  return deflated.length + 1 < bytes.length ? DEFLATED + packBytes(deflated) : packBytes(bytes);
}

export function unpackJson(packed: string): unknown {
  try {
    if (!packed.startsWith(DEFLATED)) return JSON.parse(textOf(unpackBytes(packed)));
    const [inflater, decoder] = [new Inflate({ raw: true }), new TextDecoder()];
    let text = '';
    inflater.onData = (bytes: Uint8Array): void => {
      text += decoder.decode(bytes, { stream: true });
      if (text.length > MOST_INFLATED_BYTES) throw new RangeError();
    };
    inflater.push(unpackBytes(packed.slice(1)), true);
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}
