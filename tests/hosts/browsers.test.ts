// The main flows in Firefox and WebKit. tests/browser has these, and the details, in Chromium.
import { pathToFileURL } from 'node:url';
import { beforeAll, describe, expect, test } from 'vitest';
import { SCRIPT, SITE, serve } from '../browser/harness';
import { ROOT, readCase } from '../cases';
import type { Driver } from './drivers/driver';
import { startFirefox } from './drivers/firefox';
import { panelOf, type } from './drivers/panel';
import { startWebKit } from './drivers/webkit';

const lessons = new Map();
const OTHER_ORIGIN = await serve({}, lessons);

describe.each([
  ['Firefox', startFirefox],
  ['WebKit', startWebKit],
])('in %s', (_name, startBrowser) => {
  let browser: Driver;
  beforeAll(async () => {
    browser = await startBrowser();
  });

  async function open(url = SITE) {
    // Otherwise an address that differs only after # would keep the page.
    await browser.goto('about:blank');
    await browser.goto(url);
    const [tictactoe, maze, ships] = ['tictactoe', 'maze', 'ships'].map((name) => panelOf(browser, name));
    return { tictactoe, maze, ships };
  }

  function openLesson(body) {
    const path = `/lesson-${lessons.size}.html`;
    lessons.set(path, { body: `<!doctype html><html lang="en"><title>Lesson</title>${SCRIPT}${body}` });
    return open(OTHER_ORIGIN + path);
  }

  test('the page opens with three answers', async () => {
    const { tictactoe, maze, ships } = await open();
    await tictactoe.answers('PROTOKOLAM ATBILST 16 MEISTARVARIANTI.');
    await maze.answers('8 winning boards');
    await ships.answers('Game #1 yes.');
  });

  test('a click changes the answer, and Ctrl+Z takes it back', async () => {
    const { tictactoe } = await open();
    await tictactoe.clickCell(1, 2);
    await tictactoe.holds('OXOXXXOXO');
    await tictactoe.answers('PROTOKOLAM ATBILST 0 ');
    await browser.chord('Control', 'z');
    await tictactoe.answers('16 masterly');
  });

  test('a drag paints every cell on its way, as one step to undo', async () => {
    const { ships } = await open();
    await ships.press('Clear');
    await ships.click('.tool', 'Water');
    await browser.stroke(await ships.cell(1, 0), await ships.cell(1, 7));
    await ships.holds(/^8 8\n\.{8}\no{8}\n\.{8}\n/);
    await browser.chord('Control', 'z');
    await ships.holds(/^8 8\n(\.{8}\n){8}/);
  });

  test('typing edits the board, and the text', async () => {
    const { tictactoe } = await open();
    await tictactoe.clickCell(1, 2);
    await type(browser, ['o', 'ArrowUp', 'Delete']);
    await tictactoe.holds('OXTXXOOXO');
    await tictactoe.click('.text summary');
    await tictactoe.click('.text textarea');
    await browser.chord('Control', 'a');
    await type(browser, 'XOXOXXOXO');
    await tictactoe.answers('1,064 masterly');
  });

  test('Why goes through its steps', async () => {
    const { maze } = await open();
    await maze.press('Why');
    await maze.says('shortest walk');
    for (const step of [1, 2]) {
      await maze.press('Next step');
      await maze.says(`Step ${step}`);
    }
    await maze.press('Previous step');
    await maze.says('Step 1');
  });

  test('Play takes moves, and points out a missed win', async () => {
    const { tictactoe } = await open();
    await tictactoe.press('Play');
    for (const square of [0, 1, 2, 4, 6, 3]) await tictactoe.clickCell(Math.floor(square / 3), square % 3);
    await tictactoe.says('Move 6: X on row 2, column 1. A missed win: row 3, column 2');
  });

  test('Ctrl+V on a board opens the puzzle that was copied', async () => {
    const text = readCase('maze/corridors-2.in');
    const { maze } = await openLesson(`<textarea>${text}</textarea><triptych-maze></triptych-maze>`);
    await browser.evaluate(() => document.querySelector('textarea').focus());
    await browser.chord('Control', 'a');
    await browser.chord('Control', 'c');
    await maze.clickCell(0, 0);
    await browser.chord('Control', 'v');
    await maze.answers('93 winning boards');
    // The keyboard is still on the board.
    await browser.chord('Control', 'z');
    await maze.answers('8 winning boards');
  });

  test("Share's link brings back the puzzle and the step", async () => {
    const { ships } = await open();
    await ships.clickCell(0, 1);
    await ships.press('Why');
    await ships.press('Next step');
    await ships.shows('.player .count', /^1\//);
    await ships.press('Share');
    await ships.shows('[aria-label=Link] textarea', '#ships=1.');
    const value = await ships.get('value');
    await open(await ships.text('[aria-label=Link] textarea'));
    await ships.holds(value);
    await ships.shows('.player .count', /^1\//);
  });

  test('a reload keeps an edit', async () => {
    const { tictactoe } = await open();
    await tictactoe.clickCell(1, 2);
    await tictactoe.holds('OXOXXXOXO');
    await browser.reload();
    await tictactoe.answers('PROTOKOLAM ATBILST 0 ');
  });

  test('a reload keeps a text, though the address changes as the reload begins', async () => {
    const { maze } = await open();
    await maze.click('.text summary');
    await maze.click('.text textarea');
    await browser.chord('Control', 'a');
    await type(browser, 'oops');
    await expect.poll(() => browser.evaluate(() => history.state?.drafts.maze.text)).toBe('oops');
    await browser.evaluate(() => {
      document.body.id = 'old';
      setTimeout(() => {
        location.reload();
        history.replaceState(history.state, '', '#show=all');
      }, 50);
    });
    await expect.poll(() => browser.evaluate(() => document.body.id)).toBe('');
    await maze.holds('oops');
  });

  test('an exercise hides its answer until it is given', async () => {
    const { maze } = await openLesson('<triptych-maze exercise></triptych-maze>');
    await maze.click('input', 'Your count');
    await type(browser, ['7', 'Enter']);
    await maze.shows('.exercise', 'Attempt 1: not yet');
    expect(await maze.text('.panel')).not.toContain('8 winning');
    await type(browser, ['Backspace', '8', 'Enter']);
    await maze.answers(/That is right!.*8 winning boards/);
  });

  test('an element on another origin solves, draws and reports to its host', async () => {
    const { tictactoe } = await openLesson(`<triptych-tictactoe>XOXOXXOXO</triptych-tictactoe>
      <script>addEventListener('solve', ({ detail }) => { document.title = detail.output })</script>`);
    const title = () => expect.poll(() => browser.evaluate(() => document.title));
    await title().toBe('PROTOKOLAM ATBILST 1064 MEISTARVARIANTI.');
    const colours = () => {
      const canvas = document.querySelector('triptych-tictactoe').shadowRoot.querySelector('.sheet canvas');
      const { data } = canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height);
      return new Set(new Uint32Array(data.buffer)).size;
    };
    await expect.poll(() => browser.evaluate(colours)).toBeGreaterThan(3);
    await tictactoe.press('Clear');
    await title().toBe('DESAS NAV PABEIGTAS.');
  });

  test('the offline file solves and takes edits', async () => {
    const { tictactoe, maze } = await open(pathToFileURL(`${ROOT}/dist/triptych-offline.html`).href);
    await maze.answers('8 winning boards');
    await tictactoe.clickCell(1, 2);
    await tictactoe.answers('PROTOKOLAM ATBILST 0 ');
  });
});
