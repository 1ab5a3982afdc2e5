// Makes the puzzles of a worksheet, each with its entry in the answer key.
import type { Grid } from '../board/grid.js';
import type { Messages } from '../locales/en.js';
import { PUZZLES } from '../panel/registry.js';
import type { AskOptions } from '../solver/client.js';
import type { PuzzleName } from '../solver/results.js';
import type { Markup } from '../ui/controls.js';
import { inputOf, variantFor } from './deal.js';
import { type Key, made, PAPERS } from './paper.js';
import { type ExerciseSet, type Item, writeItem } from './set.js';

export interface Entry extends Key {
  puzzle: PuzzleName;
  grid: Grid;
  figure?: (words: Messages) => Markup;
}

export interface Sheet {
  /** Empty unless it is one student's variant. */
  student: string;
  entries: Entry[];
}

/** It keeps the entries that it has made, so that arranging a set solves nothing again. */
export class SheetMaker {
  private readonly entries = new Map<string, Entry>();

  known(item: Item): Entry | undefined {
    return this.entries.get(writeItem(item));
  }

  async sheetFor(set: ExerciseSet, student: string, how: AskOptions): Promise<Sheet> {
    const items = student ? await variantFor(set, student, how) : set.items;
    return {
      student,
      entries: await Promise.all(items.map((item) => this.known(item) ?? this.make(item, how))),
    };
  }

  private async make(item: Item, how: AskOptions): Promise<Entry> {
    const [puzzle, paper] = [PUZZLES[item.puzzle], PAPERS[item.puzzle]];
    const input = await inputOf(item, how);
    const grid = puzzle.boardIn(made(await puzzle.solve(input, { game: 0 }, how)));
    const entry = {
      puzzle: item.puzzle,
      grid,
      figure: await paper.figure?.(how),
      ...(await paper.key(input, grid, how)),
    };
    this.entries.set(writeItem(item), entry);
    return entry;
  }
}
