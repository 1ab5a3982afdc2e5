// Draws the maze, Bessie's walk, and her 3×3 board.

import type { Scene } from '../board/board.js';
import { type Grid, indexOf, positionOf } from '../board/grid.js';
import { centreOf, type Pen, type Picture, type Point } from '../board/pen.js';
import type { Messages } from '../locales/en.js';
import type { Position } from '../solver/results.js';
import { isPaper, SQUARES, START, WALL } from './format.js';
import { textsIn } from './locales/index.js';

export interface Marks {
  /** The cells that she has stood on, the present one last. */
  trail?: Position[];
  /** Her board. Papers for its filled squares are drawn faint. */
  board?: string;
  reachable?: Position[];
}

function colourOf(pen: Pen, letter: string): string {
  return letter === 'M' ? pen.colours.warm : pen.colours.cool;
}

function drawBessie(pen: Pen, [x, y]: Point): void {
  const [hide, patch] = ['#fff', '#22252b'];
  for (const side of [-1, 1]) pen.circle([x + side * 0.31, y - 0.24], 0.12, '#8a5a2b');
  pen.circle([x, y], 0.37, patch);
  pen.circle([x, y], 0.33, hide);
  pen.box(x - 0.25, y + 0.05, 0.5, 0.29, '#f2a9a9', 0.15);
  for (const side of [-1, 1]) {
    pen.circle([x + side * 0.13, y - 0.1], 0.055, patch);
    pen.circle([x + side * 0.1, y + 0.19], 0.03, patch);
  }
}

export function drawCell(pen: Pen, cell: string, position: Position): void {
  const [x, y] = centreOf(position);
  if (cell === WALL) pen.tile(position, pen.colours.solid);
  if (cell === START) drawBessie(pen, [x, y]);
  if (!isPaper(cell)) return;
  const colour = colourOf(pen, cell.charAt(0));
  // M is solid and O is outlined, so that they differ by more than colour.
  const solid = cell.startsWith('M');
  const ink = solid ? pen.colours.surface : colour;
  pen.tile(position, colour, 0.05, 0.12);
  if (!solid) pen.tile(position, pen.colours.surface, 0.09, 0.08);
  pen.text(cell.charAt(0), [x, y - 0.17], 0.44, ink);
  pen.text(cell.slice(1), [x, y + 0.21], 0.36, ink);
}

export function mazeScene(
  grid: Grid,
  words: Messages,
  { trail, board = '', reachable = [] }: Marks = {},
): Scene {
  const { width, height, cells } = grid;
  const say = textsIn(words);
  const bessie = trail?.at(-1);
  const reached = new Set(reachable.map((position) => indexOf(grid, position)));
  const spent = (cell: string): boolean =>
    isPaper(cell) && isPaper(board.charAt(SQUARES.indexOf(cell.slice(1))));

  const draw = (pen: Pen): void => {
    const { colours } = pen;
    pen.box(0, 0, width, height, colours.board);
    for (const position of reachable) pen.tile(position, colours.mark);
    for (let edge = 1; edge < width; edge++) {
      pen.line(
        [
          [edge, 0.1],
          [edge, height - 0.1],
        ],
        colours.line,
        0.01,
      );
      pen.line(
        [
          [0.1, edge],
          [width - 0.1, edge],
        ],
        colours.line,
        0.01,
      );
    }
    for (const position of reachable) pen.circle(centreOf(position), 0.08, colours.ink);
    if (trail) pen.faded(0.55, () => pen.line(trail.map(centreOf), colours.accent, 0.18));
    cells.forEach((cell, index) => {
      const position = positionOf(grid, index);
      if (cell === START && bessie) pen.circle(centreOf(position), 0.2, colours.accent);
      else pen.faded(spent(cell) ? 0.35 : 1, () => drawCell(pen, cell, position));
    });
    if (bessie) drawBessie(pen, centreOf(bessie));
  };

  const names: Record<string, string> = { [WALL]: say.wall, [START]: say.start };
  const describe = (index: number): string => {
    const cell = cells[index] ?? '';
    const content = isPaper(cell) ? say.paper(cell) : (names[cell] ?? say.floor);
    if (bessie && indexOf(grid, bessie) === index) return `${content}, ${say.bessie}`;
    return reached.has(index) ? `${content}, ${words.marked}` : content;
  };
  return { width, height, numbered: true, draw, describe };
}

export function boardPicture(board: string, line: number[] = []): Picture {
  const draw = (pen: Pen): void => {
    [...board].forEach((letter, square) => {
      const position = positionOf({ width: 3 }, square);
      const winning = line.includes(square);
      pen.tile(position, winning ? colourOf(pen, letter) : pen.colours.covered, 0.04, 0.15);
      if (letter !== '.')
        pen.text(
          letter,
          centreOf(position),
          0.68,
          winning ? pen.colours.surface : pen.colours.ink,
          winning ? 700 : 400,
        );
    });
  };
  return { width: 3, height: 3, draw };
}

/** Row by row, for reading out. */
export function boardInWords(words: Messages, board: string): string {
  return [0, 3, 6]
    .map((start) =>
      [...board.slice(start, start + 3)].map((letter) => (letter === '.' ? words.empty : letter)).join(' '),
    )
    .join('; ');
}
