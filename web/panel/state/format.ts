// How a puzzle's board maps to contest text and to a link.

import type { Grid } from '../../board/grid.js';
import type { PuzzleName } from '../../solver/results.js';

export interface Format {
  name: PuzzleName;
  /** Every kind of cell. Links number them in this order, so it never changes. */
  alphabet: readonly string[];
  /** One game as contest text. `heightFirst` is for a size line that has both sides. */
  write(grid: Grid, heightFirst?: boolean): string;
  /** A guess at the board's width / height, so that a panel has its size before the solver is loaded. */
  proportion?(text: string): number;
  /** What follows the last game of a file. */
  ending: string;
  fileName: string;
  /** The height of its text box. */
  textRows: number;
}

export function fileText(format: Format, grid: Grid): string {
  return format.write(grid) + format.ending;
}
