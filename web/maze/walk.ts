// One moment of a walk, as the views show it.
import { labelledFigure } from '../board/figure.js';
import { cellAt, indexOf } from '../board/grid.js';
import type { Context, Presentation } from '../panel/puzzle.js';
import type { Icon } from '../ui/controls.js';
import { boardInWords, boardPicture, mazeScene } from './draw.js';
import { isPaper, SQUARES } from './format.js';
import { textsIn } from './locales/index.js';
import type { MazeAnswer, Walk } from './results.js';

export const DIRECTIONS = [
  { name: 'W', icon: 'left', key: 'arrowleft', row: 0, column: -1 },
  { name: 'N', icon: 'up', key: 'arrowup', row: -1, column: 0 },
  { name: 'S', icon: 'down', key: 'arrowdown', row: 1, column: 0 },
  { name: 'E', icon: 'right', key: 'arrowright', row: 0, column: 1 },
] as const satisfies { icon: Icon; [field: string]: unknown }[];

/** The maze after `step` steps of a walk, with a sentence about the last of them. */
export function frameAt(
  { words, grid }: Context<MazeAnswer>,
  { visits, line }: Walk,
  step: number,
): Presentation {
  const say = textsIn(words);
  const trail = visits.slice(0, step + 1);
  const [before, now = { row: 0, column: 0, board: '' }] = [trail.at(-2), trail.at(-1)];
  const cell = cellAt(grid, now) ?? '';
  const direction =
    before &&
    DIRECTIONS.find(
      ({ row, column }) => now.row - before.row === row && now.column - before.column === column,
    );
  const won = step === visits.length - 1 && line.length > 0;
  const square = SQUARES.indexOf(cell.slice(1));
  const writes =
    before?.board === now.board
      ? say.alreadyFilled(say.squares[square] ?? '')
      : say.writes(cell.charAt(0), say.squares[square] ?? '');
  const outcome = `${isPaper(cell) ? writes : ''} ${won ? say.moo : ''}`;
  return {
    scene: mazeScene(grid, words, { trail, board: now.board }),
    caption: direction ? `${say.steps(step, say.directions[direction.name])} ${outcome}` : '',
    inset: labelledFigure(boardInWords(words, now.board), boardPicture(now.board, won ? line : [], square)),
    follow: indexOf(grid, now),
  };
}
