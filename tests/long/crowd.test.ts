// A lesson of 200 panels. `npm run bench` times it.
import { expect, test } from 'vitest';
import { lessonOf } from '../bench/lesson.mjs';
import { host, LAPTOP, panelIn, SCRIPT } from '../browser/harness';

const COUNTER =
  '<script>window.solved = new Set(); addEventListener("solve", ({ target }) => solved.add(target))</script>';

async function lesson(count, options) {
  const page = await host(COUNTER + SCRIPT + lessonOf(count), { ...LAPTOP, ...options });
  await page.waitForFunction((all) => window.solved.size === all, count);
  return page;
}

/** Runs in the page. */
function drawnBoards() {
  const panels = [...document.querySelectorAll('.lesson')];
  return panels.filter(({ shadowRoot }) => shadowRoot.querySelector('triptych-board canvas')?.width).length;
}

test('every panel is solved, and only those near the window hold a picture', async () => {
  const page = await lesson(200);
  for (const index of [0, 33, 66]) {
    const panel = panelIn(page, 'maze', index);
    await panel.element.scrollIntoViewIfNeeded();
    await expect
      .poll(() => panel.find('triptych-board canvas').evaluate(({ width }) => width))
      .toBeGreaterThan(0);
    await expect.poll(() => page.evaluate(drawnBoards)).toBeLessThan(6);
  }
});

test.each([true, false])('the page does not jump as it scrolls (anchoring: %s)', async (anchors) => {
  const init = () => {
    const { supports } = CSS;
    CSS.supports = (...args) => args[0] !== 'overflow-anchor' && supports(...args);
  };
  const page = await lesson(200, anchors ? {} : { init });
  if (!anchors) await page.addStyleTag({ content: 'html { overflow-anchor: none }' });
  const jumps = await page.evaluate(async () => {
    const frames = async (count) => {
      while (count--) await new Promise(requestAnimationFrame);
    };
    const headings = [...document.querySelectorAll('h2')];
    headings[150].scrollIntoView();
    await frames(10);
    const moves = [];
    for (let turn = 0; turn < 15; turn++) {
      scrollBy(0, -300);
      const seen = headings.find((heading) => heading.getBoundingClientRect().top >= 0);
      const { top } = seen.getBoundingClientRect();
      await frames(4);
      moves.push(Math.abs(seen.getBoundingClientRect().top - top));
    }
    return moves;
  });
  expect(Math.max(...jumps)).toBeLessThanOrEqual(1);
});

test('the keyboard reaches a panel that is far away', async () => {
  const page = await lesson(60);
  const heading = page.locator('h2[id=p50]');
  await heading.evaluate((element) =>
    Object.assign(element, { tabIndex: -1 }).focus({ preventScroll: true }),
  );
  await page.keyboard.press('Tab');
  await page.locator('#p50 + .lesson [role=grid]:focus').waitFor();
});

test('every panel prints, with its proof', async () => {
  const page = await lesson(24);
  await page.evaluate(`addEventListener('beforeprint', () => {
    window.printed = [(${drawnBoards})(), [...document.querySelectorAll('.lesson')].filter(({ shadowRoot }) =>
      shadowRoot.querySelector('[data-busy=false]')).length];
  })`);
  await expect.poll(async () => (await page.pdf()) && page.evaluate('printed')).toEqual([24, 24]);
  await expect.poll(() => page.evaluate(drawnBoards)).toBeLessThan(6);
});
