// The maze's tools. They keep the border and the one start, so that every edit can be solved.
import { cellAt, type Grid, gridOf, indexOf, positionOf, withCell } from '../board/grid.js';
import type { Pen } from '../board/pen.js';
import type { Editor, Tool } from '../panel/puzzle.js';
import type { Position } from '../solver/results.js';
import { drawCell } from './draw.js';
import { FLOOR, isPaper, SQUARES, START, WALL } from './format.js';

const KEYS: Record<string, string> = {
  '#': WALL,
  w: WALL,
  '.': FLOOR,
  delete: FLOOR,
  backspace: FLOOR,
  b: START,
};

function onBorder(size: number, { row, column }: Position): boolean {
  return Math.min(row, column) === 0 || Math.max(row, column) >= size - 1;
}

function tool(label: string, cell: string): Tool {
  const draw = (pen: Pen): void => {
    pen.box(0, 0, 1, 1, pen.colours.board);
    drawCell(pen, cell, { row: 0, column: 0 });
  };
  return { label, paint: () => cell, picture: { width: 1, height: 1, draw } };
}

function toggle(label: string): Tool {
  const draw = (pen: Pen): void => {
    pen.box(0, 0, 1, 1, pen.colours.board);
    for (const corner of [0, 0.5]) pen.box(corner, corner, 0.5, 0.5, pen.colours.solid);
  };
  return { label, paint: (cell) => (cell === WALL ? FLOOR : WALL), picture: { width: 1, height: 1, draw } };
}

function resized(grid: Grid, size: number): Grid {
  const next = gridOf(size, size, (position) => {
    if (onBorder(size, position)) return WALL;
    return onBorder(grid.width, position) ? FLOOR : (cellAt(grid, position) ?? FLOOR);
  });
  if (next.cells.includes(START)) return next;
  const { row, column } = positionOf(grid, grid.cells.indexOf(START));
  return withCell(
    next,
    indexOf(next, { row: Math.min(row, size - 2), column: Math.min(column, size - 2) }),
    START,
  );
}

export const editor: Editor = {
  tools: ({ maze, cycle }, square) => [
    toggle(cycle),
    tool(maze.wall, WALL),
    tool(maze.floor, FLOOR),
    tool(maze.start, START),
    ...['M', 'O'].map((letter) => tool(letter, letter + SQUARES[square])),
  ],
  option: ({ maze }) => ({ label: maze.square, choices: SQUARES.map((square, index) => [index, square]) }),

  typed(key, cell, square) {
    if (key === 'm' || key === 'o')
      return key.toUpperCase() + (isPaper(cell) ? cell.slice(1) : SQUARES[square]);
    // Digits push in from the right, so that typing "m", "2", "3" gives M23.
    return isPaper(cell) && /^[123]$/.test(key) ? cell.charAt(0) + cell.charAt(2) + key : KEYS[key];
  },

  put(grid, index, cell, { maze }) {
    if (grid.cells[index] === cell) return grid;
    if (onBorder(grid.width, positionOf(grid, index))) return maze.borderStays;
    if (grid.cells[index] === START) return maze.startStays;
    return withCell(cell === START ? withCell(grid, grid.cells.indexOf(START), FLOOR) : grid, index, cell);
  },

  cleared: (grid) =>
    gridOf(grid.width, grid.height, (at) =>
      onBorder(grid.width, at) ? WALL : cellAt(grid, at) === START ? START : FLOOR,
    ),
  sizes: { least: 3, most: 25, square: true, resized },
};
