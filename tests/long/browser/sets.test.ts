// Practice, and homework from the teacher to the class and back.
import { loadSolvers } from 'triptych';
import { describe, expect, test } from 'vitest';
import { inWindow, open, PHONE, panelIn, SITE, sees } from '../../browser/harness';
import { openHomework, setIn } from '../../browser/sets';
import { readCase } from '../../cases';

const solvers = await loadSolvers();
const RELEASED = JSON.parse(readCase('sets-v1.json'));
const answerTo = (puzzle, input) => solvers.judge(puzzle, input).output.match(/\d+(?= MEI|\n$)/)?.[0];

describe('the course', () => {
  const keys = async (page, names) => {
    for (const name of names.split(' '))
      await page.keyboard.press(name.replace(/^(Up|Down|Left|Right)$/, 'Arrow$1'));
  };
  /** For each level: what is pressed on the board, with | where the student looks; then the answer. */
  const FIRST_THREE = {
    tictactoe: [
      ['', 'The game is not over'],
      ['', 'Not a valid position'],
      ['Enter|Down Enter|Up Right Enter|Down Enter|Up Right Enter', 'The game is finished', '12'],
    ],
    maze: [
      ['Right Right Down Down'],
      ['Left Up Down Right Right'],
      ['Up Left Right Right Left Down Down Left|Enter|Down Right Up Up Left Left Down Down'],
    ],
    ships: [
      ['Right Right Enter|Down Down Enter', 'Yes'],
      ['Down Down Down Enter|Right Right Enter|Down Down Enter', 'Yes'],
      [
        'Shift+Tab Shift+Tab Shift+Tab Enter|Tab Tab Tab Tab Down Right Enter|Down Left Enter|Right Right Enter',
        'No',
      ],
    ],
  };

  test.each(Object.entries(FIRST_THREE))(
    'of %s goes by keyboard on a phone, and is kept',
    async (puzzle, levels) => {
      const page = await open(SITE, PHONE);
      await page.getByRole('combobox', { name: 'Sections' }).selectOption('practice');
      await page.getByRole('combobox', { name: 'Course' }).selectOption(puzzle);
      const set = setIn(page);
      await (await set.panel()).grid.focus();
      for (const [presses, verdict, count] of levels) {
        const panel = await set.panel();
        await inWindow(panel.grid);
        await expect.poll(async () => (await page.locator('.lesson').boundingBox()).y).toBeGreaterThan(40);
        await inWindow(panel.button('Check'));
        for (const run of presses.split('|').filter(Boolean)) {
          const caption = () => panel.find('.caption').textContent();
          const before = await caption();
          await keys(page, run);
          // Moves wait their turn, so only the sentence tells when the last has been made.
          if (puzzle === 'maze' && run !== 'Enter') await panel.says('MOO!');
          else await expect.poll(caption).not.toBe(before);
          await panel.settled();
        }
        if (puzzle === 'ships') await panel.says(`Choose ${verdict}, and press Check.`);
        if (verdict) await panel.element.getByRole('radio', { name: verdict, exact: true }).press('Space');
        if (count) await panel.element.getByLabel('Your count').fill(count);
        await panel.settled();
        await panel.button('Check').press('Enter');
        await inWindow(page.locator('.steps > button:focus'));
        await page.keyboard.press('Enter');
        await page.locator('triptych-set [role=grid]:focus').waitFor();
      }
      await page.goto(SITE);
      await page.getByRole('combobox', { name: 'Sections' }).selectOption('practice');
      await set.shows('✓✓✓45678910');
    },
  );

  test.each([
    ['tictactoe', 'DESAS NAV 12 NAV NAV 36 16 8 0 16'],
    ['maze', '1 1 2 1 2 1 1 0 7 8'],
    ['ships', 'y y n y y n y i y n'],
  ])('has these answers to its levels of %s', async (puzzle, answers) => {
    const boards = await setIn(await open(`${SITE}#show=practice&levels=${puzzle}`)).boards();
    const judged = boards.map((input) => solvers.judge(puzzle, input));
    expect(
      judged
        .map(({ verdicts, output }) => verdicts || (/\d+/.exec(output) ?? /\w+/.exec(output))[0])
        .join(' '),
    ).toBe(answers);
  });

  test('works where storage does not', async () => {
    const init = () =>
      Object.defineProperty(window, 'localStorage', {
        get() {
          throw new DOMException('Refused', 'SecurityError');
        },
      });
    const page = await open(`${SITE}#show=practice`, { init });
    const set = setIn(page);
    await (await set.panel()).press('Show the answer');
    await sees(set.element.locator('.note'), 'will not keep your work');
    for (const puzzle of ['maze', 'tictactoe'])
      await page.getByRole('combobox', { name: 'Course' }).selectOption(puzzle);
    await set.shows('⚑2345678910');
    await set.press('Try it again');
    await set.shows('12345678910');
  });
});

test('a board in hand begins a set, and the key explains any board', async () => {
  const page = await open();
  for (const [puzzle, example] of [
    ['ships', '28 squares, yet no fleet'],
    ['tictactoe', 'Two winners'],
  ]) {
    const panel = panelIn(page, puzzle);
    await panel.choose('Examples', example);
    await panel.settled();
    for (const name of ['Share', 'Add to the homework', 'Close']) await panel.press(name);
  }
  await page.getByRole('button', { name: 'Homework' }).click();
  await sees(
    page.locator('.key .entry'),
    /^\s*1\. No fleet fits.*chessboard.*2\. Not a valid position\. Both players[^\d]*$/,
  );
});

test('a seed that gives no puzzle is passed over', async () => {
  await (await openHomework('puzzles=maze&count=2&difficulty=hard&seed=962')).ready(2);
});

test('each seed that is typed gives a set of its own, and no answer is the usual one', async () => {
  const { page, printed } = await openHomework('count=4');
  const sheets = [];
  for (const seed of ['a1', 'a2', '2026-12-29', '1', '2']) {
    await page.locator('#section').getByLabel('Seed').fill(seed);
    await sees(page.locator('.key .stamp'), seed);
    sheets.push(await printed());
  }
  expect(new Set(sheets.flat()).size).toBeGreaterThan(56);
  const answers = sheets.flatMap((boards) => boards.slice(0, 4).map((board) => answerTo('tictactoe', board)));
  expect(answers.filter((answer) => answer === '20').length).toBeLessThan(7);
  await expect.poll(() => page.url()).toContain('seed=2&');
  await expect.poll((await openHomework(page.url().split('worksheet&')[1])).printed).toEqual(sheets[4]);
});

test('each student gets a variant, which the teacher can print', async () => {
  const { page, printed, link } = await openHomework('count=2&variants=true');
  await page.getByLabel(/list the names/).fill('Līga Ozola\n\n17');
  await sees(page.locator('.key h2'), 'Answer key: Līga Ozola Answer key: 17');
  const boards = (await printed()).map((board) => board.trim());
  expect(new Set(boards).size).toBeGreaterThan(10);

  const student = await open(await link());
  const set = setIn(student);
  const enter = async (name) => {
    await set.start(name);
    return (await set.boards()).map((board) => board.replace(/0 0\n$/, '').trim());
  };
  expect(await enter(' līga  OZOLA')).toEqual(boards.slice(0, 6));
  const last = await set.panel();
  await last.press('Show the answer');
  await sees(last.find('.feedback'), 'will say that you gave up');
  await set.shows('123456');
  await last.press('Give up');
  await set.shows('12345⚑');
  await set.press('Change');
  expect(await enter('17')).toEqual(boards.slice(6));
  await set.shows('123456');
});

describe('what a release has stored opens', () => {
  test.each(RELEASED.sets)('the set $written', async ({ written, student, boards }) => {
    const page = await open(`${SITE}#show=set&set=${written}`);
    expect(await (await setIn(page).start(student ?? 'A')).boards()).toEqual(boards);
    await page.goto(`${SITE}#show=set&set=${written.slice(0, -1)}`);
    await sees(page.locator('#section [role=alert]'), 'damaged');
  });

  test.each(RELEASED.worksheets)('the worksheet $address', async ({ address, boards }) => {
    await expect.poll((await openHomework(address)).printed).toEqual(boards);
  });

  test.each(RELEASED.progress)('the progress under $key', async ({ key, written, address, shows }) => {
    const page = await open(SITE + address, { init: `localStorage.setItem('${key}', '${written}')` });
    await setIn(page).shows(shows.steps);
    await (await setIn(page).panel()).says(shows.caption);
  });
});
