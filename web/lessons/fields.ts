// What the stored formats of sets and summaries share: fields between dots, a version first and a check last.
import type { LinkProblem } from '../panel/state/link.js';
import { checkOf } from '../ui/hash.js';

const VERSION = '1';
/** Of a title or a name. */
export const MOST_CHARACTERS = 60;

/** `kind` goes into the check, so that one format is never taken for another. */
export function writeFields(kind: string, fields: string[]): string {
  const body = [VERSION, ...fields].join('.');
  return `${body}.${checkOf(kind + body)}`;
}

export function readFields(kind: string, written: string): string[] | LinkProblem {
  const [version, ...fields] = written.split('.');
  if (/^\d+$/.test(version ?? '') && Number(version) > Number(VERSION)) return 'newer';
  fields.pop();
  return writeFields(kind, fields) === written ? fields : 'damaged';
}

/** UTF-8 in base 64, with the digits that an address allows. */
export function packText(text: string): string {
  const bytes = Array.from(new TextEncoder().encode(text), (byte) => String.fromCharCode(byte));
  return btoa(bytes.join('')).replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '');
}

export function unpackText(packed: string): string | undefined {
  try {
    const bytes = atob(packed.replaceAll('-', '+').replaceAll('_', '/'));
    return new TextDecoder('utf-8', { fatal: true, ignoreBOM: true }).decode(
      Uint8Array.from(bytes, (byte) => byte.charCodeAt(0)),
    );
  } catch {
    return undefined;
  }
}
