// Maze Tac Toe, as the panel sees it.

import { examplesOf } from '../panel/examples.js';
import { how } from '../panel/how/how.js';
import type { Puzzle } from '../panel/puzzle.js';
import { ask } from '../solver/client.js';
import { boardInWords, mazeScene } from './draw.js';
import { editor } from './editor.js';
import { EXAMPLES } from './examples.js';
import { format } from './format.js';
import { methods } from './how.js';
import { textsIn } from './locales/index.js';
import { play } from './play.js';
import type { MazeAnswer } from './results.js';
import { why } from './why.js';

export const maze: Puzzle<MazeAnswer> = {
  format,
  editor,
  views: { why, how: (context) => how(context, methods), play },
  textsIn,
  examples: examplesOf(EXAMPLES, (words) => textsIn(words).examples),
  solve: (text, _options, how) => ask('solveMaze', [text], how),
  boardIn: ({ size, cells }) => ({ width: size, height: size, cells }),
  scene: (grid, words) => mazeScene(grid, words),

  summary: ({ answer: { count }, words }) => ({
    headline: textsIn(words).boards(count),
    detail: count ? textsIn(words).someBoards : textsIn(words).noBoards,
    tone: 'plain',
  }),

  question({ answer, words, queries, text }) {
    const say = textsIn(words);
    const hints = (): string[] => {
      const found = queries.get('winningBoards', text);
      if (!found?.ok) return [say.firstHint, words.working];
      if (found.lack) return [say.firstHint, say.lacks[found.lack]];
      const shortest = found.boards.filter((board) => board.replaceAll('.', '').length === 3).length;
      return [
        say.firstHint,
        say.boardHint(boardInWords(words, found.boards[0] ?? '')),
        say.shortHint(shortest),
      ];
    };
    return { prompt: say.question, verdicts: [], countWith: true, right: `${answer.count}`, hints };
  },
};
