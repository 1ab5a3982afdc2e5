// The stepper on the page, in a frame and as a figure.
import { expect, test } from 'vitest';
import { host, open, SITE, sees } from '../../browser/harness';
import { judgeIn, onSite } from '../../browser/judge';

const STEP = 'Step through my program';
const captionIn = (page) => page.locator('triptych-stepper .caption, triptych-stepper [role=status]');

test('a long call is passed over, and each ending is told', async () => {
  const { page, judge } = await onSite('maze');
  const stepped = async (code) => {
    await judge.write(code);
    await judge.press(STEP);
  };
  await stepped('def long():\n  for i in range(9000):\n    pass\nlong()\nprint("done")');
  await judge.press('Next step');
  await judge.press('Step without entering calls');
  await sees(captionIn(page), 'Line 5 runs next');
  await judge.press('Close');
  for (const [code, said] of [
    ['import json\njson.dumps = None\nx = 1', 'The program has ended'],
    ['import turtle', 'cannot open a window'],
    ['x = 1\ny = 10 ** 10 ** 9', 'still in line 2 when its time ran out'],
    ['import os\nos._exit(0)', 'ends in line 2'],
  ]) {
    await stepped(code);
    await page.locator('triptych-stepper').getByRole('slider').press('End');
    await sees(captionIn(page), said);
    await judge.press('Close');
  }
  await stepped('# nothing');
  await sees(captionIn(page), 'no line to run yet');
});

test('the browser’s Back closes it, and only it', async () => {
  const page = await open();
  await page.getByRole('button', { name: 'Judge', exact: true }).click();
  await judgeIn(page).press(STEP);
  await page.locator('triptych-stepper .count').waitFor();
  await page.evaluate(() => history.back());
  await expect.poll(() => page.locator('triptych-stepper').count()).toBe(0);
  await judgeIn(page).editor.click();
});

test('in a frame that is taller than a phone, all of it is on the screen', async () => {
  const page = await host(
    `<body style="margin: 300px 0 900px"><iframe src="${SITE}?judge=maze" width="350" height="720"></iframe>`,
    { viewport: { width: 360, height: 600 } },
  );
  const frame = page.frameLocator('iframe');
  await frame.getByRole('button', { name: STEP }).click();
  await frame.locator('triptych-stepper .count').waitFor();
  const { y, height } = await frame.locator('dialog').boundingBox();
  expect([y >= 0, y + height <= 601, height > 560]).toEqual([true, true, true]);
});

test.each([
  ['crosses = 0\nfor letter in input():\n  crosses += letter == "X"', 'Line 3'],
  [
    '#include <iostream>\nint main() {\n  int crosses = 0;\n  for (char letter; std::cin >> letter; )\n    crosses += letter == 88;\n}',
    'Line 5',
  ],
])('a figure opens at its step: %s', async (code, line) => {
  const page = await host(`<script src="${SITE}triptych-judge.js"></script>
    <triptych-judge puzzle="tictactoe" parts="stepper" step="4" input="XTTTTTTTT">
      <script type="text/plain">\n${code}</script>
    </triptych-judge>`);
  await page.locator('triptych-stepper .count').waitFor({ timeout: 200_000 });
  await sees(captionIn(page), line);
  await sees(page.locator('triptych-stepper .variables'), /crosses\s*1/);
  expect(await page.locator('dialog, .cm-content').count()).toBe(0);
});
