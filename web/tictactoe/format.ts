import { type Grid, makeGrid } from '../board/grid.js';
import type { Format } from '../panel/state/format.js';

export const EMPTY = 'T';

export const format: Format = {
  name: 'tictactoe',
  setCode: 't',
  alphabet: [EMPTY, 'X', 'O'],
  // A cell that a short protocol left out, or that holds an unprintable character, becomes empty.
  write: ({ cells }) => `${cells.map((cell) => (cell.trim() && cell.length < 3 ? cell : EMPTY)).join('')}\n`,
  guessSize: () => ({ width: 3, height: 3 }),
  ending: '',
  textRows: 2,
};

export function boardOf(cells: readonly string[], missing = ''): Grid {
  return makeGrid(3, 3, ({ row, column }) => cells[row * 3 + column] ?? missing);
}
