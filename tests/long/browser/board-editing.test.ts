// Editing a board with the pointer and the keys.
import { describe, expect, test } from 'vitest';
import { centreOf, drag, PHONE, panelIn, panelOnSite, sees } from '../../browser/harness';
import { readCase } from '../../cases';

const SAMPLE = readCase('maze/sample.in');

const MOVED = SAMPLE.replace('BBB', '...').replace('O22......', 'O22...BBB');

test('a fast drag paints every cell on its way, as one step to undo', async () => {
  const { page, panel } = await panelOnSite('ships');
  await panel.press('Clear');
  await panel.choose('Width', '10');
  await panel.element.getByRole('radio', { name: 'Water' }).check();
  await panel.cell(0, 9).waitFor();
  await drag(page, await panel.centre(1, 0), await panel.centre(1, 9));
  await panel.holds(/^10 8\n\.{10}\no{10}\n\.{10}\n/);
  await panel.press('Undo');
  await panel.holds(/^10 8\n(\.{10}\n){8}/);
});

test('the maze keeps its border and its one start through every tool and size', async () => {
  const { panel } = await panelOnSite('maze');
  await panel.cell(0, 3).click();
  await sees(panel.find('.notice'), 'always wall');
  await panel.element.getByRole('radio', { name: 'M', exact: true }).check();
  await panel.element.getByRole('combobox', { name: 'Square' }).selectOption({ index: 5 });
  await panel.cell(2, 1).click();
  await panel.cell(4, 1).click();
  await sees(panel.find('.notice'), 'needs its start');
  await panel.element.getByRole('radio', { name: 'Start' }).check();
  await panel.cell(5, 5).click();
  await panel.holds(/###M23\.\.\.O22.*###\.\.\.###M31.*M33BBB###/s);
  await panel.choose('Size', '3');
  await panel.holds('3\n#########\n###BBB###\n#########\n');
  await panel.answers('0 winning boards');
});

test('a 25×25 maze can be zoomed until its papers are legible, and still takes clicks', async () => {
  const { panel } = await panelOnSite('maze');
  await panel.set({ value: readCase('maze/open-1.in') });
  for (let press = 0; press < 2; press++) await panel.press('Zoom in');
  expect((await panel.cell(20, 20).boundingBox()).width).toBeGreaterThan(28);
  await panel.cell(20, 20).click();
  await expect.poll(() => panel.cell(20, 20).getAttribute('aria-label')).toBe('row 21, column 21: Wall');
});

test('in a small window, the rulers of a zoomed maze stay beside their cells', async () => {
  const { panel } = await panelOnSite('maze', PHONE);
  await panel.set({ value: readCase('maze/open-1.in') });
  await panel.press('How');
  await panel.press('Zoom in');
  const [cellX, cellY] = await centreOf(panel.cell(24, 24));
  const [, rulerY] = await centreOf(panel.find('.ruler.rows span').last());
  const [rulerX] = await centreOf(panel.find('.ruler.columns span').last());
  expect(rulerY).toBeCloseTo(cellY, -1);
  expect(rulerX).toBeCloseTo(cellX, -1);
});

test('stepping through smaller sizes loses nothing, and a vanished button leaves the focus on the board', async () => {
  const { page, panel } = await panelOnSite('maze', { site: true });
  for (const size of ['6', '4', '7']) {
    await panel.choose('Size', size);
    await panel.holds(new RegExp(`^${size}`));
    await panel.settled();
  }
  await panel.holds(readCase('maze/sample.in'));

  const protocol = panelIn(page, 'tictactoe');
  await protocol.set({ value: 'oxoxxtoxo' });
  await protocol.button('Use OXOXXTOXO').press('Enter');
  await protocol.find('[role=grid]:focus').waitFor();
});

describe('Bessie alone moves', () => {
  test.each(['Start', 'Switch'])('when she is dragged with the %s tool', async (tool) => {
    const { page, panel } = await panelOnSite('maze');
    await panel.element.getByRole('radio', { name: tool }).check();
    await drag(page, await panel.centre(4, 1), await panel.centre(2, 5));
    await expect.poll(() => panel.get('value')).toBe(MOVED);
    await panel.press('Undo');
    await panel.holds(SAMPLE);
  });

  test('when she is carried by Shift and the arrows', async () => {
    const { page, panel } = await panelOnSite('maze');
    await panel.element.getByRole('radio', { name: 'Start' }).check();
    await panel.cell(4, 1).click();
    for (const key of 'Right Right Right Right Up Up'.split(' '))
      await page.keyboard.press(`Shift+Arrow${key}`);
    await expect.poll(() => panel.get('value')).toBe(MOVED);
  });

  test('or stays, when she is let go outside; and a paper that she replaces is named', async () => {
    const { page, panel } = await panelOnSite('maze');
    await drag(page, await panel.centre(4, 1), await panel.centre(4, 6));
    await sees(panel.find('.remark'), 'always wall');
    expect(await panel.get('value')).toBe(SAMPLE);
    await drag(page, await panel.centre(4, 1), await panel.centre(3, 4));
    await sees(panel.find('.remark'), 'taken the place of M22');
  });

  test('when a smaller size cuts her off', async () => {
    const { panel } = await panelOnSite('maze');
    await panel.set({
      value: '5\n###############\n###...O12...###\n###O13M11...###\n###......BBB###\n###############\n',
    });
    await panel.choose('Size', '4');
    await panel.holds('###BBBO12###\n###O13M11###');
  });
});

test.each([
  ['tictactoe', 'TTTTTTTTT', 'XXOOTXTXO', 'XXOOTXTXO\n'],
  ['ships', '3 2\n...\n...\n', 'xo.oxx', '3 2\nxo.\noxx\n'],
  ['maze', SAMPLE, '########m21.o33', '###M21...O33###M13###'],
])('typing fills the %s board cell by cell', async (puzzle, value, keys, filled) => {
  const { page, panel } = await panelOnSite(puzzle);
  await panel.set({ value });
  await panel.grid.focus();
  await page.keyboard.type(keys);
  await panel.holds(filled);
});

test('a second position is typed from the first square', async () => {
  const { page, panel } = await panelOnSite('tictactoe');
  await panel.grid.focus();
  await page.keyboard.type('XXOOTXTXOXOXOXXOXO');
  await panel.holds('XOXOXXOXO');
  await panel.press('Clear');
  await page.keyboard.type('XXXOOTTTT');
  await panel.holds('XXXOOTTTT');
});

test('Backspace takes back what was just typed', async () => {
  const { page, panel } = await panelOnSite('tictactoe');
  await panel.press('Clear');
  await panel.grid.focus();
  for (const key of ['x', 'o', 'o', 'Backspace', 'Backspace', 'x']) await page.keyboard.press(key);
  await panel.holds('XXTTTTTTT');
});
