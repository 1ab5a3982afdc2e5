// Play has a goal, an ending and a way back.
import { describe, expect, test } from 'vitest';
import { inWindow, LAPTOP, PHONE, sees } from '../../browser/harness';
import { mark, playing } from '../../browser/views';
import { PUZZLES } from '../../cases';

test.each(PUZZLES)('%s shows no verdict and no contest output', async (puzzle) => {
  const { panel } = await playing(puzzle, puzzle === 'ships' && 'A file of several games');
  await panel.textArea();
  await panel.settled();
  expect(await panel.find('.answer, samp, pre, [data-verdict=y]').count()).toBe(0);
  expect(await panel.button('Copy output').count()).toBe(0);
});

test('a reload keeps the game while another view is open', async () => {
  const { page, panel, isAt, walk } = await playing('maze');
  await walk('NN');
  await isAt('NN');
  await panel.press('Why');
  await expect.poll(() => page.url()).toMatch(/\.w\d/);
  await page.reload();
  await panel.press('Play');
  await isAt('NN');
});

describe('the maze', () => {
  test('has hints that lead to every board', async () => {
    const { page, panel, walk } = await playing('maze');
    await walk('NNN');
    await panel.says('Step 3');
    for (let presses = 0; presses < 400; presses++) {
      await panel.settled();
      const said = await panel.find('.caption').textContent();
      if (said.includes('Found 8 of 8')) break;
      const direction = /Go (.)/.exec(said)?.[1];
      const before = await panel.get('choice');
      if (!direction) await panel.press('Hint');
      else {
        await walk(direction.toUpperCase());
        await page.waitForFunction((old) => document.querySelector('triptych-maze').choice !== old, before);
      }
    }
    await panel.says('You have found them all');
  });

  test('keeps its game through New puzzle, an example and an edit', async () => {
    const { panel, isAt, walk } = await playing('maze');
    await walk('NN');
    await isAt('NN');
    await panel.press('New puzzle');
    await isAt('');
    await panel.choose('Examples', 'A paper in the way');
    await panel.press('Back to the last game');
    await isAt('NN');
    await panel.press('Edit');
    await panel.cell(1, 3).click();
    await panel.press('Undo');
    await panel.press('Play');
    await panel.says('Step 2: north');
  });
});

describe('ships', () => {
  async function playOut(panel, aim) {
    await panel.settled();
    while (await panel.button('Hint').count()) {
      const before = await panel.get('choice');
      await (await aim()).click();
      await expect.poll(() => panel.get('choice')).not.toBe(before);
      await panel.settled();
    }
  }
  const anywhere = (panel) => () => panel.find('[role=gridcell][aria-label*=Unknown]').first();

  test('names the shot that lost the game, and reveals a fleet', async () => {
    const { panel } = await playing('ships', 'A short plan', PHONE);
    await sees(panel.find('.details'), '4 layouts fit');
    await panel.cell(2, 3).click();
    await panel.says('A miss at row 3, column 4');
    await sees(panel.find('.details'), '2 layouts fit');
    await playOut(panel, anywhere(panel));
    await panel.says(
      /You lose.*This fleet fits every hit and miss. Shot 1, at row 3, column 4, was a mistake/,
    );
    await inWindow(panel.find('.caption'));
    const cells = await panel.find('[role=gridcell]').evaluateAll((all) => all.map((at) => at.ariaLabel));
    const covered = cells.filter((label) => /, [IOTSZJL]\b/.test(label));
    expect([covered.length, covered.filter((label) => label.includes('Water'))]).toEqual([28, []]);
  });

  test('a no board is lost with one miss, and won by the hints with two', async () => {
    const { page, panel, isAt } = await playing('ships', 'It takes two misses');
    await playOut(panel, anywhere(panel));
    await panel.says('Set “Misses” to 2');
    const lost = await panel.get('choice');
    await panel.choose('Misses', '3');
    await panel.press('Take back');
    await isAt(lost);
    await panel.press('Edit');
    await panel.press('Play it out');
    await panel.says('Misses left: 2');
    await panel.grid.focus();
    await page.keyboard.press('Control+Z');
    await isAt(lost);
    await page.keyboard.press('Control+Shift+Z');
    await playOut(panel, async () => {
      await panel.press('Hint');
      await panel.says('you can still win');
      return panel.find('[role=gridcell][aria-label*="Unknown, marked"]');
    });
    await panel.says('You win');
  });
});

describe('tic-tac-toe', () => {
  test('flags each missed win in a free game, which counting it does not wipe', async () => {
    const { panel, isAt } = await playing('tictactoe');
    await panel.choose('Game', 'Free play');
    await panel.choose('First move', 'O');
    await mark(panel, [0, 3, 1, 1, 4, 8]);
    await panel.says('Move 5: O on row 3, column 3. A missed win: row 1, column 3');
    await mark(panel, [5]);
    await panel.says('X wins. The game was not masterly.');
    await panel.press('Count the games that end here');
    await panel.holds('OOTXXXTTO');
    await panel.press('Play');
    await isAt('O031485');
  });
});

test.each(['tictactoe', 'maze', 'ships'])('%s has its rules on the first screen', async (puzzle) => {
  for (const screen of [LAPTOP, PHONE]) {
    const { panel } = await playing(puzzle, undefined, screen);
    for (const part of ['.rules', '.viewport', '.caption', '.bar']) await inWindow(panel.find(part));
  }
});

test('on a phone, a flat board has room to be zoomed', async () => {
  const { panel } = await playing('ships', '24 fleets, but 8 layouts', PHONE);
  for (let press = 0; press < 3; press++) await panel.press('Zoom in');
  const hidden = await panel.find('.viewport').evaluate((box) => box.scrollHeight - box.clientHeight);
  expect(hidden).toBeLessThan(2);
});
