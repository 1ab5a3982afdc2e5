// A right and a wrong program for each puzzle, in each language, and deep recursion in each browser.
import { describe, expect, test } from 'vitest';
import { builtInTexts } from '../../web/judge/tasks/folders';
import { open, SITE, serve } from '../browser/harness';
import { STUDENTS } from '../students.mjs';
import { startFirefox } from './drivers/firefox';
import { startWebKit } from './drivers/webkit';

const lesson = `<!doctype html><html lang="en"><script src="${SITE}triptych-judge.js"></script><triptych-judge></triptych-judge>`;
const LESSON = `${await serve({}, new Map([['/lesson.html', { body: lesson }]]))}/lesson.html`;

/** In the page. A driver may give up on a call that takes minutes, so this only starts the run. */
function start({ puzzle, language, code }) {
  const judge = Object.assign(document.querySelector('triptych-judge'), { puzzle, language });
  judge.value = code;
  window.outcome = undefined;
  const text = (selector) => judge.shadowRoot.querySelector(selector).textContent.replace(/\s+/g, ' ');
  judge.run().then(
    (detail) => Object.assign(window, { outcome: { ...detail, said: text('.outcome') } }),
    (error) => Object.assign(window, { outcome: { verdict: `${error}` } }),
  );
}

const opening = (startBrowser) => async () => {
  const browser = await startBrowser();
  await browser.goto(LESSON);
  return browser;
};

/** As most public solutions are: one call for each step of a walk. */
const RECURSIVE_MAZE = `#include <bits/stdc++.h>
using namespace std;
string rows[25];
bool seen[25][25][19683];
set<int> won;
const int POWER[] = {1, 3, 9, 27, 81, 243, 729, 2187, 6561};
bool spells(int board, int first, int step) {
  auto at = [&](int nth) { return board / POWER[first + nth * step] % 3; };
  return at(1) == 2 && at(0) * at(2) == 2;
}
void walk(int row, int column, int board) {
  string cell = rows[row].substr(3 * column, 3);
  if (cell[0] == '#') return;
  if (cell[0] == 'M' || cell[0] == 'O') {
    int power = POWER[3 * (cell[1] - '1') + cell[2] - '1'];
    if (board / power % 3 == 0) board += power * (cell[0] == 'M' ? 1 : 2);
  }
  if (exchange(seen[row][column][board], true)) return;
  for (auto [first, step] : {pair{0, 1}, {3, 1}, {6, 1}, {0, 3}, {1, 3}, {2, 3}, {0, 4}, {2, 2}})
    if (spells(board, first, step)) return void(won.insert(board));
  for (auto [down, right] : {pair{0, 1}, {1, 0}, {0, -1}, {-1, 0}}) walk(row + down, column + right, board);
}
int main() {
  int n;
  cin >> n;
  for (int row = 0; row < n; row++) cin >> rows[row];
  for (int row = 0; row < n; row++)
    if (long start = rows[row].find('B'); start >= 0) walk(row, start / 3, 0);
  cout << won.size() << endl;
}`;

async function judgeIn(browser) {
  const page = await BROWSERS[browser]();
  return async (puzzle, language, code) => {
    await page.evaluate(start, { puzzle, language, code });
    const outcome = () => page.evaluate(() => window.outcome);
    await expect.poll(outcome, { timeout: 400_000, interval: 200 }).toBeTruthy();
    return outcome();
  };
}

const BROWSERS = {
  Chromium: () => open(LESSON),
  Firefox: opening(startFirefox),
  WebKit: opening(startWebKit),
};

test.each(Object.keys(BROWSERS))('the deepest walk of a maze runs recursively in %s', async (browser) => {
  const judged = await judgeIn(browser);
  expect(await judged('maze', 'cpp', RECURSIVE_MAZE)).toMatchObject({ verdict: 'accepted' });
});

// WebKitGTK takes half a minute for each compile.
describe.each(['Chromium', 'Firefox'])('in %s', (browser) => {
  test.each(['python', 'cpp'])('programs in %s get their verdicts', async (language) => {
    const judged = await judgeIn(browser);
    for (const { puzzle, right, wrong, mistake } of STUDENTS.filter((each) => each.language === language)) {
      expect(await judged(puzzle, language, right), puzzle).toMatchObject({ verdict: 'accepted' });
      const [hint] = builtInTexts(puzzle, 'whole', { code: 'en' }).mistakes[mistake];
      const bad = await judged(puzzle, language, wrong);
      expect([bad.verdict, bad.said], puzzle).toEqual(['wrong-answer', expect.stringContaining(hint)]);
      expect(bad.output).not.toBe(bad.expected);
    }
  });
});

test.each(['Firefox', 'WebKit'])('C++ is stepped through in %s', async (browser) => {
  const page = await BROWSERS[browser]();
  const value =
    '#include <vector>\nint main() {\n  std::vector<int> row{4};\n  row.push_back(2);\n  return 0;\n}';
  await page.evaluate((code) => {
    document.body.innerHTML = '<triptych-judge puzzle="maze" language="cpp" parts="stepper" step="2">';
    document.querySelector('triptych-judge').value = code;
  }, value);
  const variables = () =>
    page.evaluate(() => {
      const stepper = document.querySelector('triptych-judge').shadowRoot.querySelector('triptych-stepper');
      return stepper?.shadowRoot.querySelector('.variables, [role=status]')?.textContent ?? '';
    });
  await expect.poll(variables, { timeout: 400_000, interval: 200 }).toMatch(/row\s+\[4, 2\]/);
});
