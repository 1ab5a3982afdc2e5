// The ships calls: their types, and the checks of their arguments.
import {
  choice,
  gameIndex,
  integer,
  language,
  list,
  MOST_MOVES,
  optionsOf,
  text,
} from '../solver/arguments.js';
import type { Calls } from '../solver/engine.js';
import { facts } from '../solver/facts.js';
import type { Input, JudgeOptions, Position, Result } from '../solver/results.js';
import type { Census, FewestMisses, Layout, Match, ShipsAnswer, ShipsExplanation } from './results.js';

export type * from './results.js';
export type * from './steps.js';

interface ShipsSolvers {
  /** Reads a whole file, and solves one of its games: the first, by default. */
  solveShips(file: Input, options?: Pick<JudgeOptions, 'lang'> & { game?: number }): Result<ShipsAnswer>;
  explainShips(game: Input): Result<ShipsExplanation>;
  countLayouts(game: Input): Result<Census>;
  /** `most` is 1 to 1,000, by default 100. If there are more, which of them are given may change. */
  listLayouts(game: Input, options?: { most?: number }): Result<{ layouts: Layout[]; complete: boolean }>;
  /**
   * Returns the drawings (up to 1,000) that are valid layouts of the game, without duplicates, and whether
   * one miss is enough to tell them apart. In a drawing, any character but a dot is part of a ship.
   */
  checkLayouts(game: Input, drawings: Layout[]): Result<{ layouts: Layout[]; winnable: boolean }>;
  fewestMisses(game: Input): Result<FewestMisses>;
  /**
   * Fires the shots at an opponent who wins whenever it can. `misses` is 0 to 3, by default 1. A game that no
   * fleet fits is refused, unless `bluff` is set: then every shot misses.
   */
  playShips(game: Input, shots: Position[], options?: { misses?: number; bluff?: boolean }): Result<Match>;
  shipShapes(): Result<{ shapes: Layout[] }>;
}

declare module '../solver/api.js' {
  interface Solvers extends ShipsSolvers {}
}

const { sizes, contestMisses, mostMisses } = facts.puzzles.ships;
const MOST_LAYOUTS = 1000;

function targetOf(shot: Position | undefined): Position {
  const coordinate = (name: keyof Position): number => integer(name, shot?.[name], 0, sizes.most - 1);
  return { row: coordinate('row'), column: coordinate('column') };
}

/** The drawing as one string, padded to the size of the largest grid. */
function squaresOf(drawing: Layout): string {
  const rows = Array.from(list('drawing', drawing, sizes.most), (row) => text('row', row, sizes.most));
  const padded = rows.map((row) => row.replace(/[^.]/g, 'x').padEnd(sizes.most, '.'));
  return padded.join('').padEnd(sizes.most ** 2, '.');
}

const calls: Calls<ShipsSolvers> = {
  solveShips: (file, options) => [
    file,
    (wasm, call) => {
      const { game, lang } = optionsOf(options, ['game']);
      wasm.solveShips(call, { game: gameIndex(game), language: wasm.Language[language(lang)] });
    },
  ],
  explainShips: (game) => [game, (wasm, call) => wasm.explainShips(call)],
  countLayouts: (game) => [game, (wasm, call) => wasm.countLayouts(call)],
  listLayouts: (game, options) => [
    game,
    (wasm, call) =>
      wasm.listLayouts(call, integer('most', optionsOf(options, ['most']).most ?? 100, 1, MOST_LAYOUTS)),
  ],
  checkLayouts: (game, drawings) => [
    game,
    (wasm, call) =>
      wasm.checkLayouts(call, Array.from(list('drawings', drawings, MOST_LAYOUTS), squaresOf).join('')),
  ],
  fewestMisses: (game) => [game, (wasm, call) => wasm.fewestMisses(call)],
  playShips: (game, shots, options) => [
    game,
    (wasm, call) => {
      const given = optionsOf(options, ['misses', 'bluff']);
      const misses = integer('misses', given.misses ?? contestMisses, 0, mostMisses);
      const bluff = choice('bluff', given.bluff, [true, false]) ?? false;
      wasm.playShips(call, misses, Array.from(list('shots', shots, MOST_MOVES), targetOf), bluff);
    },
  ],
  shipShapes: () => ['', (wasm, call) => wasm.shipShapes(call)],
};

export default calls;
