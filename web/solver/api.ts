import type { Boards, MazeAnswer, ShortestWalk, Walk, WinningBoards } from '../maze/results.js';
import type { Census, FewestMisses, Layout, Match, ShipsAnswer, ShipsExplanation } from '../ships/results.js';
import type { Game, MasterlyGames, ProtocolExplanation, Replay } from '../tictactoe/results.js';
import type {
  Difference,
  Generated,
  GenerateOptions,
  Input,
  Judgement,
  JudgeOptions,
  Position,
  PuzzleName,
  Result,
} from './results.js';

/** Every call is synchronous, and reports bad input in its result instead of throwing. */
export interface Solvers {
  /** Contest input to contest output. */
  judge(puzzle: PuzzleName, input: Input, options?: JudgeOptions): Result<Judgement>;
  /** The first line on which a program's output is wrong, or `null` if it is right. */
  check(
    puzzle: PuzzleName,
    input: Input,
    output: Input,
    options?: JudgeOptions,
  ): Result<{ difference: Difference | null }>;
  generate(puzzle: PuzzleName, options: GenerateOptions): Result<Generated>;
  /** A file's bytes as text, decoded as the readers would. */
  decode(input: Input): Result<{ text: string }>;

  /** The verdict, with the reason for it. */
  explainProtocol(protocol: Input): Result<ProtocolExplanation>;
  masterlyGames(protocol: Input): Result<MasterlyGames>;
  /** The first game to a finished protocol that begins with `start`, of the preferred kind if any is. */
  completeGame(protocol: Input, start?: Game, prefer?: 'masterly' | 'missed-win'): Result<Replay>;
  /** Plays the moves on an empty board, and flags each missed win. */
  playGame(game: Game): Result<Replay>;

  solveMaze(maze: Input): Result<MazeAnswer>;
  winningBoards(maze: Input): Result<WinningBoards>;
  shortestWalk(maze: Input, board: string): Result<ShortestWalk>;
  /** Follows the steps, and lists the winning boards that can still be reached after them. */
  walkMaze(maze: Input, steps: string): Result<Walk & Boards>;

  /** Reads a whole file, and solves one of its games: the first, by default. */
  solveShips(file: Input, options?: JudgeOptions & { game?: number }): Result<ShipsAnswer>;
  explainShips(game: Input): Result<ShipsExplanation>;
  countLayouts(game: Input): Result<Census>;
  fewestMisses(game: Input): Result<FewestMisses>;
  /** Fires the shots at an opponent who wins whenever it can. `misses` is 0 to 3, by default 1. */
  playShips(game: Input, shots: Position[], options?: { misses?: number }): Result<Match>;
  shipShapes(): Result<{ shapes: Layout[] }>;
}

export type Operation = keyof Solvers;
export type Arguments<Name extends Operation> = Parameters<Solvers[Name]>;
export type Reply<Name extends Operation> = ReturnType<Solvers[Name]>;
