import { withCell } from '../board/grid.js';
import type { Pen } from '../board/pen.js';
import type { Editor, Tool } from '../panel/puzzle.js';
import { drawSymbol } from './draw.js';
import { boardOf, EMPTY } from './format.js';
import { textsIn } from './locales/index.js';

const NEXT: Record<string, string> = { X: 'O', O: EMPTY };
const KEYS: Record<string, string> = { x: 'X', o: 'O', 0: 'O', t: EMPTY };

function tool(label: Tool['label'], paint: Tool['paint'], mark: (pen: Pen) => void): Tool {
  const draw = (pen: Pen): void => {
    pen.box(0, 0, 1, 1, pen.colours.board, 0.15);
    mark(pen);
  };
  return { label, paint, picture: { width: 1, height: 1, draw } };
}

export const editor: Editor = {
  tools: () => [
    tool(
      (words) => words.cycle,
      (cell) => NEXT[cell] ?? 'X',
      (pen) => {
        drawSymbol(pen, 'X', [0.3, 0.3], 0.65);
        drawSymbol(pen, 'O', [0.7, 0.7], 0.65);
      },
    ),
    ...['X', 'O', EMPTY].map((symbol) =>
      tool(
        (words) => (symbol === EMPTY ? textsIn(words).erase : symbol),
        () => symbol,
        (pen) => drawSymbol(pen, symbol, [0.5, 0.5], 1.2),
      ),
    ),
  ],
  empty: EMPTY,
  typed: (key) => KEYS[key],
  put: withCell,
  cleared: () => boardOf([], EMPTY),
};
