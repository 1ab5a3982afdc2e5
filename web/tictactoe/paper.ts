// Masterly tic-tac-toe on paper: its statement and its answer key.
import { made, type Paper } from '../lessons/paper.js';
import { translated } from '../locales/index.js';
import { ask } from '../solver/client.js';
import { azPaper } from './locales/az.js';
import { enPaper } from './locales/en.js';
import { textsIn } from './locales/index.js';
import { lvPaper } from './locales/lv.js';

const paperTextsIn = translated({ en: enPaper, lv: lvPaper, az: azPaper });

export const paper: Paper = {
  name: 'tictactoe',
  textsIn: paperTextsIn,
  style: '--_question-width: 22mm',

  async key(input, _grid, how) {
    const { masterly, total } = made(await ask('explainProtocol', [input], how));
    return { answer: (words) => textsIn(words).share(masterly, total), proof: [] };
  },
};
