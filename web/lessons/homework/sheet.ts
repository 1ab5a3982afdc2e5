// Makes the puzzles of a homework, each with its entry in the answer key.
import type { Grid } from '../../board/grid.js';
import type { Assigned } from '../../judge/tasks/course.js';
import { en, type Messages } from '../../locales/en.js';
import { PUZZLES } from '../../panel/registry.js';
import type { AskOptions } from '../../solver/client.js';
import type { PuzzleName } from '../../solver/results.js';
import { orThrow } from '../../solver/results.js';
import { inputOf, variantFor } from '../sets/deal.js';
import { type BoardItem, type ExerciseSet, type Item, identityOf, isTask, writeItem } from '../sets/set.js';
import { type PrintedPicture, printedPicture } from './printed-picture.js';

export interface Entry {
  puzzle: PuzzleName;
  grid: Grid;
  /** Text, if no grid can hold it, such as a protocol with a foreign letter. */
  question: PrintedPicture | string;
  figure?: PrintedPicture;
  answer(words: Messages): string;
  proof: PrintedPicture[];
}

export interface Sheet {
  /** Empty unless it is one student's variant. */
  student: string;
  entries: (Entry | Assigned)[];
}

const SMALL_CELL_MILLIMETRES = 4;

/** Caches the last homework's puzzles, so that reordering a set or adding a name solves nothing twice. */
export class SheetMaker {
  private readonly entries = new Map<string, Entry>();
  private readonly variants = new Map<string, Item[]>();
  private readonly figures = new Map<PuzzleName, PrintedPicture>();

  known(item: Item): Entry | undefined {
    return this.entries.get(writeItem(item));
  }

  /** The set's own sheet, and then each student's. */
  async *sheets(set: ExerciseSet, students: string[], how: AskOptions): AsyncGenerator<Sheet> {
    const used = new Set<string>();
    for (const student of ['', ...students]) {
      const key = JSON.stringify([student, set.items, identityOf(set).mindsAccents]);
      const items = this.variants.get(key) ?? (student ? await variantFor(set, student, how) : set.items);
      this.variants.set(key, items);
      for (const each of [key, ...items.map(writeItem)]) used.add(each);
      const entries = await Promise.all(
        items.map((item) => (isTask(item) ? item : (this.known(item) ?? this.make(item, how)))),
      );
      if (how.signal.aborted) return;
      yield { student, entries };
    }
    for (const cache of [this.entries, this.variants])
      for (const key of cache.keys()) if (!used.has(key)) cache.delete(key);
  }

  private async make(item: BoardItem, how: AskOptions): Promise<Entry> {
    const [puzzle, material] = [PUZZLES[item.puzzle], PUZZLES[item.puzzle].material];
    const input = await inputOf(item, how);
    const grid = puzzle.boardIn(orThrow(await puzzle.solve(input, { game: 0 }, how)));
    const { answer, proof } = await material.key(input, grid, how);
    if (material.figure && !this.figures.has(item.puzzle))
      this.figures.set(
        item.puzzle,
        printedPicture(await material.figure.picture(how), SMALL_CELL_MILLIMETRES),
      );
    const isText = puzzle.holdsText?.(grid, input) === false;
    const entry = {
      puzzle: item.puzzle,
      grid,
      question: isText ? input : printedPicture(puzzle.scene(grid, en), material.cellMillimetres),
      figure: this.figures.get(item.puzzle),
      answer,
      proof: proof.map((picture) => printedPicture(picture, SMALL_CELL_MILLIMETRES)),
    };
    this.entries.set(writeItem(item), entry);
    return entry;
  }
}
