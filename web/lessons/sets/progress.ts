// How far a student has come in a set. docs/formats.md describes the format.
import { asSource } from '../../judge/state/task-work.js';
import {
  MOST_CHARACTERS,
  packJson,
  packText,
  readFields,
  readTime,
  unpackJson,
  unpackText,
  writeFields,
} from './fields.js';
import { readMarks, writeMarks } from './summary.js';
import type { ExerciseWork } from './work.js';

export interface Progress {
  set: string;
  /** Random, for one student on one computer, or for one attempt in a platform. Version 1 has none. */
  id: string;
  name: string;
  /** The text that chooses the student's variants. It stays when the name is corrected. */
  dealtBy: string;
  /** When the name or a work last changed. */
  time: number;
  /** The open exercise, from 0. One past the last is the summary. */
  at: number;
  works: ExerciseWork[];
}

export const randomId = (): string => Math.floor(Math.random() * 36 ** 8).toString(36);

export const blankWorks = (count: number): ExerciseWork[] => Array.from({ length: count }, () => ({}));

export function freshProgress(set: string, count: number, name = ''): Progress {
  return { set, id: randomId(), name, dealtBy: name, time: Date.now(), at: 0, works: blankWorks(count) };
}

/** Merges two copies of one attempt. For each exercise, it keeps the copy that got further. */
export function merged(first: Progress, second: Progress): Progress {
  const [older, newer] = first.time > second.time ? [second, first] : [first, second];
  const reach = ({ outcome, attempts = 0, hints = 0 }: ExerciseWork = {}): number =>
    (outcome ? { shown: 1e6, solved: 2e6 }[outcome] : 0) + attempts + hints;
  const works = newer.works.map((work, index) => {
    const other = older.works[index] ?? {};
    const [behind, ahead] = reach(other) > reach(work) ? [work, other] : [other, work];
    // A platform's copy may have had no room for these.
    const { program = behind.program, wrong = behind.wrong } = ahead;
    return { ...ahead, ...(program && { program }), ...(wrong && { wrong }) };
  });
  return { ...newer, works };
}

function draftOf({ outcome, wrong, program, points, verdict, count, moves, evidence }: ExerciseWork): string {
  const draft = { ...(!outcome && { verdict, count, moves, evidence }), wrong, program, points };
  return JSON.stringify(draft) === '{}' ? '' : packJson(draft);
}

/** Compares only the fields that are stored in progress. */
export function isSameWork(first: ExerciseWork = {}, second: ExerciseWork = {}): boolean {
  return writeMarks([first]) === writeMarks([second]) && draftOf(first) === draftOf(second);
}

/** Leaves out the programs and drafts that do not fit in `most` characters. The open exercise is first. */
export function writeProgress(progress: Progress, most = Number.POSITIVE_INFINITY): string {
  const { set, id, name, dealtBy, time, at, works } = progress;
  const whose = [packText(name.slice(0, MOST_CHARACTERS)), id, packText(dealtBy), time.toString(36)];
  const fixed = [set, ...whose, `${at}`, writeMarks(works)];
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

/** The panel checks the types of its own fields. */
function readDraft(packed = ''): ExerciseWork {
  const { verdict, count, moves, evidence, wrong, program, points } = (unpackJson(packed) ??
    {}) as ExerciseWork;
  return {
    verdict,
    count,
    moves,
    evidence,
    wrong,
    program: asSource(program),
    points: Number(points) || undefined,
  };
}

/** Undefined if it is unreadable or belongs to another set. The set may have gained levels since. */
export function readProgress(written: string, set: string, count: number): Progress | undefined {
  const read = readFields('progress', written);
  if (typeof read === 'string') return undefined;
  const [itsSet, packedName = '', ...rest] = read.fields;
  // Version 1 chose the variants by the name.
  const [id = '', packedDeal = '', when = '', at = '', marked = '', ...drafts] =
    read.version === 1 ? ['', packedName, '0', ...rest] : rest;
  const [name, dealtBy] = [unpackText(packedName), unpackText(packedDeal)];
  const [time, marks] = [readTime(when), readMarks(marked)];
  if (itsSet !== set || name === undefined || dealtBy === undefined || time === undefined) return undefined;
  if (!marks || !/^\d+$/.test(at)) return undefined;
  const works = Array.from({ length: count }, (_, index) => ({
    ...readDraft(drafts[index]),
    ...marks[index],
  }));
  const open = Math.min(Number(at), count);
  return { set, id, name: name.slice(0, MOST_CHARACTERS), dealtBy, time, at: open, works };
}
