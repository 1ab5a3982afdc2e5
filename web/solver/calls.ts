// Translates each call of the API into the input and the start of a Call.
import type { Game } from '../tictactoe/results.js';
import type { Arguments, Operation } from './api.js';
import { bytesOf, choice, integer, list, record, refuse, text } from './arguments.js';
import type { Call } from './bindings.js';
import type { GenerateOptions, Input, JudgeOptions, Position, PuzzleName } from './results.js';

export type Start = [input: Input, start: (call: Call) => void];

const PUZZLES: PuzzleName[] = ['tictactoe', 'maze', 'ships'];
const SHIPS_STRIDE = 16;

function puzzleName(puzzle: PuzzleName): PuzzleName {
  return PUZZLES.includes(puzzle) ? puzzle : refuse('puzzle', puzzle, PUZZLES.join(' or '));
}

function inEnglish(options?: JudgeOptions): boolean {
  return choice('lang', record('options', options).lang, ['az', 'en']) === 1;
}

function gameText(game: Game): string {
  const { first, squares } = record('game', game);
  if (first !== 'X' && first !== 'O') refuse('first', first, 'X or O');
  return (
    first +
    list('squares', squares as number[])
      .map((square) => integer('square', square, 0, 8))
      .join('')
  );
}

function shotBytes(shots: Position[]): Uint8Array {
  const coordinate = (name: string, value: number): number => integer(name, value, 0, SHIPS_STRIDE - 1);
  return Uint8Array.from(
    list('shots', shots),
    (shot) => coordinate('row', shot?.row) * SHIPS_STRIDE + coordinate('column', shot?.column),
  );
}

function generate(call: Call, puzzle: PuzzleName, options: GenerateOptions): void {
  const { seed, size, difficulty, answer, mix } = record('options', options);
  if (answer !== undefined && puzzle !== 'ships') refuse('answer', answer, 'none, except for ships');
  const side = (name: 'width' | 'height'): number =>
    size === undefined ? -1 : integer('size', typeof size === 'object' ? size?.[name] : size, 0, 999);
  call.generate(
    puzzleName(puzzle),
    integer('seed', seed as number, 0, 2 ** 32 - 1),
    choice('mix', mix, ['lesson', 'tests']) === 1,
    side('width'),
    side('height'),
    choice('difficulty', difficulty, ['easy', 'medium', 'hard']),
    choice('answer', answer, ['no', 'yes']),
  );
}

export const operations: { [Name in Operation]: (...args: Arguments<Name>) => Start } = {
  judge: (puzzle, input, options) => [input, (call) => call.judge(puzzleName(puzzle), inEnglish(options))],
  check: (puzzle, input, output, options) => [
    input,
    (call) => call.check(puzzleName(puzzle), bytesOf(output, 'output'), inEnglish(options)),
  ],
  generate: (puzzle, options) => ['', (call) => generate(call, puzzle, options)],
  decode: (input) => [input, (call) => call.decode()],

  explainProtocol: (protocol) => [protocol, (call) => call.explainProtocol()],
  masterlyGames: (protocol) => [protocol, (call) => call.masterlyGames()],
  completeGame: (protocol, start, prefer) => [
    protocol,
    (call) =>
      call.completeGame(
        start ? gameText(start) : '',
        choice('prefer', prefer, ['masterly', 'missed-win']) !== 1,
      ),
  ],
  playGame: (game) => ['', (call) => call.playGame(gameText(game))],

  solveMaze: (maze) => [maze, (call) => call.solveMaze()],
  winningBoards: (maze) => [maze, (call) => call.winningBoards()],
  shortestWalk: (maze, board) => [maze, (call) => call.shortestWalk(text('board', board))],
  walkMaze: (maze, steps) => [maze, (call) => call.walkMaze(text('steps', steps))],

  solveShips: (file, options) => [
    file,
    (call) =>
      call.solveShips(
        integer('game', record('options', options).game ?? 0, 0, 2 ** 31 - 1),
        inEnglish(options),
      ),
  ],
  explainShips: (game) => [game, (call) => call.explainShips()],
  countLayouts: (game) => [game, (call) => call.countLayouts()],
  fewestMisses: (game) => [game, (call) => call.fewestMisses()],
  playShips: (game, shots, options) => [
    game,
    (call) =>
      call.playShips(integer('misses', record('options', options).misses ?? 1, 0, 3), shotBytes(shots)),
  ],
  shipShapes: () => ['', (call) => call.shipShapes()],
};
