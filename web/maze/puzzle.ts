// Maze Tac Toe, as the panel sees it.

import { examplesOf } from '../panel/examples.js';
import { how } from '../panel/how/how.js';
import type { Puzzle } from '../panel/puzzle.js';
import { ask } from '../solver/client.js';
import { mazeScene } from './draw.js';
import { editor } from './editor.js';
import { EXAMPLES } from './examples.js';
import { format } from './format.js';
import { methods } from './how.js';
import { textsIn } from './locales/index.js';
import { material } from './material.js';
import { play, solutionsIn } from './play.js';
import { question } from './question.js';
import type { MazeAnswer } from './results.js';
import { why } from './why.js';

export const maze: Puzzle<MazeAnswer> = {
  format,
  editor,
  material,
  views: { why, how: (context) => how(context, methods), play },
  usualChoices: { how: 'states' },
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

  workings: play,
  solutionsIn,
  question,
};
