// Shots at the opponent. Their notation is the number of misses allowed, then two hexadecimal digits for
// each shot: its row and its column.
import { type Grid, indexOf, placeOf, positionOf, withCell } from '../board/grid.js';
import type { Messages } from '../locales/en.js';
import type { Arguments } from '../solver/api.js';
import { facts } from '../solver/facts.js';
import type { Position } from '../solver/results.js';
import { HIT, WATER } from './format.js';
import { textsIn } from './locales/index.js';
import type { Match } from './results.js';

export const NO_SHOTS = `${facts.puzzles.ships.contestMisses}`;

export function shotsIn(notation: string): Position[] {
  return (notation.slice(1).match(/..?/g) ?? []).map(([row = '', column = '']) => ({
    row: Number.parseInt(row, 16),
    column: Number.parseInt(column, 16),
  }));
}

/** The opponent bluffs, since refusing a game that no fleet fits would give an exercise's answer away. */
export function matchOf(text: string, notation: string): Arguments<'playShips'> {
  return [text, shotsIn(notation), { misses: Number(notation[0]), bluff: true }];
}

export function withShot(notation: string, grid: Grid, index: number): string {
  const { row, column } = positionOf(grid, index);
  return (notation || NO_SHOTS) + row.toString(16) + column.toString(16);
}

/** The board with the results of the shots so far, the last shot, and a sentence on the game's status. */
export function standing(
  words: Messages,
  grid: Grid,
  notation: string,
  { hits, status, squaresLeft, missesLeft }: Match,
): { uncovered: Grid; latest: Position[]; sentence: string } {
  const say = textsIn(words);
  const fired = shotsIn(notation).slice(0, hits.length);
  const uncovered = fired.reduce(
    (board, shot, index) => withCell(board, indexOf(board, shot), hits[index] ? HIT : WATER),
    grid,
  );
  const latest = fired.slice(-1);
  const answered = latest[0] ? say.answered(placeOf(words, latest[0]), hits.at(-1) === true) : say.playHelp;
  const sentence = status === 'playing' ? `${answered} ${say.toGo(squaresLeft, missesLeft)}` : say[status];
  return { uncovered, latest, sentence };
}
