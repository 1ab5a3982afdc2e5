// The tic-tac-toe calls: their types, and the checks of their arguments.
import type { Game as BoundGame, MainModule } from '#wasm/solvers.js';
import { choice, integer, list, MOST_MOVES, oneOf, record } from '../solver/arguments.js';
import type { Calls } from '../solver/engine.js';
import type { Input, Result } from '../solver/results.js';
import type { Game, MasterlyGames, ProtocolExplanation, Replay } from './results.js';

export type * from './results.js';
export type * from './steps.js';

interface TicTacToeSolvers {
  /** The verdict, with the reason for it. */
  explainProtocol(protocol: Input): Result<ProtocolExplanation>;
  masterlyGames(protocol: Input): Result<MasterlyGames>;
  /** The first game that begins with `start` and ends in the protocol, of the preferred kind if possible. */
  completeGame(protocol: Input, start?: Game, prefer?: 'masterly' | 'missed-win'): Result<Replay>;
  /** Plays the moves on an empty board, and flags each missed win. */
  playGame(game: Game): Result<Replay>;
}

declare module '../solver/api.js' {
  interface Solvers extends TicTacToeSolvers {}
}

function gameOf(wasm: MainModule, game: Game): BoundGame {
  const { first, squares } = record('game', game);
  return {
    first: wasm.Player[oneOf('first', first, ['X', 'O'])],
    squares: Array.from(list('squares', squares, MOST_MOVES), (square) => integer('square', square, 0, 8)),
  };
}

const calls: Calls<TicTacToeSolvers> = {
  explainProtocol: (protocol) => [protocol, (wasm, call) => wasm.explainProtocol(call)],
  masterlyGames: (protocol) => [protocol, (wasm, call) => wasm.masterlyGames(call)],
  completeGame: (protocol, start, prefer) => [
    protocol,
    (wasm, call) => {
      const game = start == null ? undefined : gameOf(wasm, start);
      const missWin = choice('prefer', prefer, ['masterly', 'missed-win']) === 'missed-win';
      wasm.completeGame(call, game, missWin ? wasm.Prefer.missedWin : wasm.Prefer.masterly);
    },
  ],
  playGame: (game) => ['', (wasm, call) => wasm.playGame(call, gameOf(wasm, game))],
};

export default calls;
