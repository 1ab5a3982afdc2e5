import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { CASES, readCase } from '../cases';
import {
  CLIPBOARD,
  downloaded,
  drag,
  dropFile,
  open,
  panelIn,
  panelOnSite,
  SITE,
  sees,
  trackWorkers,
} from './harness';

test('the page opens with three solved examples, and asks no other origin for anything', async () => {
  const page = await open();
  await panelIn(page, 'tictactoe').answers(/16 masterly games.*PROTOKOLAM ATBILST 16 MEISTARVARIANTI\./);
  await panelIn(page, 'maze').answers('8 winning boards');
  await panelIn(page, 'ships').answers(/Yes.*Game #1 yes\./);
  expect(page.requested.filter((url) => !url.startsWith(SITE) && !/^(blob|data):/.test(url))).toEqual([]);
  expect(page.url()).toBe(SITE);
});

test('every example shows what its name says', async () => {
  const page = await open();
  const expected = {
    tictactoe: [
      '16 masterly',
      '1,064 masterly',
      / 0 masterly/,
      'not over',
      'Both players have a line',
      'moved after the win',
    ],
    maze: ['8 winning', '2 winning', / 0 winning/, '6,996 winning', '54 winning'],
    ships: [
      'Yes',
      'but with two',
      'Yes',
      'Yes',
      'the colours do not add up',
      'nor are two or three',
      'but with two',
      'every way of putting the seven together fails',
      'there is room on only',
      'Yes',
    ],
  };
  for (const [puzzle, answers] of Object.entries(expected)) {
    const panel = panelIn(page, puzzle);
    for (const [index, answer] of answers.entries()) {
      await panel.element.getByLabel('Examples').selectOption({ index: index + 1 });
      await panel.settled();
      await panel.answers(answer);
    }
  }
});

test('a click changes the answer, and undo and redo go back and forth', async () => {
  const { page, panel } = await panelOnSite('tictactoe');
  await panel.cell(1, 2).click();
  await panel.holds('OXOXXXOXO');
  await panel.answers('PROTOKOLAM ATBILST 0 ');
  await panel.press('Undo');
  await panel.answers('16 masterly');
  await page.keyboard.press('Control+Shift+Z');
  await panel.holds('OXOXXXOXO');
  await panel.press('Clear');
  await panel.answers('DESAS NAV PABEIGTAS.');
});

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

test('all three boards can be edited by keyboard alone', async () => {
  const page = await open();
  const type = async (puzzle, keys) => {
    const panel = panelIn(page, puzzle);
    await panel.grid.focus();
    for (const key of keys.split(' ')) await page.keyboard.press(key);
    return panel;
  };
  await (await type('tictactoe', 'x ArrowRight Delete End Space')).holds('XTOXXTOXT');
  await (await type('maze', 'ArrowDown ArrowRight m 3 2 ArrowRight Enter')).holds('###M32......###M13###');
  await (await type('ships', 'End ArrowUp o Shift+ArrowLeft')).holds('oxxxxo..\noooooooo');
});

test('a 25×25 maze can be zoomed until its papers are legible, and still takes clicks', async () => {
  const { panel } = await panelOnSite('maze');
  await panel.set({ value: readCase('maze/open-1.in') });
  for (let press = 0; press < 2; press++) await panel.press('Zoom in');
  expect((await panel.cell(20, 20).boundingBox()).width).toBeGreaterThan(28);
  await panel.cell(20, 20).click();
  await expect.poll(() => panel.cell(20, 20).getAttribute('aria-label')).toBe('row 21, column 21: Wall');
});

test('bad text is pointed at, and both it and the last good board are kept', async () => {
  const { page, panel } = await panelOnSite('ships');
  const area = await panel.textArea();
  await area.fill('15 2\n...............\n...............');
  await panel.cell(1, 14).waitFor();
  await area.fill('4 2\nxx..\n.<b>');
  for (const reloaded of [false, true]) {
    await sees(panel.find('.error'), 'Line 3, column 2: found "<"');
    await sees(panel.find('.cover mark'), /^<$/);
    expect(await panel.find('.text textarea').inputValue()).toBe('4 2\nxx..\n.<b>');
    expect(await panel.grid.getByRole('gridcell').count()).toBe(30);
    await panel.answers('No answer');
    if (reloaded) break;
    await page.waitForFunction(() => history.state?.drafts.ships.text.includes('<b>'));
    await page.reload();
  }
});

test('a malformed protocol gets its verdict and an offer to correct it', async () => {
  const { panel } = await panelOnSite('tictactoe');
  await (await panel.textArea()).fill('0x0xxt0x0');
  await panel.answers('NAV KOREKTS DESU PROTOKOLS.');
  await sees(panel.find('.warning'), 'Line 1, column 1: found "0"');
  await panel.press('Use OXOXXTOXO');
  await panel.answers('16 masterly');
});

test('text can be pasted, dropped, opened, copied and saved', async () => {
  const { page, panel } = await panelOnSite('maze', CLIPBOARD);
  await page.evaluate((text) => navigator.clipboard.writeText(text), readCase('maze/corridors-2.in'));
  await panel.grid.focus();
  await page.keyboard.press('Control+V');
  await panel.answers('93 winning');

  await dropFile(panel.grid, 'maze.in', readFileSync(`${CASES}/maze/typed-utf16.in`));
  await panel.answers('8 winning');

  await panel.textArea();
  const [chooser] = await Promise.all([page.waitForEvent('filechooser'), panel.press('Open a file')]);
  await chooser.setFiles(`${CASES}/maze/corridors-3.in`);
  await panel.answers('169 winning');
  await panel.press('Copy input');
  await expect
    .poll(() => page.evaluate(() => navigator.clipboard.readText()))
    .toBe(readCase('maze/corridors-3.in'));
  const saved = await downloaded(page, () => panel.press('Save output'));
  expect([saved.name, `${saved.bytes}`]).toEqual(['corridors-3.out', '169\n']);

  await panel
    .find('[type=file]')
    .setInputFiles({ name: 'huge.in', mimeType: 'text/plain', buffer: Buffer.alloc(2 ** 24 + 1) });
  await sees(panel.find('.notice'), '16 MB');
  await panel.answers('169 winning');
});

test('a file of many games lists each verdict, and an edit changes only the open game', async () => {
  const { page, panel } = await panelOnSite('ships');
  const file = readCase('ships/endgame.in');
  await panel.set({ value: file });
  await sees(panel.find('.games'), /100 games.*#1 (Yes|No)/);
  await panel.textArea();
  expect(`${(await downloaded(page, () => panel.press('Save output'))).bytes}`).toBe(
    readCase('ships/endgame.out'),
  );

  await panel.find('#games-2').click();
  await panel.answers('Game #3');
  await panel.press('Clear');
  await panel.choose('Height', '2');
  await panel.settled();
  const [before, after] = [file, await panel.get('value')].map((text) => text.split('\n\n'));
  expect(after.toSpliced(2, 1)).toEqual(before.toSpliced(2, 1));
  expect(after[2]).toMatch(/^\d+ 2\n\.+\n\.+$/);
});

test('bad text, and a click made before a text is shown, lose nothing of a file', async () => {
  const { panel } = await panelOnSite('ships');
  const file = readCase('ships/endgame.in');
  await panel.element.evaluate((element, value) => {
    element.value = value;
    element.shadowRoot.querySelector('[role=grid]').dispatchEvent(new KeyboardEvent('keydown', { key: 'o' }));
  }, file);
  await panel.find('#games-4').click();
  await panel.answers('Game #5');
  expect(await panel.get('value')).toBe(file);
  await panel.set({ value: '?' });
  await panel.press('Back to the last board');
  await panel.answers('Game #5');
});

test('stepping through smaller sizes loses nothing, and a vanished button leaves the focus on the board', async () => {
  const { page, panel } = await panelOnSite('maze');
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

test('clearing and resizing build on an edit that is not drawn yet', async () => {
  const { panel } = await panelOnSite('ships');
  await panel.find('.side').evaluate((side) => {
    const choose = (name, value) =>
      Object.assign(side.querySelector(`[aria-label=${name}]`), { value }).dispatchEvent(new Event('change'));
    choose('Width', '3');
    [...side.querySelectorAll('button')].find(({ textContent }) => textContent === 'Clear').click();
    choose('Height', '2');
  });
  expect(await panel.get('value')).toBe('3 2\n...\n...\n\n0 0\n');
});

test('a long file shows progress, lets other panels answer, and can be cancelled', async () => {
  const { page, panel } = await panelOnSite('ships');
  await panel.set({ value: '5 6\n.....\n.....\n.....\n.....\n.....\n....o\n'.repeat(90_000) });
  await expect.poll(() => panel.find('.games progress').evaluate((bar) => bar.value)).toBeGreaterThan(0);
  const other = panelIn(page, 'tictactoe');
  await other.press('Clear');
  await other.answers('not over');
  await panel.press('Cancel');
  await sees(panel.find('.games'), /90,000 games.*Cancelled/);
});

test('the answer to a stale board is never reported', async () => {
  const { panel } = await panelOnSite('tictactoe');
  const outputs = await panel.element.evaluate(
    (element) =>
      new Promise((done) => {
        const seen = [];
        element.addEventListener(
          'solve',
          ({ detail }) => seen.push(detail.output) && detail.input === 'TTTTTTTTT' && done(seen),
        );
        for (const value of ['XOXOXXOXO', 'XXXTTTOOO', 'TTTTTTTTT']) element.value = value;
      }),
  );
  expect(outputs).toEqual(['DESAS NAV PABEIGTAS.\n']);
});

test('a crashed worker is replaced, and the job is done again', async () => {
  const { page, panel } = await panelOnSite('tictactoe', { init: trackWorkers });
  await page.evaluate(() => {
    const [worker] = window.workers;
    // A command that it cannot read makes the worker throw.
    worker.postMessage = () => Worker.prototype.postMessage.call(worker, null);
  });
  await panel.press('Clear');
  await panel.answers('not over');
  expect(await page.evaluate(() => window.workers.map(({ ended }) => Boolean(ended)))).toEqual([true, false]);
});

test('a page whose script is missing says so', async () => {
  const page = await open();
  await page.route('**/page.js', (route) => route.abort());
  await page.reload();
  await page.getByRole('alert').waitFor();
  await sees(page.getByRole('alert'), 'has not loaded');
});
