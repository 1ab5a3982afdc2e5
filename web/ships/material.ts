// Ships: its statement, its levels and its answer key.

import { placeOf } from '../board/grid.js';
import { translated } from '../locales/index.js';
import type { Material } from '../panel/material.js';
import { ask } from '../solver/client.js';
import { orThrow } from '../solver/results.js';
import { fleetPicture, gridPicture } from './draw.js';
import { levels } from './levels.js';
import { azMaterial } from './locales/az.js';
import { enMaterial } from './locales/en.js';
import { textsIn } from './locales/index.js';
import { lvMaterial } from './locales/lv.js';
import { obstacleInWords } from './refutation.js';
import { censusInWords } from './why.js';

const materialIn = translated({ en: enMaterial, lv: lvMaterial, az: azMaterial });

const MOST_LAYOUTS_DRAWN = 7;

export const material: Material = {
  textsIn: materialIn,
  levels,
  cellMillimetres: 6,
  figure: {
    label: (words) => textsIn(words).shapes,
    picture: async (how) => fleetPicture(orThrow(await ask('shipShapes', [], how)).shapes),
  },
  withPieces: (grid, pencil) => gridPicture(grid, { pencil }),

  async key(input, grid, how) {
    const { verdict, layouts, shots, disputed, reason } = orThrow(await ask('explainShips', [input], how));
    const census = orThrow(await ask('countLayouts', [input], how));
    const plan = shots.filter(({ ifMiss }) => ifMiss !== undefined);
    const drawn = verdict === 'no' || layouts.length <= MOST_LAYOUTS_DRAWN ? layouts : [];
    return {
      answer(words) {
        const [say, printed] = [textsIn(words), materialIn(words)];
        if (reason) return `${say.verdicts[verdict]}. ${obstacleInWords(words, reason)}`;
        const places = plan.map((shot) => `(${placeOf(words, shot)})`).join(' → ');
        const proof = verdict === 'no' ? printed.counterExample : places ? printed.plan(places) : '';
        return `${say.verdicts[verdict]}: ${censusInWords(words, census)} ${proof}`;
      },
      proof: drawn.map((fleet, index) => {
        const marked = disputed.filter(({ ifMiss }) => !ifMiss.includes(index));
        return gridPicture(grid, { fleet, marked }, 'printed');
      }),
    };
  },
};
