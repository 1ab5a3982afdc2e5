// Chooses the puzzles of a set. Seeds and students' names are stored, so they must always give the same
// puzzles.
import { PUZZLES } from '../../panel/registry.js';
import { readBoard } from '../../panel/state/link.js';
import type { Reply } from '../../solver/api.js';
import { type AskOptions, ask } from '../../solver/client.js';
import { facts } from '../../solver/facts.js';
import type { Difficulty, PuzzleName } from '../../solver/results.js';
import { orThrow } from '../../solver/results.js';
import { hashOf } from '../../ui/hash.js';
import { normalised, spellingOf } from '../students/names.js';
import type { Progress } from './progress.js';
import {
  type BoardItem,
  type Exercise,
  type ExerciseSet,
  exercisesOf,
  type Item,
  identityOf,
  isOwn,
  isSeeded,
  isTask,
  readItem,
  type Seeded,
} from './set.js';

export interface Order {
  puzzles: PuzzleName[];
  /** How many exercises of each puzzle. */
  count: number;
  difficulty: Difficulty;
  /** As typed. */
  seed: string;
  /** Use consecutive generator seeds, starting at `seed`. This is what an address without `deal` means. */
  consecutiveSeeds: boolean;
}

/** If the answer is a count, this many puzzles are generated. Each distinct answer has an equal chance. */
const CANDIDATES = 12;

function generate({ puzzle, seed, difficulty }: Seeded, how: AskOptions): Promise<Reply<'generate'>> {
  return ask('generate', [puzzle, { seed, difficulty }], how);
}

export async function inputOf(item: BoardItem, how: AskOptions): Promise<string> {
  if (isOwn(item)) return readBoard(PUZZLES[item.puzzle].format, item.board) ?? '';
  return orThrow(await generate(item, how)).input;
}

/** About one seed in a thousand gives no hard maze. */
async function inputIfAny(item: Seeded, how: AskOptions): Promise<string | undefined> {
  const generated = await generate(item, how);
  return !generated.ok && generated.error.code === 'nothing-generated' ? undefined : orThrow(generated).input;
}

/** Replaces the seeded puzzles with new ones, with no duplicates and with answers as varied as possible. */
async function deal(items: Item[], salt: string, how: AskOptions): Promise<Item[]> {
  const dealt: Item[] = [];
  const [inputs, outputs] = [new Set<string>(), [] as string[]];
  for (const item of items) {
    if (!isSeeded(item)) {
      dealt.push(item);
      continue;
    }
    const wanted = facts.puzzles[item.puzzle].yesOrNo ? 1 : CANDIDATES;
    const candidates: { item: Seeded; input: string; output: string }[] = [];
    for (let draw = 0; candidates.length < wanted; draw++) {
      const drawn = { ...item, seed: hashOf(`${draw} ${item.seed} ${salt}`) };
      const input = await inputIfAny(drawn, how);
      if (!input || inputs.has(input)) continue;
      const { output } = orThrow(await ask('judge', [item.puzzle, input], how));
      candidates.push({ item: drawn, input, output });
    }
    const rank = ({ output }: { output: string }): number =>
      outputs.filter((used) => used === output).length * 2 ** 32 + hashOf(`${output}${item.seed} ${salt}`);
    const best = candidates.reduce((first, second) => (rank(second) < rank(first) ? second : first));
    dealt.push(best.item);
    inputs.add(best.input);
    outputs.push(best.output);
  }
  return dealt;
}

/** The puzzles from consecutive seeds, skipping duplicates. */
async function consecutiveSeeds(
  puzzle: PuzzleName,
  { count, difficulty, seed: first }: Order,
  how: AskOptions,
): Promise<Item[]> {
  const items = new Map<string, Item>();
  for (let seed = Number(first); items.size < count; seed = (seed + 1) % 2 ** 32) {
    const item = { puzzle, difficulty, seed };
    const input = await inputIfAny(item, how);
    if (input) items.set(input, item);
  }
  return [...items.values()];
}

export async function itemsFor(order: Order, how: AskOptions): Promise<Item[]> {
  const { puzzles, count, difficulty, seed } = order;
  const slots = (puzzle: PuzzleName): Item[] =>
    Array.from({ length: count }, (_, index) => ({ puzzle, difficulty, seed: index }));
  const parts = puzzles.map((puzzle) =>
    order.consecutiveSeeds
      ? consecutiveSeeds(puzzle, order, how)
      : deal(slots(puzzle), normalised(seed), how),
  );
  return (await Promise.all(parts)).flat();
}

export async function variantFor(set: ExerciseSet, student: string, how: AskOptions): Promise<Item[]> {
  if (!set.variants) return set.items;
  return deal(set.items, identityOf(set).mindsAccents ? normalised(student) : spellingOf(student), how);
}

/** An exercise as one student has it. A board has its input. */
export interface Dealt extends Exercise {
  input?: string;
}

export async function dealtTo(
  { dealtBy, boards }: Progress,
  set: ExerciseSet,
  how: AskOptions,
): Promise<Dealt[]> {
  const variant = await variantFor(set, dealtBy, how);
  return Promise.all(
    exercisesOf(set).map(async (exercise, index) => {
      const dealt = readItem(boards[exercise.id]?.item ?? '') ?? variant[index] ?? exercise.item;
      const item: Item = { ...dealt, worth: exercise.item.worth };
      return { ...exercise, item, input: isTask(item) ? undefined : await inputOf(item, how) };
    }),
  );
}
