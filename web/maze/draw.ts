// Draws the maze, Bessie's walk, and her 3×3 board.

import type { Scene } from '../board/board.js';
import { type Grid, indexOf, positionOf } from '../board/grid.js';
import { type LegendEntry, SAMPLE } from '../board/legend.js';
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
  /** Drawn on the floor, and on top of everything. */
  under?(pen: Pen): void;
  over?(pen: Pen): void;
  /** For what `under` and `over` draw. */
  legend?: LegendEntry[];
}

function colourOf(pen: Pen, letter: string): string {
  return letter === 'M' ? pen.colours.warm : pen.colours.cool;
}

function drawBessie(pen: Pen, [x, y]: Point, size = 1): void {
  const [hide, patch] = ['#fff', '#22252b'];
  const spot = (across: number, down: number, radius: number, colour: string): void =>
    pen.circle([x + across * size, y + down * size], radius * size, colour);
  for (const side of [-1, 1]) spot(side * 0.31, -0.24, 0.12, '#8a5a2b');
  spot(0, 0, 0.37, patch);
  spot(0, 0, 0.33, hide);
  pen.box(x - 0.25 * size, y + 0.05 * size, 0.5 * size, 0.29 * size, '#f2a9a9', 0.15 * size);
  for (const side of [-1, 1]) {
    spot(side * 0.13, -0.1, 0.055, patch);
    spot(side * 0.1, 0.19, 0.03, patch);
  }
}

/** A small copy of her board, with the letter on the square that it fills. */
function drawPaper(pen: Pen, paper: string, position: Position, ground = pen.colours.surface): void {
  const { colours } = pen;
  const [x, y] = centreOf(position);
  const colour = colourOf(pen, paper.charAt(0));
  pen.tile(position, colour, 0.03, 0.1);
  pen.tile(position, ground, 0.06, 0.08);
  if (pen.labelled) {
    // Off the middle, to leave a corner for How's count.
    pen.text(paper, [x, y + (paper[1] === '3' ? 0.1 : -0.1)], 0.36, colour, 700, 0.82);
    return;
  }
  pen.faded(0.45, () => {
    for (const offset of [-0.147, 0.147]) {
      // Lines, since a thin box can round to no pixels at all.
      const ends = [-0.43, 0.43];
      pen.line(
        ends.map((end) => [x + offset, y + end]),
        colour,
        0.024,
      );
      pen.line(
        ends.map((end) => [x + end, y + offset]),
        colour,
        0.024,
      );
    }
  });
  const [down, across] = [Number(paper[1]) - 2, Number(paper[2]) - 2];
  const at: Point = [x + across * 0.255, y + down * 0.255];
  // M is square and O is round, so that they differ by more than colour.
  pen.box(at[0] - 0.2, at[1] - 0.2, 0.4, 0.4, colour, paper.startsWith('M') ? 0.04 : 0.2);
  pen.text(paper.charAt(0), at, 0.33, colours.surface);
}

export function drawCell(pen: Pen, cell: string, position: Position): void {
  if (cell === WALL) pen.tile(position, pen.colours.solid);
  if (cell === START) drawBessie(pen, centreOf(position));
  if (isPaper(cell)) drawPaper(pen, cell, position);
}

const drawStart = (pen: Pen, at: Position): void => pen.circle(centreOf(at), 0.2, pen.colours.accent);
const drawSpent = (pen: Pen, at: Position, ground = pen.colours.board): void =>
  pen.faded(0.7, () => pen.tile(at, ground));
const drawReached = (pen: Pen, at: Position): void => pen.circle(centreOf(at), 0.08, pen.colours.ink);

/** On a large maze, a cell-sized cow and a thin trail would be lost among the papers. */
function drawWalk(pen: Pen, trail: Position[], mazeSize: number): void {
  const { colours } = pen;
  const points = trail.map(centreOf);
  const size = Math.max(1, mazeSize / 12);
  const bessie = points.at(-1);
  pen.faded(size > 1 ? 0.9 : 0.5, () => {
    if (size > 1) pen.line(points, colours.surface, 0.22 * size);
    pen.line(points, colours.accent, 0.13 * size);
  });
  if (!bessie) return;
  if (size > 1) pen.circle(bessie, 0.52 * size, '#ffd23f');
  if (size > 1) pen.circle(bessie, 0.52 * size, '#22252b', 0.08);
  drawBessie(pen, bessie, size);
}

export function mazeScene(
  grid: Grid,
  words: Messages,
  { trail, board = '', reachable = [], under, over, legend: more = [] }: Marks = {},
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
    for (const position of reachable) drawReached(pen, position);
    under?.(pen);
    cells.forEach((cell, index) => {
      const position = positionOf(grid, index);
      // A paper covers its cell, so it takes the cell's mark.
      const mark = reached.has(index) ? colours.mark : undefined;
      if (cell === START && bessie) drawStart(pen, position);
      else if (isPaper(cell)) drawPaper(pen, cell, position, mark);
      else drawCell(pen, cell, position);
      if (spent(cell)) drawSpent(pen, position, mark);
    });
    if (trail) drawWalk(pen, trail, width);
    over?.(pen);
  };

  const names: Record<string, string> = { [WALL]: say.wall, [START]: say.start };
  const describe = (index: number): string => {
    const cell = cells[index] ?? '';
    const content = isPaper(cell) ? say.paper(cell) : (names[cell] ?? say.floor);
    if (bessie && indexOf(grid, bessie) === index) return `${content}, ${say.bessie}`;
    return reached.has(index) ? `${content}, ${words.marked}` : content;
  };
  const legend = (): LegendEntry[] => {
    const [paper, used] = [cells.find(isPaper), cells.find(spent)];
    const path = [0.1, 0.9].map((x): Point => [x, 0.5]);
    return [
      [say.wall, (pen) => drawCell(pen, WALL, SAMPLE)],
      [say.legend.bessie, (pen) => drawCell(pen, START, SAMPLE)],
      bessie !== undefined && [say.start, (pen) => drawStart(pen, SAMPLE)],
      paper !== undefined && [say.legend.paper(paper), (pen) => drawPaper(pen, paper, SAMPLE)],
      used !== undefined && [
        say.legend.spent,
        (pen) => {
          drawPaper(pen, used, SAMPLE);
          drawSpent(pen, SAMPLE);
        },
      ],
      (trail?.length ?? 0) > 1 && [
        say.legend.walk,
        (pen) => pen.faded(0.5, () => pen.line(path, pen.colours.accent, 0.13)),
      ],
      reachable.length > 0 && [
        say.legend.reachable,
        (pen) => {
          pen.tile(SAMPLE, pen.colours.mark);
          drawReached(pen, SAMPLE);
        },
      ],
      ...more,
    ];
  };
  return { width, height, numbered: true, draw, describe, legend, centre: cells.indexOf(START) };
}

export function boardPicture(board: string, line: number[] = [], latest?: number): Picture {
  const draw = (pen: Pen): void => {
    [...board].forEach((letter, square) => {
      const position = positionOf({ width: 3 }, square);
      const winning = line.includes(square);
      pen.tile(position, winning ? colourOf(pen, letter) : pen.colours.covered, 0.04, 0.15);
      if (square === latest) pen.frame(position, pen.colours.ink, 0.05);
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

export const FACE_DOWN: Picture = {
  width: 1,
  height: 1,
  draw(pen) {
    pen.tile({ row: 0, column: 0 }, pen.colours.covered, 0.02, 0.1);
    pen.text('?', [0.5, 0.5], 0.5, pen.colours.muted);
  },
};

/** Row by row, for reading out. */
export function boardInWords(words: Messages, board: string): string {
  return [0, 3, 6]
    .map((start) =>
      [...board.slice(start, start + 3)].map((letter) => (letter === '.' ? words.empty : letter)).join(' '),
    )
    .join('; ');
}
