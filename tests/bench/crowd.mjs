// What a lesson of 6 panels and one of 200 cost the main thread, and how much canvas they hold.
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { lessonOf } from './lesson.mjs';
import { quantile } from './timing.mjs';

const RUNS = 5;

function canvasBytes() {
  const canvases = [...document.querySelectorAll('.lesson')].flatMap(({ shadowRoot }) => [
    ...shadowRoot.querySelectorAll('canvas'),
  ]);
  return canvases.reduce((bytes, { width, height }) => bytes + 4 * width * height, 0);
}

async function load(browser, address, count) {
  const page = await browser.newPage({ viewport: { width: 1280, height: 720 }, deviceScaleFactor: 2 });
  const session = await page.context().newCDPSession(page);
  await session.send('Performance.enable', { timeDomain: 'threadTicks' });
  await page.goto(address);
  await page.waitForFunction((all) => window.solved.size === all, count, { polling: 100 });
  // For the explanations that follow the answers.
  await page.waitForTimeout(2000);
  const { metrics } = await session.send('Performance.getMetrics');
  const milliseconds = 1000 * metrics.find(({ name }) => name === 'TaskDuration').value;
  await page.evaluate(() => document.querySelector('#p3').scrollIntoView());
  await page.waitForTimeout(300);
  const megabytes = (await page.evaluate(canvasBytes)) / 2 ** 20;
  await page.close();
  return { milliseconds, megabytes };
}

export async function timeLessons(browser) {
  const folder = mkdtempSync(join(tmpdir(), 'triptych-bench-'));
  const rows = [];
  try {
    for (const count of [6, 200]) {
      const file = join(folder, `${count}.html`);
      writeFileSync(
        file,
        `<!doctype html><script>window.solved = new Set(); addEventListener('solve', ({ target }) => solved.add(target))</script>
        <script src="${pathToFileURL('dist/triptych.js')}"></script>${lessonOf(count)}`,
      );
      const runs = [];
      while (runs.length < RUNS) runs.push(await load(browser, `${pathToFileURL(file)}`, count));
      const median = (name) =>
        quantile(
          runs.map((run) => run[name]),
          0.5,
        );
      rows.push([count, median('milliseconds'), median('megabytes')]);
    }
  } finally {
    rmSync(folder, { recursive: true });
  }
  const [[, time, canvas]] = rows;
  return rows.map((row) => [...row, row[1] / time, row[2] / canvas]);
}
