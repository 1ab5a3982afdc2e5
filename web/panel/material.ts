// A puzzle's teaching material: its statement, its levels, and how it and its answer key are printed.
import type { Grid } from '../board/grid.js';
import type { Picture } from '../board/pen.js';
import type { Messages } from '../locales/en.js';
import type { AskOptions } from '../solver/client.js';

export interface MaterialTexts {
  shortName: string;
  source: string;
  rules: string[];
  input: string;
  output: string;
  limits: string;
  /** How to read the printed board, and what to write. */
  legend: string;
  /** What each board of the course teaches. */
  lessons: string[];
}

/** An entry in the answer key. */
export interface Key {
  answer(words: Messages): string;
  proof: Picture[];
}

export interface Material {
  textsIn(words: Messages): MaterialTexts;
  /**
   * The boards of the course. Progress is stored by index, and the tasks follow, so their number is fixed.
   */
  levels: Grid[];
  /** The side of a cell in a printed question. */
  cellMillimetres: number;
  /** Printed after the rules. */
  figure?: { label(words: Messages): string; picture(how: AskOptions): Promise<Picture> };
  /** The board with pieces on it. Each row has a piece's letter or a dot for each cell. */
  withPieces?(grid: Grid, rows: string[]): Picture;
  /** What a classic mistake would answer, by its name among those of the contest problem. */
  mistakenAnswers?(input: string, how: AskOptions): Promise<Record<string, string>>;
  key(input: string, grid: Grid, how: AskOptions): Promise<Key>;
}
