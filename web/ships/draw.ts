// Draws the ships grid, fleets on it, and what an explanation marks.

import type { Scene } from '../board/board.js';
import { cellAt, type Grid, indexOf, positionOf } from '../board/grid.js';
import { type LegendEntry, SAMPLE } from '../board/legend.js';
import { centreOf, type Pen, type Picture } from '../board/pen.js';
import type { Messages } from '../locales/en.js';
import type { Position } from '../solver/results.js';
import { HIT, UNKNOWN, WATER } from './format.js';
import { textsIn } from './locales/index.js';
import type { Census, Layout, Piece } from './results.js';

export interface Marks {
  fleet?: Layout;
  /** What a student has drawn over the board. */
  pencil?: Layout;
  census?: Census;
  /** The square being fired at. */
  target?: Position | null;
  /** Squares to highlight. */
  marked?: Position[];
  /** Ships to draw on top of the known hits and water. */
  pieces?: Piece[];
  /** Numbers to draw, keyed by square index. A `strong` one is highlighted. */
  numbers?: Map<number, { value: number; strong?: boolean }>;
  /** What the numbers and the highlighted squares stand for, in the legend. */
  meanings?: { numbers?: string; marked?: string };
  /** These squares are coloured like a chessboard. */
  chequered?: Position[];
}

/** Pale enough for dark letters in both themes. Each ship also has its letter and its outline. */
const SHIP_COLOURS: Record<string, string> = {
  I: '#6cc5e0',
  O: '#f2cf4e',
  T: '#c5a3e8',
  S: '#84cc8a',
  Z: '#f28f86',
  J: '#93aaf0',
  L: '#f5ab5c',
};
const SHIP_INK = '#22252b';
export const SHIP_LETTERS = Object.keys(SHIP_COLOURS);
/** In a student's drawing, a ship square with no ship letter. */
export const ANY_SHIP = '+';

export function drawCell(pen: Pen, cell: string, position: Position): void {
  const { colours } = pen;
  const centre = centreOf(position);
  pen.tile(
    position,
    cell === HIT ? colours.solid : cell === WATER ? colours.water : colours.covered,
    0.035,
    0.14,
  );
  if (cell === HIT) pen.cross(centre, 0.17, colours.surface, 0.1);
  if (cell === WATER) pen.faded(0.6, () => pen.circle(centre, 0.13, colours.cool, 0.05));
}

function drawFleet(pen: Pen, fleet: Layout, { row: top, column: left }: Position, lettered: boolean): void {
  const gap = 0.07;
  fleet.forEach((letters, row) => {
    [...letters].forEach((ship, column) => {
      const colour = ship === ANY_SHIP ? '#f3a6d2' : SHIP_COLOURS[ship];
      if (!colour) return;
      const [x, y] = [left + column + gap, top + row + gap];
      const side = 1 - 2 * gap;
      const [joinsLeft, joinsUp] = [letters[column - 1] === ship, fleet[row - 1]?.[column] === ship];
      pen.box(x, y, side, side, colour, 0.1);
      if (joinsLeft) pen.box(x - 0.25, y, 0.4, side, colour);
      if (joinsUp) pen.box(x, y - 0.25, side, 0.4, colour);
      if (joinsLeft && joinsUp && fleet[row - 1]?.[column - 1] === ship)
        pen.box(x - 0.25, y - 0.25, 0.4, 0.4, colour);
      if (lettered)
        pen.text(ship === ANY_SHIP ? '×' : ship, [left + column + 0.5, top + row + 0.5], 0.5, SHIP_INK);
    });
  });
}

export function layoutOf(grid: Grid, pieces: Piece[]): Layout {
  const rows = Array.from({ length: grid.height }, () => Array<string>(grid.width).fill('.'));
  for (const { ship, squares } of pieces)
    for (const { row, column } of squares) rows[row]?.splice(column, 1, ship);
  return rows.map((row) => row.join(''));
}

function drawChequer(pen: Pen, position: Position, hit: boolean): void {
  const dark = (position.row + position.column) % 2 === 0;
  pen.tile(position, dark ? '#7a5230' : '#f3dfb8', 0.035, 0.14);
  if (hit) pen.cross(centreOf(position), 0.17, dark ? '#fff' : SHIP_INK, 0.1);
}

/** A ship by itself, coloured like a chessboard. */
export function chequeredShape(shape: Layout): Picture {
  const draw = (pen: Pen): void =>
    shape.forEach((letters, row) => {
      [...letters].forEach((letter, column) => {
        if (letter !== '.') drawChequer(pen, { row, column }, false);
      });
    });
  return { width: 4, height: 2, draw };
}

/** The percentage of layouts that cover a square. Never rounded to 0 or 100 if the square is uncertain. */
function percentAt({ count, covering }: Census, index: number): number | undefined {
  const share = count && covering ? (covering[index] ?? 0) / count : undefined;
  if (share === undefined) return undefined;
  return Number.isInteger(share) ? share * 100 : Math.max(1, Math.min(99, Math.round(share * 100)));
}

export function gridPicture(
  grid: Grid,
  { fleet, pencil, census, target, marked = [], pieces, numbers, chequered = [] }: Marks = {},
  size: 'full' | 'printed' | 'thumbnail' = 'full',
): Picture {
  const draw = (pen: Pen): void => {
    const { colours } = pen;
    const placed = pieces && layoutOf(grid, pieces);
    grid.cells.forEach((cell, index) => {
      const position = positionOf(grid, index);
      if (fleet || placed?.[position.row]?.[position.column]?.match(/\w/)) {
        pen.tile(position, colours.water, 0.035, 0.14);
        return;
      }
      drawCell(pen, cell, position);
      const percent = cell === UNKNOWN && census ? percentAt(census, index) : undefined;
      if (percent === undefined) return;
      pen.faded(percent / 170, () => pen.tile(position, colours.heat || '#e8820c', 0.035, 0.14));
      pen.text(`${percent}%`, centreOf(position), 0.33, colours.ink, percent ? 700 : 400);
    });
    if (fleet) drawFleet(pen, fleet, { row: 0, column: 0 }, size !== 'thumbnail');
    if (placed) drawFleet(pen, placed, { row: 0, column: 0 }, size !== 'thumbnail');
    if (pencil) pen.faded(0.85, () => drawFleet(pen, pencil, { row: 0, column: 0 }, true));
    for (const position of chequered) drawChequer(pen, position, cellAt(grid, position) === HIT);
    for (const [index, { value, strong }] of numbers ?? []) {
      const position = positionOf(grid, index);
      if (strong) pen.tile(position, colours.mark, 0.035, 0.14);
      const ink = grid.cells[index] === HIT ? colours.surface : colours.ink;
      if (grid.cells[index] === HIT) pen.tile(position, colours.solid, 0.035, 0.14);
      pen.text(`${value}`, centreOf(position), 0.5, ink, strong ? 700 : 400);
    }
    for (const position of marked) {
      if (size === 'thumbnail') pen.circle(centreOf(position), 0.2, SHIP_INK);
      else pen.frame(position, colours.danger, 0.07, size === 'full');
    }
    if (!target) return;
    pen.circle(centreOf(target), 0.52, colours.surface, 0.2);
    pen.circle(centreOf(target), 0.52, colours.ink, 0.11);
  };
  return { width: grid.width, height: grid.height, numbered: size === 'full', draw };
}

/** Each sample is a board of one square with that mark. */
function legendOf({ cells }: Grid, words: Messages, marks: Marks): LegendEntry[] {
  const say = textsIn(words);
  const { fleet, pencil, pieces, census, target, marked, numbers, chequered, meanings } = marks;
  const entry = (isDrawn: unknown, meaning: string, cell: string, sample?: Marks): LegendEntry =>
    Boolean(isDrawn) && [meaning, gridPicture({ width: 1, height: 1, cells: [cell] }, sample).draw];
  const [number = { value: 1 }] = numbers?.values() ?? [];
  const half = { count: 2, covering: [1] } as Census;
  return [
    entry(!fleet && cells.includes(HIT), say.hit, HIT),
    entry(!fleet && cells.includes(WATER), say.water, WATER),
    entry(!fleet && cells.includes(UNKNOWN), say.unknown, UNKNOWN),
    entry(fleet ?? pencil ?? pieces?.length, say.legend.ship, WATER, { fleet: ['T'] }),
    entry(census?.count, say.legend.share, UNKNOWN, { census: half }),
    entry(numbers?.size, meanings?.numbers ?? say.legend.counted, UNKNOWN, {
      numbers: new Map([[0, number]]),
    }),
    entry(marked?.length, meanings?.marked ?? say.legend.marked, UNKNOWN, { marked: [SAMPLE] }),
    entry(target, say.legend.target, UNKNOWN, { target: SAMPLE }),
    entry(chequered?.length, say.legend.chequered, UNKNOWN, { chequered: [SAMPLE] }),
  ];
}

export function gridScene(grid: Grid, words: Messages, marks: Marks = {}): Scene {
  const say = textsIn(words);
  const names: Record<string, string> = { [HIT]: say.hit, [WATER]: say.water };
  const marked = new Set(
    [marks.target ?? [], marks.marked ?? []].flat().map((position) => indexOf(grid, position)),
  );
  const letters = marks.fleet ?? marks.pencil ?? (marks.pieces && layoutOf(grid, marks.pieces));
  const describe = (index: number): string => {
    const position = positionOf(grid, index);
    const cell = cellAt(grid, position) ?? UNKNOWN;
    const ship = letters?.[position.row]?.[position.column];
    const percent = cell === UNKNOWN && marks.census && !ship ? percentAt(marks.census, index) : undefined;
    return [
      names[cell] ?? say.unknown,
      ship === ANY_SHIP ? say.pencilled : ship !== '.' && ship,
      percent !== undefined && `${percent}%`,
      marks.numbers?.get(index)?.value.toString(),
      marked.has(index) && words.marked,
    ]
      .filter(Boolean)
      .join(', ');
  };
  return { ...gridPicture(grid, marks), describe, legend: () => legendOf(grid, words, marks) };
}

/** The seven shapes, side by side. */
export function fleetPicture(shapes: Layout[]): Picture {
  const widths = shapes.map((shape) => (shape[0]?.length ?? 0) + 1.7);
  const leftOf = (index: number): number => widths.slice(0, index).reduce((sum, width) => sum + width, 0);
  const draw = (pen: Pen): void => {
    shapes.forEach((shape, index) => {
      pen.text(
        shape.join('').replaceAll('.', '').charAt(0),
        [leftOf(index) + 0.45, 1],
        1.15,
        pen.colours.ink,
      );
      drawFleet(pen, shape, { row: 1 - shape.length / 2, column: leftOf(index) + 1 }, false);
    });
  };
  return { width: leftOf(shapes.length), height: 2, draw };
}
