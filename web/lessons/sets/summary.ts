// What a student hands in: how each exercise of a set went. docs/formats.md describes the format.
import { asSource } from '../../judge/state/task-work.js';
import type { LinkProblem } from '../../panel/state/link.js';
import { texts } from '../../panel/state/student-work.js';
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
import { type Item, isTask, MOST_ITEMS, readItem, writeItem } from './set.js';
import type { ExerciseWork } from './work.js';

export interface Mark
  extends Pick<ExerciseWork, 'outcome' | 'attempts' | 'hints' | 'wrong' | 'program' | 'points'> {
  /** As it was dealt. A summary carries it for a task, and for a board with a wrong answer. */
  item?: Item;
}

export interface Summary {
  /** The set's id. */
  set: string;
  title: string;
  name: string;
  marks: Mark[];
  /** The id of the student's progress, which tells apart students with the same name. Not in version 1. */
  id?: string;
  /** When the work last changed. */
  time?: number;
  /** The student's id in a platform. */
  login?: string;
}

const OUTCOMES = { s: 'solved', g: 'shown', o: undefined } as const;

export function writeMarks(marks: Mark[]): string {
  const letters = { solved: 's', shown: 'g', open: 'o' };
  return marks
    .map(
      ({ outcome, attempts = 0, hints = 0 }) =>
        `${letters[outcome ?? 'open']}${Math.min(attempts, 999)}h${Math.min(hints, 9)}`,
    )
    .join('');
}

export function readMarks(written: string): Mark[] | undefined {
  const marks = Array.from(written.matchAll(/([sgo])(\d{1,3})h(\d)/g), ([, letter, attempts, hints]) => ({
    outcome: OUTCOMES[letter as keyof typeof OUTCOMES],
    attempts: Number(attempts),
    hints: Number(hints),
  }));
  return marks.length > 0 && marks.length <= MOST_ITEMS && writeMarks(marks) === written ? marks : undefined;
}

export function totalsOf(marks: Mark[]): { solved: number; attempts: number; hints: number } {
  const sum = (field: 'attempts' | 'hints'): number =>
    marks.reduce((total, mark) => total + (mark[field] ?? 0), 0);
  const solved = marks.filter(({ outcome }) => outcome === 'solved').length;
  return { solved, attempts: sum('attempts'), hints: sum('hints') };
}

/** Only these leave the student's browser: no moves, and no earlier versions. */
function writeDetails(marks: Mark[]): string {
  const details = marks.map(({ item, wrong, program }) =>
    item && (isTask(item) || wrong?.length) ? { item: writeItem(item), wrong, program } : 0,
  );
  return details.some(Boolean) ? packJson(details) : '';
}

function withDetails(marks: Mark[], packed: string): Mark[] | undefined {
  const details = packed ? unpackJson(packed) : [];
  if (!Array.isArray(details)) return undefined;
  return marks.map((mark, index) => {
    const { item, wrong, program } = details[index] ?? {};
    if (typeof item !== 'string') return mark;
    const answers = texts(wrong).filter((answer) => /^\w{1,12}$/.test(answer));
    return { ...mark, item: readItem(item), wrong: answers, program: asSource(program) };
  });
}

export function writeSummary({ set, title, name, marks, id = '', time = 0, login = '' }: Summary): string {
  const names = [title, name].map((text) => packText(text.slice(0, MOST_CHARACTERS)));
  const whose = [id, time.toString(36), packText(login)];
  return writeFields('summary', [set, ...names, writeMarks(marks), ...whose, writeDetails(marks)]);
}

export function readSummary(written: string): Summary | LinkProblem {
  const read = readFields('summary', written);
  if (typeof read === 'string') return read;
  const { version, fields } = read;
  const [set = '', packedTitle = '', packedName = '', marked = '', id, when = '', packedLogin = ''] = fields;
  const [title, name] = [packedTitle, packedName].map((packed) =>
    unpackText(packed)?.slice(0, MOST_CHARACTERS),
  );
  const marks = readMarks(marked);
  if (!/^[\w-]{1,30}$/.test(set) || title === undefined || name === undefined || !marks) return 'damaged';
  if (version === 1) return fields.length === 4 ? { set, title, name, marks } : 'damaged';
  const [time, login] = [readTime(when), unpackText(packedLogin)];
  const detailed = withDetails(marks, fields[7] ?? '');
  const whole = fields.length === 8 && time !== undefined && login !== undefined && detailed;
  return whole ? { set, title, name, marks: detailed, id, time, login } : 'damaged';
}
