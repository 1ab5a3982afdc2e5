import type { Format } from '../panel/format.js';
import { rowsText } from '../panel/grid.js';

export const UNKNOWN = '.';
export const HIT = 'x';
export const WATER = 'o';

export const format: Format = {
  name: 'ships',
  alphabet: [UNKNOWN, HIT, WATER],
  write: (grid) => `${grid.width} ${grid.height}\n${rowsText(grid)}`,
  ending: '\n0 0\n',
  fileName: 'ships',
};
