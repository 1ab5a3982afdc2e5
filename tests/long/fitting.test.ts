// Every view, with each kind of parts, at each width.
import { expect, test } from 'vitest';
import { faultsIn } from '../browser/fitting';

const METHODS = {
  tictactoe: ['games', 'positions'],
  maze: ['cells', 'states', 'regions'],
  ships: ['in-order', 'fewest-options'],
};
const PARTS = [
  '',
  'tabs board player answer',
  'board player',
  'board details',
  'board caption data program legend',
];
const OTHERS = ['lang="lv"', 'style="--triptych-font-size: 22px"'];

test.each(Object.keys(METHODS))('%s', async (puzzle) => {
  const views = [
    ['view="edit"', [0]],
    ['exercise', [0]],
    ['view="play"', [0]],
    ['view="why"', [0, 2, 999]],
    ...METHODS[puzzle].map((method) => [`view="how" choice="${method}"`, [0, 17, 45, 9999]]),
  ];
  const casesWith = (all) =>
    views.flatMap(([view, steps]) => all.map((more) => [puzzle, `${view} ${more}`, steps]));
  const faults = [
    ...(await faultsIn(casesWith(PARTS.map((parts) => `parts="${parts}"`)), [320, 375, 600, 700, 1100])),
    ...(await faultsIn(casesWith(OTHERS), [480, 960])),
  ];
  expect(faults).toEqual([]);
});
