import axe from 'axe-core';
import { describe, expect, test } from 'vitest';
import { host, open, panelIn, panelOnSite, SCRIPT, SITE, sees } from '../../browser/harness';
import { judgeIn } from '../../browser/judge';
import { PUZZLES, readCase } from '../../cases';

async function violations(page) {
  await page.waitForFunction(() =>
    [...document.querySelectorAll('#panels > *')].every((panel) =>
      panel.shadowRoot.querySelector('[data-busy=false]'),
    ),
  );
  await page.evaluate(axe.source);
  const tags = ['wcag2a', 'wcag2aa', 'wcag21a', 'wcag21aa', 'wcag22aa', 'best-practice'];
  const results = await page.evaluate((runOnly) => window.axe.run({ runOnly }), tags);
  return results.violations.flatMap(({ id, nodes }) =>
    nodes.map(({ target, failureSummary }) => `${id} ${target} ${failureSummary}`),
  );
}

describe.each(['light', 'dark'])('in the %s theme, axe-core finds nothing', (colorScheme) => {
  test('in any view of the panels', async () => {
    const page = await open(SITE, { colorScheme });
    const panels = PUZZLES.map((puzzle) => panelIn(page, puzzle));
    const [protocol, maze, ships] = panels;
    await ships.choose('Examples', 'A file of several games');
    await (await maze.textArea()).fill('3\n###');
    await (await protocol.textArea()).fill('OXOXXTOXO\nextra');
    for (const tab of ['Edit', 'Why', 'How', 'Play']) {
      for (const panel of panels) await panel.press(tab);
      expect(await violations(page)).toEqual([]);
    }
    await maze.press('Back to the last board');
    for (const panel of panels) await panel.set({ exercise: true });
    await maze.press('Hint');
    expect(await violations(page)).toEqual([]);
    await ships.press('Share');
    expect(await violations(page)).toEqual([]);
  });

  test('in a task, its report, its model and the stepper', async () => {
    const page = await open(`${SITE}#show=checker&puzzle=maze&task=reach`, { colorScheme });
    const judge = judgeIn(page);
    await judge.run('a = [[1, 1]]\nb = a\nprint(0)');
    await judge.element.locator('.report .illustration').waitFor();
    for (const name of ['Hint 1 of 3', 'Show the model program', 'Give up']) await judge.press(name);
    expect(await violations(page)).toEqual([]);
    await judge.element.getByRole('button', { name: 'Step through my program' }).first().click();
    await judge.press('Go on to the next run of line 3');
    expect(await violations(page)).toEqual([]);
  });

  test.each([
    ['statements', '.statement'],
    ['worksheet', '.key'],
    ['practice', 'triptych-set .exercise legend'],
    [`results&summary=${JSON.parse(readCase('sets-v1.json')).summaries[0].written}`, 'td'],
    ['checker', '.cm-content'],
  ])('in the %s', async (section, ready) => {
    const page = await open(`${SITE}#show=${section}`, { colorScheme });
    await page.locator(ready).first().waitFor();
    expect(await violations(page)).toEqual([]);
  });
});

test('a board is a grid of named cells, and answers and steps are announced', async () => {
  const { page, panel } = await panelOnSite('maze');
  await panel.grid.focus();
  for (const key of ['ArrowDown', 'ArrowRight']) await page.keyboard.press(key);
  const active = panel.find(`#${await panel.grid.getAttribute('aria-activedescendant')}`);
  expect(await active.getAttribute('aria-label')).toBe('row 2, column 2: paper O11');
  expect(await active.evaluate((cell) => getComputedStyle(cell).outlineStyle)).toBe('solid');
  await sees(panel.element.getByRole('status'), '8 winning boards');
  await panel.press('Why');
  await panel.press('Next step');
  await sees(panel.find('[aria-live=polite]'), 'Step 1');
});

test('a finger taps, paints sideways, and scrolls the page past a board', async () => {
  const { page, panel } = await panelOnSite('tictactoe', {
    site: true,
    hasTouch: true,
    isMobile: true,
    viewport: { width: 390, height: 800 },
  });
  const session = await page.context().newCDPSession(page);
  const swipe = async ([x, y], [toX, toY]) => {
    for (let step = 0; step <= 12; step++) {
      const touchPoints = [{ x: x + ((toX - x) * step) / 12, y: y + ((toY - y) * step) / 12 }];
      await session.send('Input.dispatchTouchEvent', {
        type: step ? 'touchMove' : 'touchStart',
        touchPoints,
      });
    }
    await session.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
  };
  await panel.set({ value: 'TTTTTTTTT' });
  await panel.cell(2, 2).tap();
  await swipe(await panel.centre(0, 0), await panel.centre(0, 2));
  await panel.holds('XXXTTTTTX');
  const before = await page.evaluate(() => scrollY);
  await swipe(await panel.centre(2, 1), await panel.centre(0, 1));
  await expect.poll(() => page.evaluate(() => scrollY)).toBeGreaterThan(before + 50);
  expect(await panel.get('value')).toBe('XXXTTTTTX\n');
});

test.each(['en', 'lv', 'az'])('nothing overflows a 360 px phone in %s', async (lang) => {
  const page = await open(`${SITE}?lang=${lang}`, { viewport: { width: 360, height: 740 } });
  for (const view of ['edit', 'why', 'how', 'play']) {
    for (const panel of PUZZLES.map((puzzle) => panelIn(page, puzzle))) {
      await panel.set({ view });
      expect(await panel.find('.panel').evaluate((root) => root.scrollWidth - root.clientWidth)).toBe(0);
    }
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
  }
});

describe('the language', () => {
  test('of an element is its own, then its page’s, then the browser’s, with the right plurals', async () => {
    const protocols =
      '<triptych-tictactoe lang="lv">XOXOXOXOX</triptych-tictactoe><triptych-tictactoe lang="lv">XOXXOOOXX</triptych-tictactoe>';
    const page = await host(
      `${SCRIPT}${protocols}<div lang="az-Latn"><triptych-maze></triptych-maze></div><p lang="fr"><triptych-ships></triptych-ships>`,
    );
    await panelIn(page, 'tictactoe').answers('0 meistarīgu spēļu');
    await panelIn(page, 'tictactoe', 1).answers('984 meistarīgas spēles');
    await panelIn(page, 'maze').find('.panel[lang=az]').waitFor();
    await panelIn(page, 'ships').answers('Yes');
    await page.locator('html').evaluate((root) => root.setAttribute('lang', 'lv'));
    await panelIn(page, 'ships').answers('Jā');
  });
});
