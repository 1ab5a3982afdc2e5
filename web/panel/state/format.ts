// How a puzzle's board maps to contest text and to a link.

import type { Grid } from '../../board/grid.js';
import type { GameLocation, PuzzleName } from '../../solver/results.js';

/** How a file writes its games. */
export type Style = Pick<GameLocation, 'heightFirst' | 'separator'>;

export interface Format {
  name: PuzzleName;
  /** A unique letter that identifies the puzzle in stored sets, so it must never change. */
  setCode: string;
  /** Every kind of cell. Links number them in this order, so it never changes. */
  alphabet: readonly string[];
  /** One game as contest text. */
  write(grid: Grid, style?: Style): string;
  /** Guesses the board's size, so that the panel's own is right before the solver has loaded. */
  guessSize?(text: string): { width: number; height: number } | undefined;
  /** What follows the last game of a file. */
  ending: string;
  /** The height of its text box. */
  textRows: number;
}

export function fileText(format: Format, grid: Grid): string {
  return format.write(grid) + format.ending;
}
