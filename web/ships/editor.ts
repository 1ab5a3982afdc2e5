import { cellAt, gridOf, withCell } from '../board/grid.js';
import type { Pen } from '../board/pen.js';
import type { Editor, Tool } from '../panel/puzzle.js';
import { drawCell } from './draw.js';
import { HIT, UNKNOWN, WATER } from './format.js';

const NEXT: Record<string, string> = { [UNKNOWN]: HIT, [HIT]: WATER };
const KEYS: Record<string, string> = { x: HIT, o: WATER, '.': UNKNOWN, delete: UNKNOWN, backspace: UNKNOWN };

/** Its picture shows one cell, or four in a square. */
function tool(label: string, paint: Tool['paint'], cells: string[]): Tool {
  const side = Math.sqrt(cells.length);
  const draw = (pen: Pen): void => {
    cells.forEach((cell, index) => {
      drawCell(pen, cell, { row: index >> 1, column: index & 1 });
    });
  };
  return { label, paint, picture: { width: side, height: side, draw } };
}

export const editor: Editor = {
  tools: ({ ships, cycle }) => [
    tool(cycle, (cell) => NEXT[cell] ?? UNKNOWN, [HIT, WATER, UNKNOWN, HIT]),
    tool(ships.hit, () => HIT, [HIT]),
    tool(ships.water, () => WATER, [WATER]),
    tool(ships.unknown, () => UNKNOWN, [UNKNOWN]),
  ],
  typed: (key) => KEYS[key],
  put: withCell,
  cleared: ({ width, height }) => gridOf(width, height, () => UNKNOWN),
  sizes: {
    least: 2,
    most: 16,
    square: false,
    resized: (grid, width, height) => gridOf(width, height, (position) => cellAt(grid, position) ?? UNKNOWN),
  },
};
