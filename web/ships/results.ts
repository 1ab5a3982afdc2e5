// What the ships calls return.
import type { Position } from '../solver/results.js';

export type Verdict = 'yes' | 'no' | 'impossible';

/** Row strings: a ship's letter, or a dot for water. */
export type Layout = string[];

export interface ShipsAnswer {
  /** Of this game alone. */
  output: string;
  verdict: Verdict;
  games: number;
  /** From 0. */
  game: number;
  /** The lines of the input that hold this game. */
  firstLine: number;
  lastLine: number;
  width: number;
  height: number;
  /** Row by row: `x`, `o` or `.`. */
  cells: string[];
}

export interface Obstacle {
  kind: 'too-many-hits' | 'too-little-room' | 'ship-fits-nowhere' | 'hit-uncoverable' | 'no-arrangement';
  ship?: string;
  /** The hits in question, or the room that there is. */
  squares: Position[];
}

export interface ShipsExplanation {
  verdict: Verdict;
  /** For yes, all of them. For no, a set that cannot be won, but could be without any one. */
  layouts: Layout[];
  /** The plan for yes, fired in order until a miss. `ifMiss` is the layout that a miss leaves. */
  shots: (Position & { ifMiss?: number })[];
  /** The squares on which `layouts` differ, and which of them have water there. */
  disputed: (Position & { ifMiss: number[] })[];
  /** Only for impossible. */
  reason?: Obstacle;
}

export interface Census {
  /** `null` if there are more than `limit`. */
  count: number | null;
  /** Row by row, how many layouts cover each square. */
  covering: number[] | null;
  limit: number;
}

export interface FewestMisses {
  /** `null` if three will not do, or no fleet fits. */
  misses: 0 | 1 | 2 | 3 | null;
}

export interface Match {
  status: 'playing' | 'won' | 'lost';
  /** The opponent's answer to each shot. */
  hits: boolean[];
  missesLeft: number;
  squaresLeft: number;
  /** A shot that keeps the win certain, if there is one. */
  hint: Position | null;
}
