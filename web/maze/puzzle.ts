// Maze Tac Toe, as the panel sees it.

import { examplesOf } from '../panel/examples.js';
import type { Puzzle } from '../panel/puzzle.js';
import { ask } from '../solver/client.js';
import { boardInWords, mazeScene } from './draw.js';
import { editor } from './editor.js';
import { EXAMPLES } from './examples.js';
import { format } from './format.js';
import type { MazeAnswer } from './results.js';
import { play, why } from './views.js';

export const maze: Puzzle<MazeAnswer> = {
  format,
  editor,
  why,
  play,
  examples: examplesOf(EXAMPLES, (words) => words.maze.examples),
  solve: (text, _options, how) => ask('solveMaze', [text], how),
  gridOf: ({ size, cells }) => ({ width: size, height: size, cells }),
  scene: (grid, words) => mazeScene(grid, words),

  summary: ({ answer: { count }, words }) => ({
    headline: words.maze.boards(count),
    detail: count ? words.maze.someBoards : words.maze.noBoards,
    tone: 'plain',
  }),

  question({ answer, words, queries, text }) {
    const say = words.maze;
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
