// The Why view. The choice is a winning board, with "-" for an empty square.
import { labelledFigure } from '../board/figure.js';
import { cellAt, placeOf } from '../board/grid.js';
import { type LegendEntry, SAMPLE } from '../board/legend.js';
import type { Pen } from '../board/pen.js';
import type { Context, Presentation, Shown } from '../panel/puzzle.js';
import type { Position } from '../solver/results.js';
import { boardInWords, boardPicture, mazeScene } from './draw.js';
import { SQUARES } from './format.js';
import { renderBoards } from './gallery.js';
import { textsIn } from './locales/index.js';
import type { Lack, MazeAnswer, WinningBoards } from './results.js';
import { frameAt } from './walk.js';

const drawSpoiler = (pen: Pen, at: Position): void => pen.frame(at, pen.colours.danger, 0.09);

function noWin({ words, grid }: Context<MazeAnswer>, lack: Lack, found: WinningBoards): Presentation {
  const say = textsIn(words);
  const { reachable, moo, spoilers = [] } = found;
  const caption = `${say.reachable} ${say.lacks[lack]}`;
  const [spoiler] = spoilers;
  if (!moo || !spoiler) return { scene: mazeScene(grid, words, { reachable }), caption };

  const papers = [...moo].flatMap((letter, square) => (letter === '.' ? [] : letter + SQUARES[square]));
  const example = say.spoilt(
    papers.join(', '),
    cellAt(grid, spoiler) ?? '',
    placeOf(words, spoiler),
    spoilers.length > 1,
  );
  const over = (pen: Pen): void => {
    for (const at of spoilers) drawSpoiler(pen, at);
  };
  const legend: LegendEntry[] = [[say.legend.spoiler, (pen) => drawSpoiler(pen, SAMPLE)]];
  return {
    scene: mazeScene(grid, words, { reachable, over, legend }),
    caption: `${say.lacks[lack]} ${example}`,
    inset: labelledFigure(boardInWords(words, moo), boardPicture(moo)),
  };
}

export function why(context: Context<MazeAnswer>): Shown {
  const { words, text, queries, choice } = context;
  const say = textsIn(words);
  const found = queries.get('winningBoards', text);
  if (!found?.ok) return found;
  if (found.lack) return noWin(context, found.lack, found);

  const board = choice.replaceAll('-', '.') || (found.boards[0] ?? '');
  const walk = queries.get('shortestWalk', text, board);
  if (!walk?.ok) return walk;
  const last = walk.steps.length;
  const wrote = (step: number): boolean =>
    step > 0 && walk.visits[step]?.board !== walk.visits[step - 1]?.board;
  return {
    last,
    // Pause longer on the steps where Bessie writes a letter.
    pace: (step) => (wrote(step) ? 1500 : last > 60 ? 120 : 380),
    at(step) {
      const frame = frameAt(context, walk, step);
      const details = renderBoards(context, found, board);
      return {
        ...frame,
        caption: frame.caption || `${say.boards(found.boards.length)}. ${say.shortest(last)}`,
        details,
      };
    },
  };
}
