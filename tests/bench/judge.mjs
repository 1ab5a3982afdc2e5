// Times the judge in Chromium, from a press of Run with the language already started.
import { readFileSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { STUDENTS } from '../students.mjs';
import { quantile } from './timing.mjs';

/** In the page: seconds until the tests begin, and until the verdict is on screen. */
async function timeRun(judge, code) {
  judge.value = code;
  const start = performance.now();
  let compiled;
  const watcher = new MutationObserver(() => {
    const testing = judge.shadowRoot.querySelector('progress ~ .groups');
    if (testing) compiled ??= performance.now();
  });
  watcher.observe(judge.shadowRoot, { childList: true, subtree: true });
  await judge.run();
  await new Promise(requestAnimationFrame);
  watcher.disconnect();
  return [compiled, performance.now()].map((time) => (time - start) / 1000);
}

export async function timeJudge(browser) {
  const page = await browser.newPage();
  await page.goto(`${pathToFileURL('dist/index.html')}#show=checker`);
  const judge = page.locator('triptych-judge');
  const rows = [];
  for (const { puzzle, language, wrong } of STUDENTS) {
    await page.getByLabel('Puzzle', { exact: true }).selectOption(puzzle);
    await judge.getByLabel('Programming language').selectOption(language);
    const code = language === 'cpp' ? `#include <bits/stdc++.h>\n${wrong}` : wrong;
    const runs = [];
    for (let run = 0; run < 4; run++) runs.push(await judge.evaluate(timeRun, code));
    const medians = [0, 1].map((column) =>
      quantile(
        runs.slice(1).map((run) => run[column]),
        0.5,
      ),
    );
    rows.push([puzzle, language, code.split('\n').length, ...medians]);
  }
  await page.close();
  return rows;
}

/** Seconds until "Solved" for a plain search in Python that is too slow for the large mazes, and until its end. */
export async function timeSolved(browser, code = readFileSync('web/maze/methods/states.py', 'utf8')) {
  const page = await browser.newPage();
  await page.goto(`${pathToFileURL('dist/index.html')}#show=checker&puzzle=maze`);
  const judge = page.locator('triptych-judge');
  await judge.evaluate((node) => Object.assign(node, { value: '(' }).run());
  const start = performance.now();
  const ended = judge.evaluate((node, value) => Object.assign(node, { value }).run(), code);
  await judge.locator('.headline', { hasText: 'Solved' }).waitFor({ timeout: 0 });
  const solved = performance.now();
  await ended;
  await page.close();
  return [solved, performance.now()].map((time) => (time - start) / 1000);
}
