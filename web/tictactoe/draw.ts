// Draws the 3×3 board, and what an explanation marks on it.

import type { Scene } from '../board/board.js';
import { type Grid, positionOf } from '../board/grid.js';
import type { LegendEntry } from '../board/legend.js';
import { centreOf, type Pen, type Picture, type Point } from '../board/pen.js';
import type { Messages } from '../locales/en.js';
import type { Position } from '../solver/results.js';
import { EMPTY } from './format.js';
import { textsIn } from './locales/index.js';

export interface Marks {
  /** Squares of a winning line. */
  line?: number[];
  /** Squares that show why the protocol is invalid. */
  flawed?: number[];
  /** Moves that a search does not try. */
  skipped?: number[];
  /** Squares on which a symbol wins at once. */
  wins?: { symbol: string; wins: number[] }[];
  latest?: number;
  /** The position that a replay is heading for, drawn faint. */
  goal?: Grid;
  /** The order in which the squares were played. */
  order?: number[];
}

function at(square: number): Position {
  return positionOf({ width: 3 }, square);
}

export function drawSymbol(pen: Pen, symbol: string, centre: Point, size = 1): void {
  if (symbol === 'X') pen.cross(centre, 0.22 * size, pen.colours.warm, 0.11 * size);
  else if (symbol === 'O') pen.circle(centre, 0.25 * size, pen.colours.cool, 0.11 * size);
  else if (symbol !== EMPTY) pen.text(symbol.trim() || '?', centre, 0.5, pen.colours.ink, 400);
}

export function boardPicture(
  { cells }: Grid,
  { line = [], flawed = [], skipped = [], wins = [], latest, goal, order = [] }: Marks = {},
): Picture {
  const draw = (pen: Pen): void => {
    const { colours } = pen;
    for (const [square, cell] of cells.entries()) {
      const position = at(square);
      const [x, y] = centreOf(position);
      pen.tile(position, line.includes(square) ? colours.mark : colours.board, 0.025, 0.1);
      if (line.includes(square)) pen.frame(position, colours.ink, 0.025);
      else pen.frame(position, colours.line, 0.018);
      if (square === latest) pen.frame(position, colours.ink, 0.045);
      if ([...flawed, ...skipped].includes(square)) pen.frame(position, colours.danger, 0.04, true);
      if (order.includes(square))
        pen.text(`${order.indexOf(square) + 1}`, [x - 0.34, y - 0.32], 0.22, colours.muted);

      const winners = wins.filter((mover) => mover.wins.includes(square));
      drawSymbol(pen, cell, [x, y]);
      if (cell === EMPTY && !winners.length)
        pen.faded(0.3, () => drawSymbol(pen, goal?.cells[square] ?? EMPTY, [x, y]));
      if (!winners.length) continue;
      pen.text('★', cell === EMPTY ? [x, y + 0.22] : [x + 0.33, y - 0.32], 0.24, colours.accent);
      if (cell !== EMPTY) continue;
      pen.frame(position, colours.accent, 0.04, true);
      winners.forEach(({ symbol }, index) => {
        drawSymbol(pen, symbol, [x + (index - (winners.length - 1) / 2) * 0.36, y - 0.1], 0.45);
      });
    }
  };
  return { width: 3, height: 3, draw };
}

/** Each sample is a board of one square with that mark. */
function legendOf({ cells }: Grid, words: Messages, marks: Marks): LegendEntry[] {
  const say = textsIn(words).legend;
  const square = (cell: string): Grid => ({ width: 1, height: 1, cells: [cell] });
  const entry = (isDrawn: unknown, meaning: string, cell: string, sample?: Marks): LegendEntry =>
    Boolean(isDrawn) && [meaning, boardPicture(square(cell), sample).draw];
  const winner = marks.wins?.find(({ wins }) => wins.length);
  const toCome = marks.goal?.cells.find((cell, index) => cell !== EMPTY && cells[index] === EMPTY);
  return [
    entry(marks.order?.length, say.order, 'X', { order: [0] }),
    entry(marks.latest !== undefined, say.latest, EMPTY, { latest: 0 }),
    entry(toCome, say.toCome, EMPTY, { goal: square(toCome ?? EMPTY) }),
    entry(winner, say.wins, EMPTY, { wins: [{ symbol: winner?.symbol ?? '', wins: [0] }] }),
    entry(marks.skipped?.length, say.skipped, EMPTY, { skipped: [0] }),
    entry(marks.line?.length, say.line, EMPTY, { line: [0] }),
    entry(marks.flawed?.length, say.flawed, EMPTY, { flawed: [0] }),
  ];
}

export function boardScene(grid: Grid, words: Messages, marks: Marks = {}): Scene {
  const say = textsIn(words);
  const goal = (square: number): string => marks.goal?.cells[square] || EMPTY;
  const describe = (square: number): string =>
    [
      grid.cells[square] === EMPTY ? words.empty : grid.cells[square] || '?',
      grid.cells[square] === EMPTY && goal(square) !== EMPTY && say.toCome(goal(square)),
      marks.line?.includes(square) && say.inLine,
      marks.flawed?.includes(square) && words.marked,
      marks.skipped?.includes(square) && say.how.isSkipped,
      ...(marks.wins ?? []).map(({ symbol, wins }) => wins.includes(square) && say.winsHere(symbol)),
    ]
      .filter(Boolean)
      .join(', ');
  return { ...boardPicture(grid, marks), describe, legend: () => legendOf(grid, words, marks) };
}
