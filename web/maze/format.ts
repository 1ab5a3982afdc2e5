import { rowsText } from '../board/grid.js';
import type { Format } from '../panel/state/format.js';

export const WALL = '###';
export const FLOOR = '...';
export const START = 'BBB';

/** "11" to "33": a row and a column of Bessie's board. */
export const SQUARES = ['11', '12', '13', '21', '22', '23', '31', '32', '33'];

export const format: Format = {
  name: 'maze',
  setCode: 'm',
  alphabet: [WALL, FLOOR, START, ...['M', 'O'].flatMap((letter) => SQUARES.map((square) => letter + square))],
  write: (grid, style) => `${grid.width}\n${rowsText(grid, style?.separator)}`,
  guessSize(text) {
    const size = Number(/^\s*([1-9]\d?)\s/.exec(text)?.[1]);
    return size ? { width: size, height: size } : undefined;
  },
  ending: '',
  textRows: 9,
};

export function isPaper(cell: string): boolean {
  return /^[MO]/.test(cell);
}
