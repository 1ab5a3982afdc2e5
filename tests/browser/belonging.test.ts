// Whatever is shown, saved or reported belongs to the puzzle and the view that are there now.
import { describe, expect, test } from 'vitest';
import { readCase } from '../cases';
import { dropFile, inWindow, LAPTOP, open, PHONE, panelIn, panelOnSite, SITE, sees } from './harness';

const recordViews = (panel) =>
  panel.element.evaluateHandle((element) => {
    const views = [];
    element.addEventListener('view', ({ detail }) => views.push(detail));
    return views;
  });

describe('a text with a mistake', () => {
  const BAD = '4 2\nxx..\n.?..\n';

  test.each([LAPTOP, PHONE])('is named in the window, and has no answer (%#)', async (screen) => {
    const { panel } = await panelOnSite('ships', screen);
    await panel.find('h2').scrollIntoViewIfNeeded();
    await dropFile(panel.find('h2'), 'bad.in', BAD);
    await sees(panel.element.getByRole('alert'), 'Line 3, column 2');
    await inWindow(panel.find('.cover .error'));
    await panel.answers(/^(?!.*(Yes|yes\.)).*No answer/);
    await panel.textArea();
    expect(await panel.button('Save output').isDisabled()).toBe(true);
    await panel.press('Share');
    await sees(panel.find('dialog'), 'no puzzle to share');
    expect(await panel.find('dialog textarea').count()).toBe(0);
  });

  test('outlasts the board’s controls, and comes back after it was left', async () => {
    const { page, panel } = await panelOnSite('ships');
    const example = await panel.get('value');
    await panel.set({ value: BAD });
    await page.mouse.click(...(await panel.centre(7, 7)));
    await panel.grid.press('x');
    await panel.find('.side > .row button').first().dispatchEvent('click');
    expect(await panel.get('value')).toBe(BAD);
    await panel.press('Back to the last board');
    await panel.holds(example);
    await panel.press('Undo');
    await panel.holds(BAD);
  });

  test('has no proof', async () => {
    const { panel } = await panelOnSite('maze');
    await panel.set({ view: 'why' });
    await panel.set({ value: '3' });
    expect(await panel.find('.player, .details').count()).toBe(0);
  });
});

describe('the choice and the step', () => {
  test('stay with their view when a script changes it', async () => {
    const { panel } = await panelOnSite('ships');
    await panel.press('Why');
    await panel.find('.layouts button').first().click();
    await panel.press('Next step');
    const choice = await panel.get('choice');
    await panel.set({ view: 'play' });
    await panel.says('Press an unknown square to fire');
    expect([await panel.get('choice'), await panel.get('step')]).toEqual(['', 0]);
    await panel.set({ view: 'why' });
    expect([await panel.get('choice'), await panel.get('step')]).toEqual([choice, 1]);
  });

  test('are never reported out of range', async () => {
    const { panel } = await panelOnSite('maze', { reducedMotion: 'reduce' });
    await panel.press('Why');
    await panel.settled();
    const views = await recordViews(panel);
    await panel.find('#boards-6').click();
    await expect.poll(() => views.jsonValue()).toMatchObject([{ step: 20 }]);
    await panel.set({ step: 2 });
    await panel.set({ step: 999 });
    await expect.poll(async () => (await views.jsonValue()).map(({ step }) => step)).toEqual([20, 2, 20]);
    expect(await panel.get('link')).toContain('.w20.');
  });

  test.each(['tictactoe', 'maze', 'ships'])('of %s are named when they mean nothing', async (puzzle) => {
    const { panel } = await panelOnSite(puzzle);
    await panel.set({ view: 'play', choice: 'zzz' });
    await panel.says('“zzz” is not something');
    await panel.press('Start again');
    expect(await panel.get('choice')).toBe('');
  });

  test('stand still behind Share, and in a hidden panel', async () => {
    const { page, panel } = await panelOnSite('maze');
    await panel.set({ view: 'why', choice: 'O-M-O--OM' });
    await panel.press('Play the steps');
    await panel.press('Share');
    expect(await panel.find('[aria-label=Pause]').count()).toBe(0);
    await panel.press('Close');
    await panel.press('Play the steps');
    await page.getByRole('button', { name: 'Judge' }).click();
    await panel.find('[aria-label=Pause]').waitFor({ state: 'detached' });
    expect(await panel.get('step')).toBeLessThan(20);
  });

  test('do not follow the pointer over a counter-example, until it presses', async () => {
    const { page, panel } = await panelOnSite('ships');
    await panel.choose('Examples', 'It takes two misses');
    await panel.set({ view: 'why' });
    const [link, square] = [
      await panel.get('link'),
      panel.find('[role=gridcell][aria-label*=marked]').last(),
    ];
    await square.hover();
    await panel.says('A miss at');
    expect(await panel.get('link')).toBe(link);
    await page.mouse.move(0, 0);
    await panel.says('defeat every plan');
    await square.click();
    await expect.poll(() => panel.get('step')).toBeGreaterThan(0);
  });
});

test('undo and redo show the game that they change', async () => {
  const { panel } = await panelOnSite('ships');
  await panel.set({ value: readCase('ships/endgame.in') });
  await panel.press('Clear');
  const cleared = await panel.get('value');
  for (const travel of ['Undo', 'Redo']) {
    await panel.find('#games-2').click();
    await panel.answers('Game #3');
    await panel.press(travel);
    await panel.answers(/Game #1\b/);
  }
  await panel.holds(cleared);
  await panel.find('#games-2').click();
  for (const travel of ['Undo', 'Redo']) await panel.press(travel);
  await panel.settled();
  await panel.answers(/Game #1\b/);
});

test('a second worksheet address in the same tab gives its own sheet, and Back the first', async () => {
  const address = (seed, count) => `${SITE}#show=worksheet&puzzles=maze&count=${count}&seed=${seed}`;
  const page = await open(address(7, 2));
  await sees(page.locator('.key'), 'Seed 7');
  await page.goto(address(8, 4));
  await sees(page.locator('.key'), /Seed 8.* 4\. /);
  await page.goBack();
  await sees(page.locator('.key'), /^(?!.* 4\. ).*Seed 7/);
});

test('Back and Forward go through the sections, and leave the work as it is', async () => {
  const { page, panel } = await panelOnSite('tictactoe');
  const current = page.locator('nav [aria-pressed=true]');
  await panel.cell(1, 2).click();
  for (const name of ['Judge', 'Tic-tac-toe']) await page.getByRole('button', { name, exact: true }).click();
  await panel.press('Clear');
  for (const [move, name] of [
    ['goBack', 'Judge'],
    ['goBack', 'All three'],
    ['goForward', 'Judge'],
  ]) {
    await page[move]();
    await sees(current, name);
    expect(await panel.get('value')).toBe('TTTTTTTTT\n');
  }
  await page.reload();
  await panel.holds('TTTTTTTTT');
});

test('the plain link keeps the language', async () => {
  const panel = panelIn(await open(`${SITE}?lang=lv`), 'maze');
  await panel.press('Kopīgot');
  const copy = await open(await panel.element.getByRole('textbox', { name: 'Saite' }).inputValue());
  await panelIn(copy, 'maze').answers('8 uzvaras laukumi');
});
