// Tells whether a variable looks like a part of the puzzle. In doubt, it does not.
import { cellAt, type Grid, indexOf } from '../../board/grid.js';
import type { Position, Sketch } from '../../solver/results.js';
import type { Value } from '../runtime/notes.js';
import type { Drawing } from '../tasks/course.js';
import { type Call, type Recording, stackOf } from './recording.js';
import { Tables } from './tables.js';

/** Nine letters of a 3×3 board, or marks on the input's own board. */
export type Shape = { squares: string[] } | { sketch: Sketch; isOneCell?: true };

export interface Setting {
  recording: Recording;
  /** The input's games. */
  grids: Grid[];
  drawing: Drawing;
  /** The numbers that the program gives the first row and column: 0 or 1. */
  origin: Position;
}

const EMPTY_SQUARE = /^[ ._T-]?$/;
/** A larger number in a grid stands for "not reached". */
const LARGEST_NUMBER = 999;

/** Among several games, the only one whose rows a variable holds at this step. */
function gameAt({ grids, origin }: Setting, step: Call, tables: Tables): Grid | undefined {
  if (grids.length < 2) return grids[0];
  const values = [step.globals, ...stackOf(step).map(({ locals }) => locals)].flatMap(Object.values);
  const lettersOf = (row: Value[]): string => row.filter((item) => typeof item === 'string').join('');
  const held = values.flatMap((value) => [tables.rows(value)?.slice(origin.row).map(lettersOf) ?? []]);
  const isHeld = ({ width, height, cells }: Grid): boolean =>
    held.some((rows) => rows[0]?.length === width && rows.slice(0, height).join('') === cells.join(''));
  const [game, ...others] = grids.filter(isHeld);
  return others.every(({ cells }) => `${cells}` === `${game?.cells}`) ? game : undefined;
}

/** The shapes at one step. */
export class Shapes {
  /** The game that the program is at, if that is known. */
  readonly game?: Grid;
  private readonly tables: Tables;

  constructor(
    private readonly setting: Setting,
    private readonly step: Call,
  ) {
    this.tables = new Tables(setting.recording, step);
    this.game = gameAt(setting, step, this.tables);
  }

  of(value: Value): Shape | undefined {
    const { game } = this;
    return (
      this.squares(value) ??
      (game && (this.grid(value, game) ?? this.cells(value, game) ?? this.oneCell(value, game)))
    );
  }

  /** Whether it has a mark or a number, and none of them on a wall. */
  fits(shape?: Shape): boolean | undefined {
    if (!shape || 'squares' in shape) return shape && true;
    const { marked = [], numbers = [] } = shape.sketch;
    const used = [...marked, ...numbers.flatMap((number, cell) => (number ? cell : []))];
    return used.length ? used.every((cell) => !this.isWall(cell)) : undefined;
  }

  private isWall(cell: number): boolean {
    return this.game?.cells[cell] === this.setting.drawing.wall;
  }

  private squares(value: Value): Shape | undefined {
    const { tables, setting } = this;
    const { marks = '' } = setting.drawing.smallBoard ?? {};
    const squares = tables.table(value, 3, 3, setting.origin) ?? tables.sequence(value);
    const isSquare = (each: Value): each is string =>
      typeof each === 'string' && (EMPTY_SQUARE.test(each) || (each.length === 1 && marks.includes(each)));
    if (!marks || squares?.length !== 9 || !squares.every(isSquare)) return undefined;
    return { squares: squares.map((each) => (EMPTY_SQUARE.test(each) ? '' : each)) };
  }

  private grid(value: Value, { width, height, cells }: Grid): Shape | undefined {
    const items = this.tables.table(value, width, height, this.setting.origin);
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
    const isCopy = items.every(
      (item, cell) => typeof item === 'string' && item.length <= (cells[cell]?.length ?? 0),
    );
    const isShorter = items.every((item, cell) => cells[cell]?.startsWith(`${item}`));
    return isCopy && !isShorter ? { sketch: { marked } } : undefined;
  }

  private cell(item: Value, grid: Grid): number | undefined {
    const { origin } = this.setting;
    const { row = -1, column = -1 } = this.tables.position(item) ?? {};
    const position = { row: row - origin.row, column: column - origin.column };
    const isInside = Math.min(position.row, position.column) >= 0 && cellAt(grid, position) !== undefined;
    return isInside ? indexOf(grid, position) : undefined;
  }

  private oneCell(value: Value, grid: Grid): Shape | undefined {
    const isList = this.setting.recording.open(value, this.step)?.kind === 'list';
    const cell = isList ? undefined : this.cell(value, grid);
    return cell === undefined ? undefined : { sketch: { marked: [cell] }, isOneCell: true };
  }

  private cells(value: Value, grid: Grid): Shape | undefined {
    const { items = [], kind } = this.setting.recording.open(value, this.step) ?? {};
    const keyed = kind === 'map';
    const marked = items.filter((_, index) => !keyed || index % 2 === 0).map((item) => this.cell(item, grid));
    if (!marked.length || !marked.every((cell): cell is number => cell !== undefined && !this.isWall(cell)))
      return undefined;
    // A map's number for the cell, or else how often the cell is there.
    const numbers = grid.cells.map((_, cell) => {
      const count = marked.filter((each) => each === cell).length;
      const stored = keyed && count === 1 ? items[2 * marked.indexOf(cell) + 1] : undefined;
      return typeof stored === 'number' ? stored : count > 1 ? `×${count}` : null;
    });
    return { sketch: { marked: [...new Set(marked)], numbers } };
  }
}
