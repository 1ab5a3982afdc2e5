// Tells whether a variable looks like a part of the puzzle. In doubt, it does not.
import { cellAt, type Grid, indexOf } from '../../board/grid.js';
import type { Sketch } from '../../solver/results.js';
import type { Drawing } from '../tasks/course.js';
import type { Call, Recording, Value } from './recording.js';

/** Nine letters of a 3×3 board, or marks on the input's own board. */
export type Shape = { squares: string[] } | { sketch: Sketch };

export interface Setting {
  recording: Recording;
  grid: Grid;
  drawing: Drawing;
}

const EMPTY_SQUARE = /^[ ._T-]?$/;
/** A larger number in a grid stands for "not reached". */
const LARGEST_NUMBER = 999;

class Reader {
  constructor(
    private readonly setting: Setting,
    private readonly step: Call,
  ) {}

  /** In order. A string counts as its letters. */
  sequence(value: Value | undefined): Value[] | undefined {
    if (typeof value === 'string') return [...value];
    const collection = this.setting.recording.open(value, this.step);
    return collection && ['list', 'tuple'].includes(collection.type) ? collection.items : undefined;
  }

  /** Row by row, if it has this size. */
  table(value: Value, width: number, height: number): Value[] | undefined {
    const rows =
      typeof value === 'string' ? undefined : this.sequence(value)?.map((row) => this.sequence(row));
    return rows?.length === height && rows.every((row) => row?.length === width)
      ? (rows as Value[][]).flat()
      : undefined;
  }

  squares(value: Value): Shape | undefined {
    const { marks = '' } = this.setting.drawing.smallBoard ?? {};
    const squares = this.table(value, 3, 3) ?? this.sequence(value);
    const isSquare = (each: Value): each is string =>
      typeof each === 'string' && (EMPTY_SQUARE.test(each) || (each.length === 1 && marks.includes(each)));
    if (!marks || squares?.length !== 9 || !squares.every(isSquare)) return undefined;
    return { squares: squares.map((each) => (EMPTY_SQUARE.test(each) ? '' : each)) };
  }

  grid(value: Value): Shape | undefined {
    const { width, height, cells } = this.setting.grid;
    const items = this.table(value, width, height);
    if (!items) return undefined;
    const where = (wanted: (item: Value, cell: number) => boolean): number[] =>
      [...items.keys()].filter((cell) => wanted(items[cell] ?? null, cell));
    if (items.every((item) => typeof item === 'boolean' || item === 0 || item === 1))
      return { sketch: { marked: where(Boolean) } };
    if (items.every((item) => typeof item === 'number' || item === null)) {
      const numbers = items.map((item) =>
        item !== null && item >= 0 && item <= LARGEST_NUMBER ? item : null,
      );
      return { sketch: { numbers } };
    }
    // A copy of the input shows only what has been written over it.
    const marked = where((item, cell) => item !== cells[cell]);
    return items.every((item) => typeof item === 'string') && marked.length
      ? { sketch: { marked } }
      : undefined;
  }

  cell(item: Value): number | undefined {
    const { grid, drawing } = this.setting;
    const [row, column] = this.sequence(item) ?? [];
    if (typeof row !== 'number' || typeof column !== 'number' || row < 0 || column < 0) return undefined;
    const content = cellAt(grid, { row, column });
    return content === undefined || content === drawing.wall ? undefined : indexOf(grid, { row, column });
  }

  cells(value: Value): Shape | undefined {
    const { items = [], keyed } = this.setting.recording.open(value, this.step) ?? {};
    const marked = items.filter((_, index) => !keyed || index % 2 === 0).map((item) => this.cell(item));
    if (!marked.length || !marked.every((cell) => cell !== undefined)) return undefined;
    // A dict's number for the cell, or else how often the cell is there.
    const numbers = this.setting.grid.cells.map((_, cell) => {
      const count = marked.filter((each) => each === cell).length;
      const stored = keyed && count === 1 ? items[2 * marked.indexOf(cell) + 1] : undefined;
      return typeof stored === 'number' ? stored : count > 1 ? `×${count}` : null;
    });
    return { sketch: { marked: [...new Set(marked)], numbers } };
  }
}

export function shapeOf(setting: Setting, value: Value, step: Call): Shape | undefined {
  const reader = new Reader(setting, step);
  return reader.squares(value) ?? reader.grid(value) ?? reader.cells(value);
}

/** Steps between two looks, for choosing what to draw. */
const MOST_LOOKS = 150;

/**
 * The names to draw at first: each changes during the run, and once it has a shape it has one whenever it is
 * not empty. So a table of directions, or a ship's outline that is turned, is not taken for cells.
 */
export function usuallyDrawn(setting: Setting): Set<string> {
  const { recording } = setting;
  const stride = Math.ceil(recording.steps.length / MOST_LOOKS);
  const shapes = new Map<string, Set<string>>();
  const doubtful = new Set<string>();
  for (const step of recording.steps.filter((_, index, all) => (all.length - 1 - index) % stride === 0))
    for (const [name, value] of Object.entries({ ...step.globals, ...step.locals })) {
      const shape = shapeOf(setting, value, step);
      if (shape) shapes.set(name, (shapes.get(name) ?? new Set()).add(JSON.stringify(shape)));
      else if (shapes.has(name) && recording.open(value, step)?.size !== 0) doubtful.add(name);
    }
  const isBoard = (seen: Set<string>): boolean => [...seen].some((shape) => shape.includes('squares'));
  const chosen = [...shapes].filter(
    ([name, seen]) => !doubtful.has(name) && (seen.size > 1 || isBoard(seen)),
  );
  return new Set(chosen.map(([name]) => name));
}
