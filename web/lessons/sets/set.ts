// A set: an ordered list of exercises. docs/formats.md describes its format, which is kept for years.
import { type Assigned, taskNamed } from '../../judge/tasks/course.js';
import { NAMES, PUZZLES } from '../../panel/registry.js';
import { type LinkProblem, readBoard } from '../../panel/state/link.js';
import type { Difficulty, PuzzleName } from '../../solver/results.js';
import { hashOf } from '../../ui/hash.js';
import { MOST_CHARACTERS, packText, readFields, unpackText, writeFields } from './fields.js';

export interface Seeded {
  puzzle: PuzzleName;
  difficulty: Difficulty;
  seed: number;
}

/** A teacher's own board, written as in a link. */
export interface Own {
  puzzle: PuzzleName;
  board: string;
}

/** A board to solve by hand. */
export type BoardItem = Seeded | Own;
export type Item = BoardItem | Assigned;

export interface ExerciseSet {
  title: string;
  evidence: boolean;
  /** Each student gets other puzzles in place of the seeded ones. */
  variants: boolean;
  items: Item[];
}

export const MOST_ITEMS = 100;
export const DIFFICULTIES = ['easy', 'medium', 'hard'] as const;

export const isOwn = (item: Item): item is Own => 'board' in item;
export const isTask = (item: Item): item is Assigned => 'task' in item;
export const isSeeded = (item: Item): item is Seeded => 'seed' in item;

export function writeItem(item: Item): string {
  const { setCode } = PUZZLES[item.puzzle].format;
  if (isTask(item)) return `${setCode}t${item.task}`;
  const rest = isOwn(item) ? `b${item.board.replace('.', '_')}` : item.difficulty[0] + item.seed.toString(36);
  return setCode + rest;
}

export function readItem(written: string): Item | undefined {
  const puzzle = NAMES.find((name) => PUZZLES[name].format.setCode === written[0]);
  const [kind, rest] = [written[1], written.slice(2)];
  if (!puzzle) return undefined;
  if (kind === 't') {
    const task = taskNamed(puzzle, rest);
    return task && { puzzle, task };
  }
  if (kind === 'b') {
    const board = rest.replace('_', '.');
    return readBoard(PUZZLES[puzzle].format, board) === undefined ? undefined : { puzzle, board };
  }
  const difficulty = DIFFICULTIES.find((name) => name[0] === kind);
  const seed = Number.parseInt(rest, 36);
  return difficulty && /^[\da-z]+$/.test(rest) && seed < 2 ** 32 ? { puzzle, difficulty, seed } : undefined;
}

export function writeSet({ title, evidence, variants, items }: ExerciseSet): string {
  const flags = `s${evidence ? 'e' : ''}${variants ? 'v' : ''}`;
  const fields = [flags, packText(title.slice(0, MOST_CHARACTERS)), ...items.map(writeItem)];
  // The id comes from this text, so a set that version 1 can hold is written as before.
  return writeFields('set', fields, items.some(isTask) ? 2 : 1);
}

export function readSet(written: string): ExerciseSet | LinkProblem {
  const read = readFields('set', written);
  if (typeof read === 'string') return read;
  const [flags = '', packed = '', ...listed] = read.fields;
  const title = unpackText(packed)?.slice(0, MOST_CHARACTERS);
  if (!/^se?v?$/.test(flags) || title === undefined || listed.length > MOST_ITEMS) return 'damaged';
  const items = listed.flatMap((item) => readItem(item) ?? []);
  if (items.length < listed.length) return 'damaged';
  return { title, evidence: flags.includes('e'), variants: flags.includes('v'), items };
}

/** Names the set in stored progress and in summaries. */
export function idOf(set: ExerciseSet): string {
  return hashOf(writeSet(set)).toString(36);
}
