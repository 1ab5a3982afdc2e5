// A homework's settings, kept in the page's fragment so that a sheet can be bookmarked and sent.
import { NAMES } from '../../panel/registry.js';
import { randomSeed } from '../generator.js';
import type { Order } from '../sets/deal.js';
import { MOST_CHARACTERS } from '../sets/fields.js';
import { randomId } from '../sets/progress.js';
import {
  DIFFICULTIES,
  type ExerciseSet,
  type Item,
  isSeeded,
  isSetId,
  MOST_ITEMS,
  readChecks,
  readSet,
  writeSet,
} from '../sets/set.js';

/** `items` are those chosen by hand. */
export interface Settings extends Order, ExerciseSet {
  /** If true, generated puzzles come before `items`. False once the list is arranged: `items` is then all. */
  ordered: boolean;
  statements: boolean;
  /** The students who each get a printed variant, one a line. */
  names: string;
  /** The list in the address, if it could not be read. */
  damaged?: string;
}

export const MOST_OF_EACH = 24;

/** The names that `writeSettings` may use. */
export const SETTING_NAMES = [
  ...['puzzles', 'count', 'difficulty', 'seed', 'deal', 'statements'],
  ...['title', 'evidence', 'variants', 'names', 'ordered', 'list'],
  ...['id', 'formerly', 'accents', 'instructions'],
];

const isGeneratorSeed = (seed: string): boolean => /^\s*\d+\s*$/.test(seed) && Number(seed) < 2 ** 32;

export function readSettings(fragment: URLSearchParams): Settings {
  const seed = fragment.get('seed');
  const chosen = fragment.get('puzzles')?.split('.');
  const written = fragment.get('list');
  const list = written ? readSet(written) : undefined;
  const id = fragment.get('id') ?? '';
  return {
    // An address with a seed and no id may be an earlier release's, whose set has been handed out.
    id: isSetId(id) ? id : seed === null ? randomId() : undefined,
    formerly: readChecks(fragment.get('formerly')?.replace(/[^\da-z]/g, '') ?? ''),
    mindsAccents: fragment.has('accents'),
    puzzles: NAMES.filter((name) => chosen?.includes(name) ?? true),
    count: Math.max(1, Math.min(MOST_OF_EACH, Math.floor(Number(fragment.get('count'))) || 3)),
    difficulty: DIFFICULTIES.find((name) => name === fragment.get('difficulty')) ?? 'easy',
    seed: seed ?? randomSeed(),
    consecutiveSeeds: seed !== null && isGeneratorSeed(seed) && !fragment.has('deal'),
    statements: fragment.get('statements') === 'true',
    title: fragment.get('title')?.slice(0, MOST_CHARACTERS) ?? '',
    instructions: fragment.get('instructions') ?? undefined,
    evidence: fragment.get('evidence') !== 'false',
    variants: fragment.get('variants') === 'true',
    names: fragment.get('names') ?? '',
    ordered: fragment.get('ordered') !== 'false',
    items: typeof list === 'object' ? list.items : [],
    damaged: typeof list === 'string' ? (written ?? '') : undefined,
  };
}

export function writeSettings(fragment: URLSearchParams, settings: Settings): void {
  const { puzzles, count, difficulty, seed, statements, title, evidence, variants, names, ordered, items } =
    settings;
  for (const [name, value] of Object.entries({
    puzzles: puzzles.join('.'),
    count,
    difficulty,
    seed,
    statements,
  }))
    fragment.set(name, `${value}`);
  const list = items.length
    ? writeSet({ title: '', evidence: false, variants: false, items, id: '0' })
    : settings.damaged;
  const unusual = {
    deal: isGeneratorSeed(seed) && !settings.consecutiveSeeds,
    title,
    instructions: settings.instructions,
    evidence: !evidence && 'false',
    variants,
    names,
    ordered: !ordered && 'false',
    list,
    id: settings.id,
    formerly: settings.formerly?.join(''),
    accents: settings.mindsAccents,
  };
  for (const [name, value] of Object.entries(unusual)) {
    if (value) fragment.set(name, `${value}`);
    else fragment.delete(name);
  }
}

/** New generator settings replace the generated puzzles, but keep the teacher's own boards and the tasks. */
export function withOrder(settings: Settings, order: Partial<Order>): Settings {
  const consecutiveSeeds = settings.consecutiveSeeds && order.seed === undefined;
  return {
    ...settings,
    ...order,
    consecutiveSeeds,
    ordered: true,
    items: settings.items.filter((item) => !isSeeded(item)),
  };
}

/** Students begin it afresh, and its marks get a table of their own. */
export const asNewHomework = (settings: Settings): Settings => ({
  ...settings,
  id: randomId(),
  formerly: [],
  mindsAccents: false,
});

export function sizeOf({ ordered, puzzles, count, items }: Settings): number {
  return (ordered ? puzzles.length * count : 0) + items.length;
}

/** Returns undefined if the set is full. */
export function withItem(settings: Settings, item: Item): Settings | undefined {
  return sizeOf(settings) < MOST_ITEMS ? { ...settings, items: [...settings.items, item] } : undefined;
}
