// What the stored formats share: fields separated by dots, with a version first and a checksum last.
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
