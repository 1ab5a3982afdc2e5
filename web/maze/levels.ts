import { type Grid, makeGrid } from '../board/grid.js';
import { FLOOR, START, WALL } from './format.js';

const SHORT: Record<string, string> = { '#': WALL, '.': FLOOR, B: START };

/** Only the inside of each maze, with a slash between rows. */
const INSIDES = [
  'B . M11 / # # O12 / # # O13',
  'O11 # # / O21 B M31 / # # #',
  'M11 . O12 / . B . / O13 . M33',
  'O11 B M11 / # O12 # / # O13 #',
  'M11 # O22 / . B . / O33 # M21',
  'B M11 O22 / # # O33 / O31 M13 .',
  'M11 B O11 / # # O12 / # # O13',
  'B O11 O12 / # # O13 / # # M11',
  'O12 M11 O13 / O21 B O31 / # # #',
  'O11 # . # M13 / . . O22 . . / . # # M22 # / B # M31 # M11 / . O32 . M33 O31',
];

export const levels: Grid[] = INSIDES.map((inside) => {
  const rows = inside.split(' / ').map((row) => row.split(' '));
  return makeGrid(rows.length + 2, rows.length + 2, ({ row, column }) => {
    const cell = rows[row - 1]?.[column - 1] ?? '#';
    return SHORT[cell] ?? cell;
  });
});
