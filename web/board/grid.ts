// A board as the editor sees it: cells of text, row by row. Every change makes a new grid.
import type { Messages } from '../locales/en.js';
import type { Position } from '../solver/results.js';

export interface Grid {
  readonly width: number;
  readonly height: number;
  readonly cells: readonly string[];
}

export function makeGrid(width: number, height: number, cellAt: (position: Position) => string): Grid {
  const cells = Array.from({ length: width * height }, (_, index) => cellAt(positionOf({ width }, index)));
  return { width, height, cells };
}

export function positionOf({ width }: { width: number }, index: number): Position {
  return { row: Math.floor(index / width), column: index % width };
}

export function indexOf({ width }: { width: number }, { row, column }: Position): number {
  return row * width + column;
}

export function placeOf(words: Messages, { row, column }: Position): string {
  return words.place(row + 1, column + 1);
}

export function cellAt(grid: Grid, position: Position): string | undefined {
  return position.column < grid.width ? grid.cells[indexOf(grid, position)] : undefined;
}

export function withCell(grid: Grid, index: number, cell: string): Grid {
  return { ...grid, cells: grid.cells.map((old, at) => (at === index ? cell : old)) };
}

/** One line a row, each with its line end. */
export function rowsText({ width, cells }: Grid, separator = ''): string {
  return cells.map((cell, index) => cell + ((index + 1) % width === 0 ? '\n' : separator)).join('');
}

export function sameGrid(a: Grid, b: Grid): boolean {
  return (
    a.width === b.width &&
    a.cells.length === b.cells.length &&
    a.cells.every((cell, index) => cell === b.cells[index])
  );
}
