// What a student hands in: how each exercise of a set went. docs/formats.md describes the format.
import * as v from 'valibot';
import type { Source } from '../../judge/languages.js';
import { Points, SourceSchema } from '../../judge/state/task-work.js';
import type { LinkProblem } from '../../panel/state/link.js';
import { packJson, packText, unpackJson, unpackText } from '../../ui/packing.js';
import { MOST_CHARACTERS, readFields, readTime, writeFields } from './fields.js';
import { type Item, idOfTaskExercise, isTask, MOST_ITEMS, readItem, Worth, writeItem } from './set.js';

export interface Mark {
  /** The exercise's. */
  id: string;
  /** As it was dealt. A hand-in carries it for a task, and for a board with a wrong answer. */
  item?: Item;
  outcome?: 'solved' | 'shown';
  attempts?: number;
  hints?: number;
  wrong?: string[];
  program?: Source;
  /** Of a task, by the student's own judge. */
  points?: number;
  /** In a hand-in that has been read: what the exercise is worth, if the teacher has set that. */
  worth?: number;
}

export interface HandIn {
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

type Signs = Pick<Mark, 'outcome' | 'attempts' | 'hints'>;

export function writeMarks(marks: Signs[]): string {
  const letters = { solved: 's', shown: 'g', open: 'o' };
  return marks
    .map(
      ({ outcome, attempts = 0, hints = 0 }) =>
        `${letters[outcome ?? 'open']}${Math.min(attempts, 999)}h${Math.min(hints, 9)}`,
    )
    .join('');
}

export function readMarks(written: string): Signs[] | undefined {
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

const Details = v.array(
  v.union([
    v.literal(0),
    v.object({
      id: v.optional(v.pipe(v.string(), v.regex(/^[\w-]{1,40}$/))),
      item: v.optional(v.string()),
      wrong: v.optional(v.array(v.pipe(v.string(), v.regex(/^\w{1,12}$/))), []),
      program: v.optional(SourceSchema),
      points: v.optional(Points),
      worth: v.optional(Worth),
    }),
  ]),
);

/** Only these leave the student's browser: no moves, and no earlier versions. */
function writeDetails(marks: Mark[]): string {
  const details = marks.map(({ id, item, wrong, program, points }) => {
    const worth = item?.worth;
    if (item && isTask(item))
      return { item: writeItem(item), program: program && v.parse(SourceSchema, program), points, worth };
    return item && wrong?.length ? { id, item: writeItem(item), wrong, worth } : { id, worth };
  });
  return packJson(details);
}

/** In versions 1 and 2, a board's id is its position. */
function withDetails(marks: Signs[], packed: string): Mark[] | undefined {
  const { success, output } = v.safeParse(Details, packed ? unpackJson(packed) : []);
  if (!success) return undefined;
  return marks.map((mark, index) => {
    const { id = `${index}`, item: written, worth, ...details } = output[index] || {};
    const item = written && readItem(written);
    // A hand-in may name a teacher's task, but never bring one.
    if (!item || (isTask(item) && item.copy)) return { ...mark, id, worth };
    const twins = output.slice(0, index).filter((other) => other && other.item === written).length;
    return { ...mark, ...details, item, worth, id: isTask(item) ? idOfTaskExercise(item, twins) : id };
  });
}

export function writeHandIn({ set, title, name, marks, id = '', time = 0, login = '' }: HandIn): string {
  const names = [title, name].map((text) => packText(text.slice(0, MOST_CHARACTERS)));
  const whose = [id, time.toString(36), packText(login)];
  return writeFields('summary', [set, ...names, writeMarks(marks), ...whose, writeDetails(marks)]);
}

export function readHandIn(written: string): HandIn | LinkProblem {
  const read = readFields('summary', written);
  if (typeof read === 'string') return read;
  const { version, fields } = read;
  const [set = '', packedTitle = '', packedName = '', marked = '', id, when = '', packedLogin = ''] = fields;
  const [title, name] = [packedTitle, packedName].map((packed) =>
    unpackText(packed)?.slice(0, MOST_CHARACTERS),
  );
  const marks = readMarks(marked);
  if (!/^[\w-]{1,30}$/.test(set) || title === undefined || name === undefined || !marks) return 'damaged';
  const detailed = withDetails(marks, fields[7] ?? '');
  if (version === 1)
    return fields.length === 4 && detailed ? { set, title, name, marks: detailed } : 'damaged';
  const [time, login] = [readTime(when), unpackText(packedLogin)];
  const whole = fields.length === 8 && time !== undefined && login !== undefined && detailed;
  return whole ? { set, title, name, marks: detailed, id, time, login } : 'damaged';
}
