// Reads a variable as a row, a table or a cell, whichever language and container it comes from.
import type { Position } from '../../solver/results.js';
import type { Value } from '../runtime/notes.js';
import { type Call, isUnset, isWritten, type Recording } from './recording.js';

/** A letter, a number or a truth value as such. What has no value yet is `null`. */
function plain(value: Value): Value {
  if (isUnset(value)) return null;
  return isWritten(value) ? (value.as ?? value) : value;
}

export class Tables {
  constructor(
    private readonly recording: Recording,
    private readonly step: Call,
  ) {}

  /** In order. A string counts as its letters. */
  sequence(value: Value | undefined): Value[] | undefined {
    if (typeof value === 'string') return [...value];
    const { kind, items } = this.recording.open(value, this.step) ?? {};
    return kind === 'list' || kind === 'tuple' ? items?.map(plain) : undefined;
  }

  rows(value: Value): Value[][] | undefined {
    const outer = typeof value === 'string' ? undefined : this.sequence(value);
    const rows = outer?.map((row) => (row === null ? [] : this.sequence(row)));
    return rows?.every(Boolean) ? (rows as Value[][]) : undefined;
  }

  /**
   * Row by row, if it has this size. A larger one counts if it is blank outside the corner that begins at
   * `origin`, as `int seen[25][25]` is on a small maze.
   */
  table(value: Value, width: number, height: number, origin: Position): Value[] | undefined {
    const rows = this.rows(value) ?? [];
    const [bottom, right] = [origin.row + height, origin.column + width];
    if (rows.length === height && rows.every((row) => row.length === width)) return rows.flat();
    if (rows.length < bottom || !rows.some((row) => row.length >= right)) return undefined;
    const blank = rows.at(-1)?.at(-1) ?? 0;
    const isInside = (row: number, column: number): boolean =>
      row >= origin.row && column >= origin.column && row < bottom && column < right;
    const isUsedOutside = rows.some((items, row) =>
      items.some((item, column) => (item ?? blank) !== blank && !isInside(row, column)),
    );
    if (isUsedOutside) return undefined;
    const itemAt = (cell: number): Value =>
      rows[origin.row + Math.floor(cell / width)]?.[origin.column + (cell % width)] ?? null;
    return Array.from({ length: width * height }, (_, cell) => itemAt(cell));
  }

  /** Of a pair, a struct or the like that begins with two numbers, or with such a pair. */
  position(value: Value | undefined): Position | undefined {
    const { kind, items = [] } = this.recording.open(value, this.step) ?? {};
    const [row, column] = kind === 'record' ? [items[1], items[3]] : (kind && this.sequence(value)) || [];
    if (typeof row === 'number' && typeof column === 'number') return { row, column };
    return this.recording.open(row, this.step)?.size === 2 && kind === 'tuple'
      ? this.position(row)
      : undefined;
  }
}
