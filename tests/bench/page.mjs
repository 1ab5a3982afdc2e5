// Paints across a 25×25 maze in Chromium, and times each edit from its pointer event to its answer.
import { pathToFileURL } from 'node:url';
import { quantile, readCase } from './timing.mjs';

function record(panel) {
  const seen = { waits: [], longTasks: [] };
  let movedAt;
  const moved = () => {
    movedAt = performance.now();
  };
  for (const type of ['pointerdown', 'pointermove']) panel.addEventListener(type, moved, true);
  panel.addEventListener('solve', () => seen.waits.push(performance.now() - movedAt));
  new PerformanceObserver((list) =>
    seen.longTasks.push(...list.getEntries().map(({ duration }) => duration)),
  ).observe({ type: 'longtask' });
  return seen;
}

export async function timePainting(browser) {
  const page = await browser.newPage({ viewport: { width: 1280, height: 900 } });
  await page.goto(`${pathToFileURL('dist/index.html')}#show=maze`);
  const panel = page.locator('triptych-maze');
  await panel.evaluate(
    (element, value) => Object.assign(element, { value }) && undefined,
    readCase('maze/half-1.in'),
  );
  await page.locator('triptych-maze #cell-624').waitFor({ state: 'attached' });
  const box = await panel.getByRole('grid').boundingBox();
  const seen = await panel.evaluateHandle(record);

  for (let row = 1; row < 24; row += 2) {
    for (let column = 1; column < 24; column++) {
      await page.mouse.move(
        box.x + ((column + 0.5) * box.width) / 25,
        box.y + ((row + 0.5) * box.height) / 25,
      );
      if (column === 1) await page.mouse.down();
      await page.waitForTimeout(40);
    }
    await page.mouse.up();
  }
  const { waits, longTasks } = await seen.jsonValue();
  await page.close();
  return [waits.length, ...[0.5, 0.95, 1].map((share) => quantile(waits, share)), longTasks.length];
}

/** In the page: from a press on the board, and Why at once, to the frame that has the whole proof. */
function timeToProof(panel) {
  return new Promise((resolve) => {
    const pressed = ({ timeStamp }) => {
      const look = () => {
        const ready = panel.shadowRoot.querySelector('.why[data-busy=false]');
        if (ready) setTimeout(() => resolve(performance.now() - timeStamp));
        else requestAnimationFrame(look);
      };
      setTimeout(() => Object.assign(panel, { view: 'why' }).updateComplete.then(look));
    };
    panel.addEventListener('pointerdown', pressed, { once: true, capture: true });
  });
}

export async function timeProofs(browser, puzzle, boards) {
  const page = await browser.newPage({ viewport: { width: 1280, height: 900 } });
  await page.goto(`${pathToFileURL('dist/index.html')}#show=${puzzle}`);
  const panel = page.locator(`triptych-${puzzle}`);
  const waits = [];
  for (const value of boards) {
    await panel.evaluate(
      (element, text) => void Object.assign(element, { view: 'edit', value: text }),
      value,
    );
    await panel.locator('.edit[data-busy=false]').waitFor();
    const cell = panel.getByRole('gridcell', { name: /Unknown|Floor|paper/ }).last();
    await cell.hover();
    const [wait] = await Promise.all([panel.evaluate(timeToProof), cell.click()]);
    waits.push(wait);
  }
  await page.close();
  return [puzzle, waits.length, ...[0.5, 1].map((share) => quantile(waits, share))];
}
