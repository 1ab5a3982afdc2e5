import { rowsText } from '../board/grid.js';
import type { Format } from '../panel/state/format.js';

export const UNKNOWN = '.';
export const HIT = 'x';
export const WATER = 'o';

export const format: Format = {
  name: 'ships',
  alphabet: [UNKNOWN, HIT, WATER],
  write(grid, heightFirst) {
    const sides = heightFirst ? [grid.height, grid.width] : [grid.width, grid.height];
    return `${sides.join(' ')}\n${rowsText(grid)}`;
  },
  proportion(text) {
    const [, first, second, row] = /(\d+) +(\d+)\s+(\S+)/.exec(text.slice(0, 200)) ?? [];
    if (!Number(first) || !Number(second)) return 1;
    return row?.length === Number(second) ? Number(second) / Number(first) : Number(first) / Number(second);
  },
  ending: '\n0 0\n',
  fileName: 'ships',
  textRows: 9,
};
