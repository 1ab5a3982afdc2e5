// The steps of the programs in methods/. Work is the positions entered, without those looked up.
import type { Step } from '../solver/results.js';
import type { Count, Game } from './results.js';

/** `squares` is the stack of moves at that moment. */
type Move = Game &
  (
    | { kind: 'start' }
    /** The last of `squares` has just been played. */
    | { kind: 'play'; missedWin: boolean }
    /** This is the protocol: one game. */
    | { kind: 'reached' }
    /** The game has ended too early: none. */
    | { kind: 'over' }
    /** Only `positions`: the table has this position. */
    | { kind: 'lookup'; count: Count }
    /** Every move from here is tried. `positions` now stores the count. */
    | { kind: 'done'; count: Count }
    /** Back from `square`. It adds `count`, of which none is masterly if it missed a win, to give `sum`. */
    | { kind: 'add'; square: number; count: Count; sum: Count }
  );

export type TicTacToeStep = Step<Move>;

declare module '../solver/results.js' {
  interface Steps {
    tictactoe: TicTacToeStep;
  }
}
