// What a visitor does with a panel. tests/long/browser/ has the details.
import { readFileSync } from 'node:fs';
import { loadSolvers } from 'triptych';
import { expect, test } from 'vitest';
import { CASES, readCase } from '../cases';
import { CLIPBOARD, downloaded, dropFile, open, panelIn, panelOnSite, SITE, sees } from './harness';
import { exercise, howOf, labelOf, mark, playing, shipsOf, viewOf } from './views';

const solvers = await loadSolvers();

test('the page opens with three solved examples, and asks no other origin for anything', async () => {
  const page = await open();
  await panelIn(page, 'tictactoe').answers(/16 masterly games.*PROTOKOLAM ATBILST 16 MEISTARVARIANTI\./);
  await panelIn(page, 'maze').answers('8 winning boards');
  await panelIn(page, 'ships').answers(/Yes.*Game #1 yes\./);
  expect(page.requested.filter((url) => !url.startsWith(SITE) && !/^(blob|data):/.test(url))).toEqual([]);
  expect(page.url()).toBe(SITE);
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

test('an input that is pasted or dropped beside the panels opens in the puzzle that can read it', async () => {
  const page = await open(SITE, CLIPBOARD);
  const paste = async (text) => {
    await page.evaluate((copied) => navigator.clipboard.writeText(copied), text);
    await page.keyboard.press('Control+V');
  };
  // Any answer clears the message, and the first ones come late on a busy machine.
  await sees(page.locator('.answer'), /16 masterly.*8 winning.*Yes/);
  await paste('no board');
  await sees(page.locator('#masthead .error'), 'not the input of any');
  await paste(readCase('maze/corridors-3.in'));
  await panelIn(page, 'maze').answers('169 winning');
  expect(await page.locator('triptych-ships').isVisible()).toBe(false);
  expect(await page.locator('#masthead .error').count()).toBe(0);

  await paste(readCase('maze/bad-two-starts.in'));
  await sees(panelIn(page, 'maze').find('[role=alert]'), /line \d/i);
  await dropFile(page.locator('h1'), 'endgame.in', readCase('ships/endgame.in'));
  await sees(panelIn(page, 'ships').find('.games'), '100 games');
  expect(await page.locator('triptych-ships').isVisible()).toBe(true);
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

test('steps, scrubs by keyboard, plays and pauses', async () => {
  const { page, panel } = await viewOf('maze', 'Why');
  await panel.says('takes 5 steps');
  await panel.press('Next step');
  await panel.says('Step 1: south.');
  await panel.element.getByRole('slider').focus();
  await page.keyboard.press('ArrowRight');
  await panel.says('Step 2: east. She writes O in the bottom middle square of her board.');
  await panel.press('Play the steps');
  await panel.says('MOO! She stops.');
  await panel.press('Play the steps');
  await panel.press('Pause');
  await panel.button('Play the steps').waitFor();
});

test('browses the tree, and a replay stops on the missed win', async () => {
  const { panel } = await viewOf('tictactoe', 'Why');
  await panel.answers('16 of the 432 games that end here are masterly');
  await sees(panel.find('.tree li').first(), '6/1082/1086/1082/108');
  await panel.find('.tree li').first().getByRole('button').nth(2).click();
  await panel.says('Move 1: O on row 3, column 1.');
  await panel.press('Replay a missed win');
  await panel.says('A missed win');
  await panel.button('Play the steps').waitFor();
  expect(await panel.get('step')).toBeLessThan(8);
});

test('shades the squares, draws the layouts and follows the plan', async () => {
  const { page, panel } = await viewOf('ships', 'Why');
  await sees(panel.find('.details'), '4 layouts fit');
  await labelOf(panel.cell(0, 1)).toContain('75%');
  await panel.press('Next step');
  await panel.says(
    'Fire at row 1, column 2. A miss means layout 4, and the rest is certain. A hit leaves 3 layouts.',
  );
  await panel.find('.layouts .left').click();
  await labelOf(panel.cell(0, 0)).toContain('Ship, S');
  await panel.element.getByRole('slider').focus();
  await page.keyboard.press('End');
  await panel.says(/Only layout \d is left/);
});

test('tells the idea, then marks one line of the program at each step, up to the answer', async () => {
  const { panel, method, toLastStep } = await howOf('tictactoe');
  await method('Each position once').click();
  await panel.says('keep its count in a table');
  await panel.settled();
  expect(await panel.find('.program [aria-current=step]').count()).toBe(0);
  await panel.press('Next step');
  await panel.says('Start from the empty board');
  expect(await panel.find('.program [aria-current=step]').count()).toBe(1);
  expect(await panel.find('.program').textContent()).not.toContain('@');
  await toLastStep();
  await panel.says('Its answer is “16”.');
});

test('turns its boards up as they are found, through restarts and a reload', async () => {
  const { page, panel, isAt, walk } = await playing('maze', 'One line and an extra paper');
  const tiles = () =>
    expect.poll(() => panel.find('[role=option]').evaluateAll((all) => all.map((at) => at.ariaLabel[0])));
  await panel.says('Found 0 of 2');
  await tiles().toEqual(['n', 'n']);
  await walk('NWEEWSSW');
  await panel.says('A new board. Found 1 of 2');
  await page.keyboard.press('Control+Z');
  await isAt('NWEEWSS');
  await walk('W');
  await panel.says('you had this board already');
  await panel.press('Start again');
  await walk('SE');
  await isAt('SE');
  await page.reload();
  await tiles().toEqual(['M', 'n']);
  await panel.press('north');
  await panel.cell(1, 3).click();
  await isAt('SENN');
  await walk('WWSS');
  await panel.says('Found 2 of 2. You have found them all!');
});

test('is won by reaching the position masterly', async () => {
  const { panel } = await playing('tictactoe');
  await mark(panel, [0, 2]);
  await sees(panel.find('.remark'), 'Press a faint X');
  await mark(panel, [1, 2, 4, 6, 3]);
  await panel.says('A missed win');
  await panel.press('Hint');
  await panel.says('Take a move back');
  await panel.press('Start again');
  for (let move = 0; move < 8; move++) {
    await panel.press('Hint');
    await panel.says('Play ');
    const [, row, column] = /row (.), column (.)/.exec(await panel.find('.caption').textContent());
    await panel.cell(row - 1, column - 1).click();
    await panel.says(move < 7 ? `Move ${move + 1}` : /reached the position.*found 1 of 16/);
  }
});

test('New puzzle follows its settings and its seed, and says why it cannot', async () => {
  const { panel } = await panelOnSite('ships');
  await panel.element.getByText('Settings for new puzzles').click();
  await panel.choose('Difficulty', 'Medium');
  await panel.choose('Grid', '9×9');
  await panel.choose('Answer', 'No');
  await panel.press('New puzzle');
  await panel.holds(/^9 9/);
  await panel.answers('no.');
  await panel.element.getByLabel('Seed', { exact: true }).fill('42');
  await panel.press('Make from this seed');
  await panel.holds(
    solvers.generate('ships', { seed: 42, size: 9, difficulty: 'medium', answer: 'no' }).input,
  );
  await panel.element.getByLabel('Seed', { exact: true }).fill('4294967296');
  await panel.press('Make from this seed');
  await sees(panel.find('.notice'), /from 0 to 4294967295/);
});

test('a no needs layouts that the solver confirms', async () => {
  const { page, panel, answer, tells } = await exercise(
    'ships',
    shipsOf('ooxxxx/o.xxxx/.x.xxx/xxxxxo/xxxxxo/xoxxxx'),
  );
  await panel.press('Pencil');
  await panel.choose('Pencilled ship', 'T');
  for (const [row, column, news] of [
    [1, 1, 'layout 1 is kept'],
    [2, 0, 'layout 2 is kept'],
    [2, 2, 'That is enough'],
  ]) {
    await answer('No');
    await tells('draw layouts until');
    await panel.cell(row, column).click();
    await panel.says(news);
    expect(await panel.cell(row, column).getAttribute('aria-label')).toMatch(/Unknown, T$/);
    await page.keyboard.press('Control+Z');
    await panel.says('27 of 28');
  }
  await answer('No');
  await panel.answers('That is right');
});

test('follows the browser, then the switch, errors and contest output included', async () => {
  const { page, panel } = await panelOnSite('ships', { site: true, locale: 'lv-LV' });
  await panel.answers(/Jā.*yes\./);
  await page.locator('#masthead > .field select').selectOption('az');
  await panel.answers(/Bəli.*bəli\./);
  await (await panel.textArea()).fill('17 2');
  await sees(panel.find('.error'), /[Ss]ətir.*17/);
  await page.reload();
  expect(await page.locator('html').getAttribute('lang')).toBe('az');
});
