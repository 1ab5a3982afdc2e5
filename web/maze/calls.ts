// The maze calls: their types, and the checks of their arguments.
import { optionsOf, text } from '../solver/arguments.js';
import type { Calls } from '../solver/engine.js';
import type { Input, Result } from '../solver/results.js';
import type { Boards, MazeAnswer, ShortestWalk, Walk, WinningBoards } from './results.js';

export type * from './results.js';
export type * from './steps.js';

interface MazeSolvers {
  solveMaze(maze: Input): Result<MazeAnswer>;
  winningBoards(maze: Input): Result<WinningBoards>;
  /** The shortest of the walks to this board that begin with the steps `after`. */
  shortestWalk(maze: Input, board: string, options?: { after?: string }): Result<ShortestWalk>;
  /** Follows the steps, and lists the winning boards that can still be reached after them. */
  walkMaze(maze: Input, steps: string): Result<Walk & Boards>;
}

declare module '../solver/api.js' {
  interface Solvers extends MazeSolvers {}
}

/** Over 20 times what any board needs. There is a limit because the reply lists every step. */
const MOST_STEPS = 100_000;
/** An invalid board up to this length is passed on, so that the solver's error can quote it. */
const LONGEST_QUOTED = 40;

const calls: Calls<MazeSolvers> = {
  solveMaze: (maze) => [maze, (wasm, call) => wasm.solveMaze(call)],
  winningBoards: (maze) => [maze, (wasm, call) => wasm.winningBoards(call)],
  shortestWalk: (maze, board, options) => [
    maze,
    (wasm, call) =>
      wasm.shortestWalk(
        call,
        text('board', board, LONGEST_QUOTED),
        text('after', optionsOf(options, ['after']).after ?? '', MOST_STEPS),
      ),
  ],
  walkMaze: (maze, steps) => [maze, (wasm, call) => wasm.walkMaze(call, text('steps', steps, MOST_STEPS))],
};

export default calls;
