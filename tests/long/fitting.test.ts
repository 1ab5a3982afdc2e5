// Every view, with each kind of parts, at each width.
import { expect, test } from 'vitest';
import { faultsIn, faultsOf } from '../browser/fitting';
import { panelOnSite } from '../browser/harness';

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

test.each(Object.keys(METHODS))('%s, in a frame of the height that it asks for', async (puzzle) => {
  const { page, panel } = await panelOnSite(puzzle);
  const faults = [];
  for (const [view, choice] of [['why', ''], ...METHODS[puzzle].map((method) => ['how', method])])
    for (const width of [320, 620, 700]) {
      await panel.set({ view, choice, step: 17 });
      await page.setViewportSize({ width, height: 2000 });
      await page.setViewportSize({ width, height: await panel.get('preferredHeight') });
      const found = await panel.element.evaluate(faultsOf, [17]);
      faults.push(...found.map((fault) => `${view} ${choice} at ${width}: ${fault}`));
    }
  expect(faults).toEqual([]);
});
