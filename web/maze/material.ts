// Maze Tac Toe: its statement, its levels and its answer key.

import { translated } from '../locales/index.js';
import type { Material } from '../panel/material.js';
import { ask } from '../solver/client.js';
import { orThrow } from '../solver/results.js';
import { boardPicture } from './draw.js';
import { levels } from './levels.js';
import { azMaterial } from './locales/az.js';
import { enMaterial } from './locales/en.js';
import { textsIn } from './locales/index.js';
import { lvMaterial } from './locales/lv.js';

const materialIn = translated({ en: enMaterial, lv: lvMaterial, az: azMaterial });

const MOST_BOARDS_DRAWN = 16;

export const material: Material = {
  textsIn: materialIn,
  levels,
  cellMillimetres: 7,

  async mistakenAnswers(input, how) {
    const { output } = orThrow(await ask('trace', ['maze', input, { method: 'cells', count: 0 }], how));
    return { 'cells-once': `${output}`.trim() };
  },

  async key(input, _grid, how) {
    const { boards, lines } = orThrow(await ask('winningBoards', [input], how));
    const drawn = boards.length <= MOST_BOARDS_DRAWN ? boards : [];
    return {
      answer: (words) => `${textsIn(words).boards(boards.length)}.`,
      proof: drawn.map((board, index) => boardPicture(board, lines[index])),
    };
  },
};
