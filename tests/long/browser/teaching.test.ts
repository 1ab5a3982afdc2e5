import { loadSolvers } from 'triptych';
import { describe, expect, test } from 'vitest';
import { downloaded, host, open, panelIn, panelOnSite, SCRIPT, SITE, sees } from '../../browser/harness';
import { readCase } from '../../cases';

const solvers = await loadSolvers();

describe('an exercise', () => {
  test.each([
    ['tictactoe', 'OXOXXTOXO', /16|432|winning line|PROTOKOLAM/],
    ['tictactoe', 'XXXTTToOO', /marked|capital|NAV KOR|warning/],
    ['maze', readCase('maze/corridors-2.in'), /\b93\b|winning board/],
    [
      'ships',
      `2 2\n..\n..\n15 2\n${'...............\n'.repeat(2)}`,
      /no\.|room on|#\d (Yes|No)|warning|layout/,
    ],
  ])('hides the answer to %s everywhere (%#)', async (puzzle, text, giveaway) => {
    const panel = panelIn(
      await host(`${SCRIPT}<triptych-${puzzle} exercise view="why">${text}</triptych-${puzzle}>`),
      puzzle,
    );
    await panel.settled();
    await panel.textArea();
    const exposed = await panel
      .find('.panel')
      .evaluate((root) =>
        [root.textContent, ...[...root.querySelectorAll('*')].map((node) => node.ariaLabel)]
          .join(' ')
          .replace(/\s+/g, ' '),
      );
    expect(exposed).not.toMatch(giveaway);
    await panel.press('Show the answer');
    await panel.find('.answer').waitFor();
    expect(await panel.find('[data-verdict=y]').count()).toBe(0);
  });

  test('is shared by link, and a new puzzle hides its answer again', async () => {
    const { panel: teacher } = await panelOnSite('ships');
    await teacher.press('Why');
    await teacher.press('Share');
    await teacher.element.getByLabel(/As an exercise/).check();
    const panel = panelIn(
      await open(await teacher.element.getByRole('textbox', { name: 'Link' }).inputValue()),
      'ships',
    );
    await panel.element.getByRole('radio', { name: 'Yes' }).check();
    await panel.press('Check');
    await panel.answers('That is right!');
    await panel.press('New puzzle');
    await panel.button('Check').waitFor();
    expect(await panel.find('.answer').count()).toBe(0);
  });
});

test('the page shows the full statements, with solved samples', async () => {
  const page = await open(`${SITE}#show=statements`);
  await sees(page.locator('.statement'), /desum\.in.*ATBILST 16.*3 ≤ n ≤ 25.*w, h ≤ 16.*Game #1 yes\./);
});

test('a worksheet follows its seed, and prints its key on a page of its own', async () => {
  const page = await open(`${SITE}#show=worksheet&seed=7`);
  await expect.poll(() => page.url()).toContain('count=3');
  await page.reload();
  await sees(page.locator('.key'), 'Seed 7');
  const { masterly, total } = solvers.explainProtocol(solvers.generate('tictactoe', { seed: 7 }).input);
  await sees(page.locator('.key .entry').first(), `1. ${masterly} of the ${total} games`);
  expect(await page.locator('.question').count()).toBe(9);

  const pages = async (format) => `${await page.pdf({ format })}`.match(/\/Type \/Page\b/g).length;
  for (const name of ['Maze Tac Toe', 'Ships']) await page.getByRole('checkbox', { name }).uncheck();
  await sees(page.locator('#section'), 'The homework has 3 exercises');
  expect([await pages('A4'), await pages('Letter')]).toEqual([2, 2]);
  await page.getByText('More settings').click();
  await page.getByLabel('Print the puzzles’ full rules first').check();
  await page.locator('.paper .statement').waitFor();
  expect(await pages('A4')).toBe(3);
});

test.each([
  ['Download the tests', 'tictactoe-tests.zip'],
  ['Download the problem for Kattis', 'tictactoe.kpp'],
  ['Download the problem for DOMjudge', 'tictactoe.zip'],
])('the checker offers: %s', async (label, file) => {
  const page = await open(`${SITE}#show=checker`);
  const { name, bytes } = await downloaded(page, () => page.getByRole('link', { name: label }).click());
  expect([name, `${bytes.subarray(0, 2)}`]).toEqual([file, 'PK']);
});
