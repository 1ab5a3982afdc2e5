// Masterly tic-tac-toe: its statement, its levels and its answer key.

import type { Messages } from '../locales/en.js';
import { translated } from '../locales/index.js';
import type { Material } from '../panel/material.js';
import { ask } from '../solver/client.js';
import { orThrow } from '../solver/results.js';
import { levels } from './levels.js';
import { azMaterial } from './locales/az.js';
import { enMaterial } from './locales/en.js';
import { textsIn } from './locales/index.js';
import { lvMaterial } from './locales/lv.js';
import { reasonFor } from './why.js';

const materialIn = translated({ en: enMaterial, lv: lvMaterial, az: azMaterial });

export const material: Material = {
  textsIn: materialIn,
  levels,
  cellMillimetres: 7,

  async mistakenAnswers(input, how) {
    const { games, total } = orThrow(await ask('masterlyGames', [input], how));
    return {
      'all-games': `${total}`,
      'counts-x-starts': `${games.filter(({ first }) => first === 'X').length}`,
    };
  },

  async key(input, _grid, how) {
    const answer = orThrow(await ask('explainProtocol', [input], how));
    const { verdict } = answer;
    const verdictIn = (words: Messages): string =>
      verdict === 'finished' ? '' : `${textsIn(words)[verdict]}. `;
    return { answer: (words) => verdictIn(words) + reasonFor({ words, answer }), proof: [] };
  },
};
