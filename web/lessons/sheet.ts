// Makes the puzzles of a worksheet, each with its entry in the answer key.
import type { Grid } from '../board/grid.js';
import type { Messages } from '../locales/en.js';
import { PUZZLES } from '../panel/registry.js';
import { type AskOptions, ask } from '../solver/client.js';
import type { PuzzleName } from '../solver/results.js';
import type { Markup } from '../ui/controls.js';
import { readSeed } from './generator.js';
import { type Key, made, PAPERS } from './paper.js';
import type { Settings } from './sheet-settings.js';

export interface SheetPart {
  name: PuzzleName;
  figure?: (words: Messages) => Markup;
  entries: (Key & { grid: Grid })[];
}

/** The puzzles of the seeds from the sheet's on, passing over repeats. */
async function makePart(name: PuzzleName, settings: Settings, how: AskOptions): Promise<SheetPart> {
  const { count, difficulty } = settings;
  const [puzzle, paper] = [PUZZLES[name], PAPERS[name]];
  const entries = new Map<string, SheetPart['entries'][number]>();
  for (let seed = readSeed(settings.seed); entries.size < count; seed = (seed + 1) % 2 ** 32) {
    const { input } = made(await ask('generate', [name, { seed, difficulty }], how));
    const grid = puzzle.boardIn(made(await puzzle.solve(input, { game: 0 }, how)));
    entries.set(input, { grid, ...(await paper.key(input, grid, how)) });
  }
  return { name, figure: await paper.figure?.(how), entries: [...entries.values()] };
}

export function makeSheet(settings: Settings, how: AskOptions): Promise<SheetPart[]> {
  return Promise.all(settings.puzzles.map((name) => makePart(name, settings, how)));
}
