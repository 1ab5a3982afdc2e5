import { describe, expect, test } from 'vitest';
import { panelOnSite, sees } from '../../browser/harness';
import { labelOf, viewOf } from '../../browser/views';
import { readCase } from '../../cases';

const recordViews = (panel) =>
  panel.element.evaluateHandle((element) => {
    const views = [];
    element.addEventListener('view', ({ detail }) => views.push(detail));
    return views;
  });

describe('the player', () => {
  test('plays faster when asked, and waits longer on a write than on a step', async () => {
    const { page, panel } = await viewOf('maze', 'Why');
    await page.clock.install();
    await page.clock.pauseAt(Date.now() + 60_000);
    async function ticksOnSteps() {
      await panel.set({ step: 0 });
      await panel.press('Play the steps');
      const ticks = [0, 0, 0, 0, 0];
      for (let step = 0; step < 5; step = await panel.get('step')) {
        ticks[step]++;
        await page.clock.runFor(100);
      }
      return ticks;
    }
    const [, plain, write] = await ticksOnSteps();
    expect(write).toBeGreaterThan(plain);
    await panel.choose('Speed', '4×');
    expect((await ticksOnSteps())[2]).toBeLessThan(write / 2);
  });

  test('in full screen, a clicker’s keys step it', async () => {
    const { page, panel } = await viewOf('maze', 'Why');
    await panel.press('Full screen');
    await expect.poll(() => panel.element.evaluate((node) => node.matches(':fullscreen'))).toBe(true);
    for (const key of ['PageDown', 'PageDown', 'ArrowRight', 'PageUp']) await page.keyboard.press(key);
    await panel.says('Step 2:');
    await panel.press('Leave full screen');
    await panel.button('Full screen').waitFor();
    await page.keyboard.press('PageDown');
    expect(await panel.get('step')).toBe(2);
  });

  test('in full screen, the arrows step it after the mouse has been on any control', async () => {
    const { page, panel } = await viewOf('maze', 'Why', undefined, { reducedMotion: 'reduce' });
    const stepsOn = async () => {
      await panel.set({ step: 0 });
      await page.keyboard.press('ArrowRight');
      expect.soft(await panel.get('step')).toBe(1);
    };
    // Safari gives a pressed button no focus.
    await panel.button('Full screen').evaluate((button) => {
      button.getRootNode().activeElement?.blur();
      button.click();
    });
    await stepsOn();
    await panel.find('#boards-6').click();
    await stepsOn();
    const speed = panel.element.getByRole('combobox', { name: 'Speed' });
    await speed.dispatchEvent('pointerdown');
    await speed.focus();
    await stepsOn();

    // Whoever comes by the keyboard needs the arrows for the control.
    for (const key of ['Shift+Tab', 'Tab', 'ArrowDown']) await page.keyboard.press(key);
    expect(await speed.locator(':checked').textContent()).toContain('2×');
  });

  test('starts nothing by itself when less motion is asked for', async () => {
    const { panel } = await viewOf('maze', 'Why', undefined, { reducedMotion: 'reduce' });
    await panel.find('#boards-6').click();
    await panel.settled();
    expect(await panel.find('.count').textContent()).toBe('20/20');
    expect(await panel.button('Pause').count()).toBe(0);
  });
});

describe('tic-tac-toe', () => {
  test('marks the reason for an invalid or unfinished board', async () => {
    const { panel } = await viewOf('tictactoe', 'Why', 'Two winners');
    await panel.says('Both players have a line');
    await labelOf(panel.cell(2, 0)).toContain('marked');
    await panel.choose('Examples', 'Not over yet');
    await panel.says('O is to move.');
    await panel.set({ value: 'XXTOOTTTT' });
    await panel.says('It can be the turn of X or of O. X wins at once on row 1, column 3.');
    await labelOf(panel.cell(1, 2)).toContain('O wins here at once');
  });

  test('explains a count of 0', async () => {
    const { panel } = await viewOf('tictactoe', 'Why', 'Finished, but never masterly');
    await panel.answers('Each one misses a win');
    await panel.says('A game that is not masterly');
  });
});

describe('the maze', () => {
  test('draws only the boards in sight, and filters them', async () => {
    const { page, panel } = await viewOf('maze', 'Why', 'Every board, on 25×25');
    expect(await panel.find('[role=option]').count()).toBeLessThan(80);
    await panel.find('#boards').focus();
    await page.keyboard.press('End');
    await page.keyboard.press('Enter');
    await panel.find('#boards-6995[aria-selected=true]').waitFor();
    await expect.poll(() => panel.get('choice')).toBe('OOOOOOOOM');

    await panel.press('row 2, column 2: anything');
    await sees(panel.find('.filtered'), /Boards that match: [\d,]+ of 6,996/);
    const labels = await panel
      .find('[role=option]')
      .evaluateAll((options) => options.map((option) => option.ariaLabel));
    expect(new Set(labels.map((label) => label.split(' ')[4]))).toEqual(new Set(['M']));
  });

  test('says what a count of 0 lacks', async () => {
    const { panel } = await viewOf('maze', 'Why', 'A paper in the way');
    await panel.says('she must first step on O11');
    await labelOf(panel.cell(1, 2)).toContain('marked');
    await panel.set({ value: readCase('maze/smallest.in') });
    await panel.says('cannot reach any paper');
  });
});

describe('ships', () => {
  test('a chosen layout leaves the board once the sentence rules it out', async () => {
    const { panel } = await viewOf('ships', 'Why');
    const board = () =>
      panel.find('[role=gridcell]').evaluateAll((cells) => cells.map((cell) => cell.ariaLabel));
    await panel.set({ step: 4 });
    const lastLayout = await board();
    await panel.set({ step: 1 });
    await panel.find('.layouts .left').click();
    await panel.says('The board shows layout 4.');
    for (let step = 0; step < 3; step++) await panel.press('Next step');
    await panel.says('Only layout 1 is left');
    expect(await board()).toEqual(lastLayout);
  });

  test.each([
    ['28 squares, yet no fleet', 'chessboard', '14 dark squares and 14 light', 'cannot get 15 of one colour'],
    ['No fleet, case by case', 'try every case', 'Case 1.4:', 'Every case has come to a dead end'],
  ])('steps the refutation of "%s"', async (example, start, middle, end) => {
    const { panel } = await viewOf('ships', 'Why', example);
    await panel.says(start);
    const sentences = [];
    while (await panel.button('Next step').isEnabled()) {
      await panel.press('Next step');
      sentences.push(await panel.find('.caption').textContent());
    }
    expect(sentences.join(' ')).toContain(middle);
    expect(sentences.at(-1)).toContain(end);
  });

  test('marks the squares that are lost to the fleet', async () => {
    const { panel } = await viewOf('ships', 'Why', 'Too little room');
    await panel.says('too little room for a ship there');
    await labelOf(panel.cell(0, 0)).toContain('marked');
  });

  test('a counter-example ends on its conclusion', async () => {
    const { panel } = await viewOf('ships', 'Why', 'It takes two misses');
    await panel.set({ step: 1000 });
    await panel.says('The answer is no.');
  });

  test('pointing at a square of the counter-example shows what a miss leaves', async () => {
    const { panel } = await viewOf('ships', 'Why', 'The open sea');
    await sees(panel.find('.details'), 'More than 10,000 layouts');
    expect(await panel.find('[role=gridcell][aria-label*="%"]').count()).toBe(0);
    await panel.find('[role=gridcell][aria-label*=marked]').last().hover();
    await panel.says(/A miss at row \d+, column \d+ leaves layouts \d+, \d/);
    expect(await panel.find('.layouts .left').count()).toBeGreaterThan(1);
  });

  test('How draws a layout of a flat board large enough to read', async () => {
    const { panel } = await viewOf('ships', 'How', '24 fleets, but 8 layouts');
    await panel.press('First layout');
    const { height } = await panel.find('.found triptych-figure').boundingBox();
    expect(height).toBeGreaterThan(16);
  });

  test('gives the reason when no fleet fits', async () => {
    const { panel } = await viewOf('ships', 'Why');
    await panel.set({ value: `8 8\nxo......\no.......\n${'........\n'.repeat(6)}` });
    await panel.says('No ship fits on the hit at row 1, column 1.');
    await labelOf(panel.cell(0, 0)).toContain('marked');
  });
});

describe('the choice and the step', () => {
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
    const { page, panel } = await panelOnSite('maze', { site: true });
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
    await panel.says('No plan works');
    await square.click();
    await expect.poll(() => panel.get('step')).toBeGreaterThan(0);
  });
});
