// A set: an ordered list of exercises. docs/formats.md describes its format, which is kept for years.
import * as v from 'valibot';
import {
  type Assigned,
  assignedBy,
  assignedIn,
  idOfTask,
  ownIdOf,
  taskNamed,
} from '../../judge/tasks/course.js';
import { NAMES, PUZZLES } from '../../panel/registry.js';
import { type LinkProblem, readBoard } from '../../panel/state/link.js';
import type { Difficulty, PuzzleName } from '../../solver/results.js';
import { checkOf, hashOf } from '../../ui/hash.js';
import { packJson, packText, unpackJson, unpackText } from '../../ui/packing.js';
import { MOST_CHARACTERS, readFields, writeFields } from './fields.js';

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
export type Item = (BoardItem | Assigned) & {
  /** Its points, if the teacher has set them. */
  worth?: number;
};

export interface ExerciseSet {
  title: string;
  /** In Markdown. */
  instructions?: string;
  evidence: boolean;
  /** Each student gets other puzzles in place of the seeded ones. */
  variants: boolean;
  items: Item[];
  /** It stays when the set is changed, and so does the students' work. Versions 1 and 2 have none. */
  id?: string;
  /** For a set that began in those versions: a check of each exercise that it had, by position. */
  formerly?: string[];
  /** As in those versions, a name with other accents gets other variants. */
  mindsAccents?: boolean;
}

export interface Exercise {
  /** Names it in stored work and in hand-ins, wherever it is moved in the set. */
  id: string;
  item: Item;
  /** Where it stood in versions 1 and 2. For a board that is also its id. */
  position?: number;
}

export const MOST_ITEMS = 100;
export const DIFFICULTIES = ['easy', 'medium', 'hard'] as const;

export const isOwn = (item: Item): item is Own => 'board' in item;
export const isTask = (item: Item): item is Assigned => 'task' in item;
export const isSeeded = (item: Item): item is Seeded => 'seed' in item;

export const MOST_WORTH = 1000;
export const Worth = v.pipe(v.number(), v.minValue(0), v.maxValue(MOST_WORTH));

/** What a set has beyond its list. The worths are by position. */
const Extras = v.object({
  instructions: v.optional(v.string()),
  worths: v.optional(v.array(v.nullable(Worth)), []),
});

/** Names it. A teacher's own task is written whole only in a set. */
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
    const [task, id] = [taskNamed(puzzle, rest), ownIdOf(rest)];
    return id ? assignedBy({ puzzle, id }) : task && { puzzle, task };
  }
  if (kind === 'o') return assignedIn(rest);
  if (kind === 'b') {
    const board = rest.replace('_', '.');
    return readBoard(PUZZLES[puzzle].format, board) === undefined ? undefined : { puzzle, board };
  }
  const difficulty = DIFFICULTIES.find((name) => name[0] === kind);
  const seed = Number.parseInt(rest, 36);
  return difficulty && /^[\da-z]+$/.test(rest) && seed < 2 ** 32 ? { puzzle, difficulty, seed } : undefined;
}

const writeWhole = (item: Item): string =>
  isTask(item) && item.copy ? `${PUZZLES[item.puzzle].format.setCode}o${item.copy}` : writeItem(item);

function writeExtras({ instructions, items }: ExerciseSet): string {
  const worths = items.some(({ worth }) => worth !== undefined) ? items.map(({ worth }) => worth) : undefined;
  return instructions || worths ? packJson({ instructions, worths }) : '';
}

export function writeSet(set: ExerciseSet): string {
  const { title, evidence, variants, items, id, formerly = [], mindsAccents } = set;
  const extras = id && writeExtras(set);
  const flags = ['s', evidence && 'e', variants && 'v', id && mindsAccents && 'a', extras && 'x']
    .filter(Boolean)
    .join('');
  // An empty field more would make three dots, which a word processor turns into one sign.
  const later = id ? [id, formerly.join(''), ...(extras ? [extras] : [])] : [];
  const fields = [flags, packText(title.slice(0, MOST_CHARACTERS)), ...later, ...items.map(writeWhole)];
  // Without an id, this text gives one. So such a set is written just as it always was.
  return writeFields('set', fields, id ? 3 : items.some(isTask) ? 2 : 1);
}

export const isSetId = (text: string): boolean => /^[\da-z]{1,12}$/.test(text);

export const readChecks = (written: string): string[] => written.match(/.{4}/g) ?? [];

export function readSet(written: string): ExerciseSet | LinkProblem {
  const read = readFields('set', written);
  if (typeof read === 'string') return read;
  const [flags = '', packed = '', ...listed] = read.fields;
  const [id, checks = '', more] = read.version < 3 ? [] : listed.splice(0, flags.includes('x') ? 3 : 2);
  const { success, output: extras } = v.safeParse(Extras, more ? unpackJson(more) : {});
  if (!success) return 'damaged';
  const title = unpackText(packed)?.slice(0, MOST_CHARACTERS);
  if (!/^se?v?a?x?$/.test(flags) || title === undefined || listed.length > MOST_ITEMS) return 'damaged';
  const items = listed.flatMap((written, index): Item[] => {
    const [item, worth] = [readItem(written), extras.worths[index] ?? undefined];
    const isOnlyNamed = item && isTask(item) && ownIdOf(item.task) && !item.copy;
    return item && !isOnlyNamed ? [worth === undefined ? item : { ...item, worth }] : [];
  });
  if (items.length < listed.length || (read.version === 3 && !isSetId(id ?? ''))) return 'damaged';
  const set = { title, evidence: flags.includes('e'), variants: flags.includes('v'), items };
  const later = { id, formerly: readChecks(checks), mindsAccents: flags.includes('a') };
  return id ? { ...set, ...later, instructions: extras.instructions } : set;
}

export const idOf = (set: ExerciseSet): string => set.id ?? hashOf(writeSet(set)).toString(36);

/** What a set of version 1 or 2 must be given before it is changed, so that it stays the same set. */
export function identityOf(set: ExerciseSet): Pick<ExerciseSet, 'id' | 'formerly' | 'mindsAccents'> {
  const { id, formerly, mindsAccents, variants, items } = set;
  if (id) return { id, formerly, mindsAccents };
  return { id: idOf(set), formerly: items.map((item) => checkOf(writeItem(item))), mindsAccents: variants };
}

export const isCourse = (id: string): boolean => id.startsWith('practice-');

/** `twins` counts how often the set has had it before. */
export const idOfTaskExercise = (task: Assigned, twins: number): string =>
  idOfTask(task) + (twins ? `-${twins + 1}` : '');

export function exercisesOf(set: ExerciseSet): Exercise[] {
  const unused: (string | undefined)[] = [...(identityOf(set).formerly ?? [])];
  const written = set.items.map(writeItem);
  return set.items.map((item, index) => {
    const found = unused.indexOf(checkOf(writeItem(item)));
    const position = found < 0 ? undefined : found;
    if (found >= 0) unused[found] = undefined;
    const twins = written.slice(0, index).filter((other) => other === written[index]).length;
    const board = position ?? `b${hashOf(`${written[index]} ${twins}`).toString(36)}`;
    return { id: isTask(item) ? idOfTaskExercise(item, twins) : `${board}`, item, position };
  });
}
