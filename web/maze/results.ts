// What the maze calls return. A board is nine characters, row by row: M, O, or a dot.
import type { Position } from '../solver/results.js';

export interface MazeAnswer {
  output: string;
  count: number;
  size: number;
  /** Row by row, three characters each. */
  cells: string[];
}

export interface Boards {
  /** Sorted. */
  boards: string[];
  /** For each board, the squares of a line that reads MOO. */
  lines: number[][];
}

export type Lack = 'papers' | 'm' | 'o' | 'line' | 'order';

export interface WinningBoards extends Boards {
  /** Only when there is no board: what is lacking, and the cells that Bessie can reach. */
  lack?: Lack;
  reachable?: Position[];
  /** Only for the lack `order`: a board with just a MOO, whose papers are all within her reach. */
  moo?: string;
  /** She cannot write all of `moo` without first stepping on one of these papers, which spoil it. */
  spoilers?: Position[];
}

export interface Walk {
  /** The start, then one for each step. */
  visits: (Position & { board: string })[];
  /** Empty unless the last board wins. */
  line: number[];
}

export interface ShortestWalk extends Walk {
  /** N, E, S and W. */
  steps: string;
}
