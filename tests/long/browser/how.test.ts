import { describe, expect, test } from 'vitest';
import { host, open, panelIn, SCRIPT, sees } from '../../browser/harness';
import { JUDGE, judgeIn, onSite } from '../../browser/judge';
import { howOf } from '../../browser/views';
import { readCase } from '../../cases';

describe('the How view', () => {
  const HOW = '<triptych-maze view="how" choice="states" step="2"></triptych-maze>';
  const isOn = (panel, line) => sees(panel.find('.program [aria-current]'), line);

  test('switches every listing of a lesson to C++, on the same step, and stores nothing', async () => {
    const page = await host(SCRIPT + HOW + HOW);
    const [first, second] = [0, 1].map((index) => panelIn(page, 'maze', index));
    await isOn(first, 'queue.popleft()');
    await first.press('C++');
    for (const panel of [first, second]) await isOn(panel, /to_do\.front\(\); ?$/);
    await sees(first.find('.program [aria-current] .token-keyword'), 'auto');
    expect(await page.evaluate(() => localStorage.length)).toBe(0);
  });

  test('follows the language of a lesson’s judge, from another script and after a reload', async () => {
    const page = await host(`${SCRIPT}${JUDGE}${HOW}<triptych-judge puzzle="maze"></triptych-judge>`);
    await judgeIn(page).choose('C++');
    await isOn(panelIn(page, 'maze'), 'to_do.front()');
    await page.reload();
    await isOn(panelIn(page, 'maze'), 'to_do.front()');
  });

  test('opens on the page in the language that the judge has stored', async () => {
    const { page, judge } = await onSite('maze');
    await judge.choose('C++');
    await page.reload();
    await page.getByRole('button', { name: 'Maze', exact: true }).click();
    await panelIn(page, 'maze').press('How');
    await sees(panelIn(page, 'maze').find('.program'), '#include');
  });

  test.each([
    ['tictactoe', 'The most masterly games', ['5,058', '254 · 20× less']],
    ['maze', 'A big gap between the methods', ['49 · may be wrong', '30,429', '2,752 · 11× less']],
    ['ships', 'A big gap between the methods', ['16,561', '348 · 48× less', '31 · 534× less']],
  ])('%s: compares the methods, in bars on a log scale', async (puzzle, example, totals) => {
    const { panel } = await howOf(puzzle, example);
    if (puzzle === 'ships') await panel.press('Count to the end');
    await expect.poll(() => panel.find('.method .total').allInnerTexts()).toEqual(totals);
    const lengthOf = (bar) =>
      [...bar.querySelectorAll(':scope > * > *')].reduce(
        (sum, piece) => sum + piece.getBoundingClientRect().width,
        0,
      );
    const lengths = await Promise.all(
      (await panel.find('.decades').all()).map((bar) => bar.evaluate(lengthOf)),
    );
    const [first, second] = totals.map((total) => Number.parseInt(total.replace(',', ''), 10));
    expect(lengths[0] / lengths[1]).toBeCloseTo(Math.log(first) / Math.log(second), 2);
  });

  test('shows the step at which a needed state is thrown away', async () => {
    const { panel, method, toLastStep } = await howOf('maze', 'A big gap between the methods');
    expect(await panel.get('choice')).toBe('states');
    await method('Each cell once').click();
    await panel.press('The step to watch');
    await sees(method('Each cell once'), 'wrongly says 0');
    await panel.says('Here it goes wrong');
    expect(await panel.get('step')).toBe(125);
    await sees(panel.find('.inset'), 'never found');
    await toLastStep();
    await panel.says('That is wrong: the right answer is “54”.');
  });

  test('a board that shows little gain offers one that does, and keeps the method', async () => {
    const { panel, method } = await howOf('maze');
    await method('One flood fill for many boards').click();
    await panel.press('Show a better example');
    await panel.press('First shared flood fill');
    await panel.says('This one flood fill is enough for 2 boards');
  });

  test('the way back from that example leads to the reader’s own board', async () => {
    const { panel } = await howOf('tictactoe');
    await panel.set({ value: 'XXXOOTTTT', view: 'how' });
    await panel.press('Show a better example');
    await panel.holds('XOXOXXOXO');
    await panel.press('Back to the last board');
    await panel.holds('XXXOOTTTT');
    await panel.button('Show a better example').waitFor();
  });

  test('a long run can be cancelled, and made again', async () => {
    const { panel, method, toLastStep } = await howOf('maze');
    await panel.set({ value: readCase('maze/open-1.in'), view: 'how', choice: 'states' });
    await toLastStep();
    await panel.says('Only the first 4,000 steps can be shown');
    await panel.button('Count to the end').waitFor();
    // Within one task, so that the run cannot end first.
    await panel.element.evaluate(async (element) => {
      for (const label of ['Count to the end', 'Cancel']) {
        const buttons = [...element.shadowRoot.querySelectorAll('button')];
        buttons.find((button) => button.textContent.trim() === label).click();
        while (!(await element.updateComplete));
      }
    });
    await sees(method('Each cell and board once'), 'not yet counted');
    await panel.press('Count to the end');
    await sees(method('Each cell and board once'), '6,175,635');
  });

  test('a method that is stopped at its cap gives no answer', async () => {
    const { panel, method } = await howOf('ships');
    await panel.set({ value: `8 8\nxo......\no.......\n${'........\n'.repeat(6)}`, view: 'how' });
    await panel.press('Count to the end');
    await sees(method('Ships in order'), 'stopped at 1,000,000, no answer');
  });

  test('a link opens the same method at the same step', async () => {
    const { page, panel, method } = await howOf('ships');
    await method('Least choice first').click();
    await panel.settled();
    for (let step = 0; step < 3; step++) await panel.press('Next step');
    const sentence = await panel.find('.caption').textContent();
    await expect.poll(() => page.url()).toMatch('.h3.fewest-options.');
    const opened = panelIn(await open(page.url()), 'ships');
    await opened.says(sentence.trim().replace(/\s+/g, ' '));
    expect([await opened.get('view'), await opened.get('choice')]).toEqual(['how', 'fewest-options']);
  });

  test('is embedded by attributes, and `parts` can leave the program out', async () => {
    const page = await host(
      `${SCRIPT}<triptych-maze view="how" choice="regions" step="2" parts="board player"></triptych-maze>`,
    );
    const panel = panelIn(page, 'maze');
    await panel.says('Flood fill from the start');
    expect(await panel.find('.program, .race').count()).toBe(0);
  });

  test('is closed during an exercise', async () => {
    const page = await host(`${SCRIPT}<triptych-maze exercise view="how"></triptych-maze>`);
    const panel = panelIn(page, 'maze');
    await panel.settled();
    expect(await panel.find('.program, .race').count()).toBe(0);
    expect(await panel.button('How').and(panel.find(':enabled')).count()).toBe(0);
  });
});
