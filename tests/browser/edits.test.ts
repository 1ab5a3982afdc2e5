// An edit does what was asked, and no more.
import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { CASES, readCase } from '../cases';
import {
  CLIPBOARD,
  downloaded,
  drag,
  dropFile,
  host,
  inWindow,
  LAPTOP,
  panelIn,
  panelOnSite,
  SITE,
  sees,
} from './harness';

const SAMPLE = readCase('maze/sample.in');
const MOVED = SAMPLE.replace('BBB', '...').replace('O22......', 'O22...BBB');
const GAME = `10 4\n${'x.........\n'.repeat(4)}\n`;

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

test('what was cleared does not come back with a larger size', async () => {
  const { panel } = await panelOnSite('maze');
  await panel.choose('Size', '3');
  await sees(panel.find('.side .notice'), 'is cut off');
  await panel.press('Clear');
  await panel.choose('Size', '25');
  await panel.holds(/^25\n[#.B\n]+$/);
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

test('Backspace takes back what was just typed', async () => {
  const { page, panel } = await panelOnSite('tictactoe');
  await panel.press('Clear');
  await panel.grid.focus();
  for (const key of ['x', 'o', 'o', 'Backspace', 'Backspace', 'x']) await page.keyboard.press(key);
  await panel.holds('XXTTTTTTT');
});

describe('a save keeps the name and every byte that was not edited', () => {
  async function editAndSave(puzzle, name, bytes, edit) {
    const { page, panel } = await panelOnSite(puzzle);
    await dropFile(panel.grid, name, bytes);
    await expect.poll(async () => (await panel.get('draft')).origin?.name).toBe(name);
    await panel.settled();
    const before = await panel.get('value');
    await edit(panel);
    await expect.poll(() => panel.get('value')).not.toBe(before);
    await panel.textArea();
    const saved = await downloaded(page, () => panel.press('Save input'));
    expect(saved.name).toBe(name);
    return saved.bytes;
  }

  test.each([
    ['ships', 'bom-crlf'],
    ['ships', 'height-first'],
    ['ships', 'utf16'],
    ['ships', 'title'],
    ['ships', 'spaced-cells'],
    ['ships', 'no-size-line'],
    ['ships', 'no-final-newline'],
    ['ships', 'dos-end-mark'],
    ['ships', 'csv-semicolon'],
    ['ships', 'one-line'],
    ['maze', 'csv-comma'],
    ['maze', 'reflowed'],
    ['maze', 'padded'],
    ['maze', 'other-case'],
    ['tictactoe', 'bom-crlf'],
  ])('of %s typed-%s', async (puzzle, form) => {
    const bytes = readFileSync(`${CASES}/${puzzle}/typed-${form}.in`);
    const saved = await editAndSave(puzzle, `${form}.txt`, bytes, (panel) => panel.cell(1, 1).click());
    expect(saved.length).toBe(bytes.length);
    expect([...saved].filter((byte, index) => byte !== bytes[index])).toHaveLength(puzzle === 'maze' ? 3 : 1);
  });

  test('of a game that changes its size, in a file that gives the height first', async () => {
    const file = (rows) => `2 3\r\nxxx\r\nooo\r\n\r\n${rows}\r\n\r\n0 0\r\n`;
    const saved = await editAndSave('ships', 'input', file('2 2\r\nx.\r\n..'), async (panel) => {
      await panel.find('#games-1').click();
      await panel.answers('Game #2');
      await panel.choose('Width', '4');
    });
    expect(`${saved}`).toBe(file('2 4\r\nx...\r\n....'));
  });

  test('of a spreadsheet whose game changes its size', async () => {
    const saved = await editAndSave('ships', 'a.csv', '2;2\r\nx;.\r\n.;o\r\n', (panel) =>
      panel.choose('Width', '3'),
    );
    expect(`${saved}`).toBe('3;2\r\nx;.;.\r\n.;o;.\r\n');
  });

  test('of a text that is typed in', async () => {
    const saved = await editAndSave('ships', 'a.in', '2 2\r\nx.\r\n..', async (panel) => {
      await (await panel.textArea()).fill('2 2\nx.\n.o');
    });
    expect(`${saved}`).toBe('2 2\r\nx.\r\n.o');
  });
});

describe('in a file of 10,000 games', () => {
  const FILE = `${GAME.repeat(10_000)}0 0\n`;

  test.each(['the page', 'a frame'])('nothing moves under a drag, in %s', async (where) => {
    const frame = `<iframe width="420" height="700" src="${SITE}?panel=ships"></iframe>`;
    const page = where === 'a frame' ? await host(frame, LAPTOP) : (await panelOnSite('ships', LAPTOP)).page;
    const panel = panelIn(where === 'a frame' ? page.frameLocator('iframe') : page, 'ships');
    await panel.set({ value: FILE });
    await sees(panel.find('#games-1'), 'No');
    await page.evaluate(() => scrollTo(0, document.body.scrollHeight));
    await panel.element.getByRole('radio', { name: 'Water' }).evaluate((radio) => radio.click());
    const [[left, y], [right]] = [await panel.centre(2, 0), await panel.centre(2, 9)];
    const [list, box] = [await panel.find('#games').elementHandle(), await panel.grid.boundingBox()];

    await page.mouse.move(left, y);
    await page.mouse.down();
    for (let column = 1; column <= 9; column++) {
      await page.mouse.move(left + ((right - left) * column) / 9, y);
      await panel.settled();
      expect(await panel.grid.boundingBox()).toEqual(box);
    }
    await page.mouse.up();
    expect(await list.evaluate(({ isConnected }) => isConnected)).toBe(true);
    const edited = '10 4\nx.........\nx.........\noooooooooo\nx.........\n\n';
    expect((await panel.get('value')) === FILE.replace(GAME, edited)).toBe(true);
  });

  test('a mistake far down can be reached and mended', async () => {
    const { page, panel } = await panelOnSite('ships', LAPTOP);
    const lines = FILE.split('\n');
    await dropFile(panel.grid, 'long.in', lines.with(18_589, 'x...?.....').join('\n'));
    await sees(panel.find('.cover'), 'Line 18590, column 5');
    await panel.find('.cover').getByRole('button', { name: 'Go to the mistake' }).click();
    await inWindow(panel.find('.text textarea:focus'));
    await inWindow(panel.find('.gutter mark'));
    await sees(panel.find('.gutter mark'), /^18590$/);
    await page.keyboard.type('.');
    await panel.answers('Game #3099');
    expect((await panel.get('value')) === FILE).toBe(true);
  });

  test('a paste goes in at the caret, and a copy of everything is the whole file', async () => {
    const { page, panel } = await panelOnSite('ships', CLIPBOARD);
    await panel.set({ value: FILE });
    await page.evaluate((text) => navigator.clipboard.writeText(text), '2 2\n..\n..\n');
    await (await panel.textArea()).focus();
    for (const key of ['Control+Home', 'Control+V']) await page.keyboard.press(key);
    await sees(panel.find('.games'), '10,001 games');
    for (const key of ['Control+A', 'Control+C']) await page.keyboard.press(key);
    expect((await page.evaluate(() => navigator.clipboard.readText())) === `2 2\n..\n..\n${FILE}`).toBe(true);
  });

  test('Ctrl+Z brings back all of a text that was deleted, and Ctrl+End goes to its end', async () => {
    const { page, panel } = await panelOnSite('ships');
    await panel.set({ value: FILE });
    await (await panel.textArea()).focus();
    for (const key of ['Control+A', 'Delete']) await page.keyboard.press(key);
    await panel.holds(/^$/);
    for (const key of ['Control+Z', 'Control+End']) await page.keyboard.press(key);
    await sees(panel.find('.gutter'), '60002');
    expect((await panel.get('value')) === FILE).toBe(true);
  });

  test('a game is opened by its number, on the board and in the text', async () => {
    const { panel } = await panelOnSite('ships');
    await panel.set({ value: FILE });
    await panel.textArea();
    const field = panel.element.getByRole('textbox', { name: 'Game', exact: true });
    await field.fill('10001');
    await field.press('Enter');
    await sees(panel.find('.games .notice'), 'from 1 to 10,000');
    await field.fill('9,000');
    await field.press('Enter');
    await panel.answers('Game #9000');
    await sees(panel.find('.gutter'), ` ${8999 * 6 + 1} `);
  });
});
