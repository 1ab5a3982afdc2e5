// Draws marks, a path and numbers over any puzzle's board.
import type { Sketch } from '../solver/results.js';
import { positionOf } from './grid.js';
import { centreOf, type Pen, type Picture } from './pen.js';

export const LAYER_COLOURS = ['#ffc400', '#e0218a', '#00a6a6'];
const LARGEST_DISC = 0.42;

/** On a large board a number needs all of its cell, and a disc would hide the cell's colour. */
function drawNumber(pen: Pen, text: string, centre: ReturnType<typeof centreOf>, radius: number): void {
  const { ink, surface } = pen.colours;
  if (radius > LARGEST_DISC) pen.text(text, centre, text.length > 2 ? 0.48 : 0.66, ink);
  else {
    const corner = centre.map((middle) => middle + 0.48 - radius) as [number, number];
    pen.circle(corner, radius, ink);
    pen.text(text, corner, radius * (text.length > 2 ? 0.95 : 1.35), surface);
  }
}

/** Each further layer has another colour, and lies inside the frames of those before it. */
export function sketched(
  board: Picture,
  { marked = [], path = [], numbers = [] }: Sketch,
  layer = 0,
): Picture {
  const colour = LAYER_COLOURS[layer % LAYER_COLOURS.length] ?? '';
  const inset = 0.03 + 0.12 * (layer % LAYER_COLOURS.length);
  const at = (cell: number): ReturnType<typeof positionOf> => positionOf(board, cell);
  const radius = 0.09 + Math.max(board.width, board.height) / 45;
  const draw = (pen: Pen): void => {
    const { colours } = pen;
    board.draw(pen);
    for (const cell of marked) {
      pen.faded(layer ? 0.55 : 0.35, () => pen.tile(at(cell), colour, inset, 0.1));
      if (!layer) pen.frame(at(cell), colour, 0.05);
    }
    pen.faded(0.7, () => pen.line(path.map(at).map(centreOf), colours.accent, 0.14));
    for (const [cell, number] of numbers.entries())
      if (number !== null) drawNumber(pen, `${number}`, centreOf(at(cell)), radius);
  };
  return { ...board, draw };
}
