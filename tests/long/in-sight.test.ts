// At each step of each built-in example, the board, the sentence and what it names are in the window.
import { describe, expect, test } from 'vitest';
import { LAPTOP, PHONE, panelOnSite } from '../browser/harness';

const SCREENS = {
  laptop: LAPTOP,
  phone: PHONE,
  'phone on its side': { viewport: { width: 844, height: 340 } },
};

/** Runs in the page. Takes every one of the first `dense` steps, and 12 spread over the rest. */
async function hiddenAtSteps(panel, dense) {
  const root = panel.shadowRoot;
  const isCutOff = (element) => {
    const inner = element.getBoundingClientRect();
    const boxes = [{ top: 0, left: 0, bottom: innerHeight, right: innerWidth }];
    for (let box = element.parentElement; box; box = box.parentElement)
      if (getComputedStyle(box).overflowY !== 'visible') boxes.push(box.getBoundingClientRect());
    // A long line of a program scrolls sideways, and is read from its start.
    const right = element.closest('.program') ? inner.left : inner.right;
    const outside = (box) =>
      Math.max(box.top - inner.top, inner.bottom - box.bottom, box.left - inner.left, right - box.right);
    return !inner.height || boxes.some((box) => outside(box) > 2);
  };
  const last = Number(root.querySelector('.player input')?.max ?? 0);
  const steps = Array.from({ length: Math.min(last, dense) + 1 }, (_, step) => step);
  for (let part = 1; last > dense && part <= 12; part++)
    steps.push(dense + Math.ceil(((last - dense) * part) / 12));
  const hidden = [];
  let named = 0;
  for (const step of steps) {
    panel.step = step;
    while (!(await panel.updateComplete));
    await new Promise(requestAnimationFrame);
    named += root.querySelectorAll('[data-named]').length;
    const caption = root.querySelector('.caption');
    if (caption.scrollHeight > caption.clientHeight + 2) hidden.push(`${step}: the sentence's end`);
    for (const selector of ['.caption', '.viewport', '.player', '[data-named]'])
      if ([...root.querySelectorAll(selector)].some(isCutOff)) hidden.push(`${step}: ${selector}`);
  }
  return { hidden: hidden.slice(0, 4), named };
}

describe.each(Object.keys(SCREENS))('on a %s', (screen) => {
  test.each(['tictactoe', 'maze', 'ships'])('%s', async (puzzle) => {
    const { panel } = await panelOnSite(puzzle, { ...SCREENS[screen], reducedMotion: 'reduce' });
    const examples = panel.element.getByRole('combobox', { name: 'Examples', exact: true });
    const faults = [];
    let named = 0;
    const check = async (place, dense) => {
      await panel.settled();
      const found = await panel.element.evaluate(hiddenAtSteps, dense);
      if (found.hidden.length) faults.push(`${place}: ${found.hidden.join(', ')}`);
      named += found.named;
    };
    for (const example of await examples.locator('option:not([value=""])').allTextContents()) {
      await panel.press('Edit');
      await panel.choose('Examples', example.trim());
      await panel.press('Why');
      await check(`${example}, Why`, Infinity);
      await panel.press('How');
      await panel.settled();
      for (const method of await panel.find('.method').all()) {
        await method.click();
        await check(`${example}, ${await method.locator('span').first().textContent()}`, 8);
      }
    }
    expect(faults).toEqual([]);
    expect(named).toBeGreaterThan(100);
  });
});
