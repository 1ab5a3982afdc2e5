// An exercise is worked in, may ask for evidence, and gives nothing away.
import { loadSolvers } from 'triptych';
import { expect, test } from 'vitest';
import { inWindow, open, PHONE, panelIn, panelOnSite, sees } from '../../browser/harness';
import { exercise, shipsOf } from '../../browser/views';

const solvers = await loadSolvers();

test('a maze takes its boards, and no number', async () => {
  const text = '5\n###############\n###M11BBBM33###\n###O12#########\n###O13#########\n###############';
  const { page, panel, answer, heard, tells } = await exercise('maze', text, PHONE);
  expect(await panel.find('input[inputmode], [role=option]').count()).toBe(0);
  await panel.grid.focus();
  for (const key of ['Left', 'Down', 'Down']) await page.keyboard.press(`Arrow${key}`);
  await panel.says(/^\s*MOO! A new board. Boards found: 1.\s*$/);
  await answer();
  await tells(/Attempt 1: not yet.*There are more boards/);
  await panel.press('Start again');
  for (const key of ['Right', 'Left', 'Left', 'Down', 'Down']) await page.keyboard.press(`Arrow${key}`);
  await panel.says('Boards found: 2');
  await answer();
  await panel.answers('That is right');
  await inWindow(panel.find('.answer'));
  expect(await heard()).toMatchObject([
    { answer: '1', correct: false },
    { answer: '2', correct: true, attempt: 2 },
  ]);
});

test('a yes needs a win, and a no cannot be shown', async () => {
  const { panel, answer, heard, tells } = await exercise(
    'ships',
    shipsOf('xx.xxo/xxxxxo/xo.xxx/xxxxxx/xxoxox/oxxxxo'),
  );
  await answer('Yes');
  await tells('uncover the whole fleet');
  await panel.press('Pencil');
  for (const row of [0, 0, 2]) {
    await panel.cell(row, 2).click();
    await panel.settled();
  }
  await expect.poll(() => panel.find('.workings .chip').count()).toBe(2);
  await answer('No');
  await tells('draw layouts until');
  await panel.press('Fire');
  for (const row of [0, 2]) await panel.cell(row, 2).click();
  await panel.says('You win');
  await answer('Yes');
  await panel.answers('That is right');
  expect(await heard()).toMatchObject([{ answer: 'yes', correct: true, attempt: 1 }]);
});

test('firing at a board that no fleet fits does not give that away', async () => {
  const { panel } = await exercise('ships', shipsOf('......./......./......./.......'));
  await panel.cell(0, 0).click();
  await panel.says('A miss at row 1, column 1. Ship squares to find: 28. Misses left: 0');
  await panel.cell(0, 1).click();
  await panel.says(/You lose: that is one miss too many. Start again, .* choose Pencil.\s*$/);
});

test('a count of games needs one of them', async () => {
  const { panel, answer, tells } = await exercise('tictactoe', 'XXXOOTTTT');
  await answer('The game is finished');
  await panel.element.getByLabel('Your count').fill('12');
  await answer();
  await tells('play one masterly game');
  for (const square of [0, 3, 1, 4, 2]) {
    await panel.cell(Math.floor(square / 3), square % 3).click();
    await panel.settled();
  }
  await panel.says(/Games found: 1.\s*$/);
  await answer();
  await panel.answers('That is right');
});

test.each([
  ['maze', /\b\d+\b|no paper|never/i, ['3\n#########\n###BBB###\n#########']],
  [
    'tictactoe',
    /too many|is to move|both players|\b12\b/i,
    ['XXXOOTTTT', 'OXTTOXXTO', 'XXXXTTTTT', 'XOTTTTTTT', 'XXXTTTOOO'],
  ],
  [
    'ships',
    /no fleet|like a chessboard|\b[01] layout|More than/i,
    ['......./......./......./.......', 'xxxxxo/xxxxxo/xooxxx/xxxxxx/xxoxox/oxxxxo'].map(shipsOf),
  ],
])('no hint for %s states the answer', async (puzzle, giveaway, boards) => {
  const { panel } = await exercise(puzzle, '');
  const seeded = Array.from({ length: 12 }, (_, seed) => solvers.generate(puzzle, { seed }).input);
  for (const value of [...boards, ...seeded]) {
    await panel.set({ value });
    await panel.inside((state) => state.openWork({ hints: 3 }));
    await expect.poll(() => panel.find('.feedback .hint').count()).toBe(3);
    await panel.settled();
    const hints = await panel.find('.feedback').textContent();
    expect(hints.replace('28', ''), value).not.toMatch(giveaway);
    if (puzzle === 'tictactoe')
      expect(hints, value).not.toContain(`${solvers.explainProtocol(value).masterly} games`);
  }
});

test('giving up is reported', async () => {
  const { panel, answer, heard } = await exercise('tictactoe', 'XXXOOTTTT');
  await answer('The game is not over');
  await panel.press('Hint');
  await panel.press('Show the answer');
  await expect
    .poll(async () => (await heard())[1])
    .toEqual({ type: 'giveup', puzzle: 'tictactoe', input: 'XXXOOTTTT\n', attempts: 1, hints: 1 });
});

test('a shared exercise asks for evidence, and a reload keeps the work', async () => {
  const { panel: teacher } = await panelOnSite('maze', { site: true });
  await teacher.press('Share');
  for (const option of [/As an exercise/, 'Ask for evidence'])
    await teacher.element.getByLabel(option).check();
  const shared = (name) => teacher.element.getByRole('textbox', { name }).inputValue();
  expect(await shared(/^Element/)).toContain(' exercise evidence>');
  const page = await open(await shared('Link'));
  const panel = panelIn(page, 'maze');
  for (const name of ['Check', 'Hint', 'north']) await panel.press(name);
  await panel.says('Step 1');
  await page.reload();
  await panel.says('Step 1');
  await panel.press('Check');
  await sees(panel.find('.feedback'), /walk back the way.*Attempt 2/);
});
