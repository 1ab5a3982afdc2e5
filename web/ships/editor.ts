import { cellAt, makeGrid, withCell } from '../board/grid.js';
import type { Pen } from '../board/pen.js';
import type { Editor, Tool } from '../panel/puzzle.js';
import { facts } from '../solver/facts.js';
import { drawCell } from './draw.js';
import { HIT, UNKNOWN, WATER } from './format.js';
import { textsIn } from './locales/index.js';

const NEXT: Record<string, string> = { [UNKNOWN]: HIT, [HIT]: WATER };
const KEYS: Record<string, string> = { x: HIT, o: WATER, '.': UNKNOWN };

/** Its picture shows one cell, or four in a square. */
function tool(label: Tool['label'], paint: Tool['paint'], cells: string[]): Tool {
  const side = Math.sqrt(cells.length);
  const draw = (pen: Pen): void => {
    cells.forEach((cell, index) => {
      drawCell(pen, cell, { row: index >> 1, column: index & 1 });
    });
  };
  return { label, paint, picture: { width: side, height: side, draw } };
}

export const editor: Editor = {
  tools: () => [
    tool(
      (words) => words.cycle,
      (cell) => NEXT[cell] ?? UNKNOWN,
      [HIT, WATER, UNKNOWN, HIT],
    ),
    tool(
      (words) => textsIn(words).hit,
      () => HIT,
      [HIT],
    ),
    tool(
      (words) => textsIn(words).water,
      () => WATER,
      [WATER],
    ),
    tool(
      (words) => textsIn(words).unknown,
      () => UNKNOWN,
      [UNKNOWN],
    ),
  ],
  empty: UNKNOWN,
  typed: (key) => KEYS[key],
  put: withCell,
  cleared: ({ width, height }) => makeGrid(width, height, () => UNKNOWN),
  sizes: {
    ...facts.puzzles.ships.sizes,
    square: false,
    resized: (grid, width, height) =>
      makeGrid(width, height, (position) => cellAt(grid, position) ?? UNKNOWN),
  },
};
