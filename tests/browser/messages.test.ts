// A message is in the window, names its cause, and stays for as long as it holds.
import { readFileSync } from 'node:fs';
import { loadSolvers } from 'triptych';
import { describe, expect, test } from 'vitest';
import { ROOT, readCase } from '../cases';
import { CLIPBOARD, dropFile, inWindow, LAPTOP, open, PHONE, panelOnSite, SITE, sees } from './harness';

const solvers = await loadSolvers();
const [{ link: MAZE_LINK }] = JSON.parse(readCase('links-v1.json'));

describe.each([LAPTOP, PHONE])('at $viewport.width px', (screen) => {
  const shows = (panel, text) => inWindow(panel.element.getByText(text));

  test('copying, a refused file and a refused new puzzle are answered beside their buttons', async () => {
    const { page, panel } = await panelOnSite('ships', { ...screen, ...CLIPBOARD });
    await page.clock.install();
    await panel.textArea();
    await panel.press('Copy output');
    await shows(panel, 'Copied.');
    await panel
      .find('[type=file]')
      .setInputFiles({ name: 'big.in', mimeType: '', buffer: Buffer.alloc(2 ** 24 + 1) });
    await shows(panel, /big.in: .*larger than the limit/);

    await panel.element.getByText('Settings for new puzzles').click();
    await panel.element.getByLabel('Seed', { exact: true }).fill('seven');
    await panel.press('Make from this seed');
    await shows(panel, /found "seven"/);
    await page.clock.fastForward(60_000);
    await shows(panel, /found "seven"/);
    await panel.press('New puzzle');
    await panel.element
      .getByText(/found "seven"|larger than/)
      .first()
      .waitFor({ state: 'detached' });
  });

  test('a refused stroke is answered beside its cell', async () => {
    const { page, panel } = await panelOnSite('maze', screen);
    await panel.cell(6, 3).evaluate((cell) => cell.scrollIntoView({ block: 'start' }));
    await page.mouse.click(
      ...(await panel
        .cell(6, 3)
        .boundingBox()
        .then(({ x, y }) => [x + 9, y + 9])),
    );
    await shows(panel, 'always wall');
  });

  test('a picture is refused as not text, and the puzzle stays', async () => {
    const { panel } = await panelOnSite('ships', screen);
    const before = await panel.get('value');
    await dropFile(panel.grid, 'screenshot.png', readFileSync(`${ROOT}/docs/screenshot.png`));
    await shows(panel, /screenshot.png: .*not a text file/);
    expect(await panel.get('value')).toBe(before);
  });

  test.each(['maze=', 'show=all&maze=', 'show=checker&maze='])(
    'a damaged link is named at #%s',
    async (start) => {
      const page = await open(`${SITE}#${start}${MAZE_LINK.slice(0, -2)}`, screen);
      await inWindow(page.getByText('This link is damaged').first());
    },
  );

  test('the text box numbers its lines, and an error leads to its character', async () => {
    const { panel } = await panelOnSite('maze', screen);
    await panel.set({ value: readCase('maze/open-1.in').replace(/...###\n(#+\n)$/, 'M44###\n$1') });
    await panel.find('.cover').getByRole('button', { name: 'Go to the mistake' }).click();
    const area = panel.find('.text textarea:focus');
    await inWindow(area);
    expect(await area.evaluate(({ value, selectionStart }) => value.substr(selectionStart, 3))).toBe('M44');
    const [mark, box] = [await panel.find('.gutter mark').boundingBox(), await area.boundingBox()];
    expect([mark.y >= box.y, mark.y + mark.height <= box.y + box.height]).toEqual([true, true]);
    await sees(panel.find('.gutter mark'), /^25$/);
  });
});

test.each([
  ['tictactoe', 'maze/sample.in', 'Maze Tac Toe'],
  ['ships', 'maze/sample.in', 'Maze Tac Toe'],
  ['maze', 'ships/long-plans.in', 'Ships'],
])('the %s panel says whose text %s is', async (puzzle, file, title) => {
  const { panel } = await panelOnSite(puzzle, LAPTOP);
  await panel.set({ value: readCase(file) });
  await inWindow(panel.find('triptych-board').getByText(`looks like another puzzle: ${title}`));
});

test('the checker shows a difference in spaces, and notices another puzzle’s input', async () => {
  const page = await open(`${SITE}#show=checker`, PHONE);
  const checker = page.locator('triptych-checker');
  await checker.getByLabel('Contest input').fill(readCase('maze/sample.in'));
  await checker.getByLabel('Your program’s output').fill(' 8');
  await checker.getByRole('button', { name: 'Compare' }).click();
  await checker.getByRole('button', { name: 'Check it as Maze Tac Toe' }).click();
  await sees(checker.locator('.verdict'), /Expected: 8 Your program: ␣8.*only in their spaces/);
  await inWindow(checker.locator('.verdict'));
});

test('Enter in the seed field makes the puzzle', async () => {
  const { panel } = await panelOnSite('maze');
  await panel.element.getByText('Settings for new puzzles').click();
  await panel.element.getByLabel('Seed', { exact: true }).fill('42');
  await panel.element.getByLabel('Seed', { exact: true }).press('Enter');
  await panel.holds(solvers.generate('maze', { seed: 42 }).input);
});

test.each([
  ['ships', 'Easy', '6×6'],
  ['maze', 'Easy', '4×4'],
  ['maze', 'Hard', '5×5'],
])('the least size offered for a new %s puzzle, %s, is %s', async (puzzle, difficulty, least) => {
  const { panel } = await panelOnSite(puzzle);
  await panel.element.getByText('Settings for new puzzles').click();
  await panel.element.getByLabel('Grid').selectOption({ index: 1 });
  await panel.choose('Difficulty', difficulty);
  await sees(panel.element.getByLabel('Grid'), new RegExp(`^Usual${least}`));
  await panel.press('New puzzle');
  await panel.holds(new RegExp(`^${least[0]}\\s`));
});
