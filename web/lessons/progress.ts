// How far a student has come in a set. docs/formats.md describes the format.
import type { SavedWork } from '../panel/state/work.js';
import { MOST_CHARACTERS, packText, readFields, unpackText, writeFields } from './fields.js';
import { readMarks, writeMarks } from './summary.js';

export interface Progress {
  set: string;
  name: string;
  /** The exercise in hand, from 0. One past the last is the summary. */
  at: number;
  works: SavedWork[];
}

export function freshProgress(set: string, count: number, name = ''): Progress {
  return { set, name, at: 0, works: Array.from({ length: count }, () => ({})) };
}

function draftOf({ outcome, verdict, count, moves, evidence }: SavedWork): string {
  const draft = JSON.stringify({ verdict, count, moves, evidence });
  return outcome || draft === '{}' ? '' : packText(draft);
}

/** As far as progress records it. */
export function isSameWork(first: SavedWork = {}, second: SavedWork = {}): boolean {
  return writeMarks([first]) === writeMarks([second]) && draftOf(first) === draftOf(second);
}

/** To stay within `most` characters it gives up unfinished workings, those in hand last. */
export function writeProgress({ set, name, at, works }: Progress, most = Number.POSITIVE_INFINITY): string {
  const fixed = [set, packText(name.slice(0, MOST_CHARACTERS)), `${at}`, writeMarks(works)];
  const drafts = works.map(() => '');
  let room = most - writeFields('progress', [...fixed, ...drafts]).length;
  for (const index of new Set([at, ...works.keys()])) {
    const draft = draftOf(works[index] ?? {});
    if (!draft || draft.length > room) continue;
    drafts[index] = draft;
    room -= draft.length;
  }
  return writeFields('progress', [...fixed, ...drafts]);
}

/** A panel checks the types of what it is given. */
function readDraft(packed = ''): SavedWork {
  try {
    const { verdict, count, moves, evidence } = JSON.parse(unpackText(packed) ?? '');
    return { verdict, count, moves, evidence };
  } catch {
    return {};
  }
}

/** Nothing if it cannot be read, or belongs to another set. Levels may have been added since. */
export function readProgress(written: string, set: string, count: number): Progress | undefined {
  const fields = readFields('progress', written);
  if (typeof fields === 'string') return undefined;
  const [id, packedName = '', at = '', marked = '', ...drafts] = fields;
  const [name, marks] = [unpackText(packedName), readMarks(marked)];
  if (id !== set || name === undefined || !marks || !/^\d+$/.test(at)) return undefined;
  const works = Array.from({ length: count }, (_, index) => ({
    ...readDraft(drafts[index]),
    ...marks[index],
  }));
  return { set, name: name.slice(0, MOST_CHARACTERS), at: Math.min(Number(at), count), works };
}
