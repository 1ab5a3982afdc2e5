// The judge as a student meets it. tests/long/ has every verdict, and tests/hosts/ every puzzle and language.
import { readFileSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { expect, test } from 'vitest';
import { downloaded, host, open, panelIn, SITE, sees, trackWorkers } from '../../browser/harness';
import { JUDGE, judgeIn, onSite } from '../../browser/judge';
import { ROOT } from '../../cases';

test('the page fetches the judge only when it is opened, and a language only for a run', async () => {
  const page = await open(SITE, { init: trackWorkers });
  await panelIn(page, 'maze').settled();
  expect(page.requested.filter((url) => url.includes('judge'))).toEqual([]);
  await page.getByRole('button', { name: 'Judge' }).click();
  await sees(judgeIn(page).element.locator('.limit'), 'downloads Python (8.5 MB)');
  expect(page.requested.filter((url) => url.includes('judge'))).toEqual([
    expect.stringContaining(`${SITE}judge/editor.js?`),
  ]);
  expect(await page.evaluate(() => workers.length)).toBe(1);
  for (const name of ['triptych.js', 'page.js', 'triptych-offline.html'])
    expect(readFileSync(`${ROOT}/dist/${name}`, 'utf8')).not.toMatch('cm-editor');
});

test('code stored in version 1 opens', async () => {
  const init = () => {
    localStorage.setItem('triptych.judge.1.language', 'cpp');
    localStorage.setItem('triptych.judge.1.ships.cpp', '// kept');
  };
  await sees((await onSite('ships', { init })).judge.editor, '// kept');
});

test('without storage, the code stays for the visit and the student is told', async () => {
  const init = () => Object.defineProperty(window, 'localStorage', { get: () => undefined });
  const { page, judge } = await onSite('maze', { init });
  await judge.editor.click();
  await page.keyboard.insertText('mine');
  await sees(judge.element.locator('.notice'), 'will not keep your code');
  for (const puzzle of ['ships', 'maze'])
    await page.getByLabel('Puzzle', { exact: true }).selectOption(puzzle);
  await sees(judge.editor, 'mine');
});

test('a lesson’s starter code comes through HTML, and each exercise keeps its own work', async () => {
  const page = await host(`${JUDGE}
    <triptych-judge puzzle="ships" language="cpp">
      #include <bits/stdc++.h>
      int main() {
        return 1 &lt; 0;
      }
    </triptych-judge>
    <triptych-judge puzzle="ships" language="cpp"><script type="text/plain">vector<Ship> all;</script></triptych-judge>
    <triptych-judge puzzle="chess" language="cpp">vector<Ship> all;</triptych-judge>`);
  const [first, second, third] = [0, 1, 2].map((index) => judgeIn(page, index));
  await expect.poll(first.code).toBe('#include <bits/stdc++.h>\nint main() {\n  return 1 < 0;\n}\n');
  await first.write('mine');
  await page.reload();
  await expect.poll(first.code).toBe('mine');
  expect(await second.code()).toBe('vector<Ship> all;\n');
  await sees(third.element.getByRole('alert'), /puzzle="chess".*tictactoe, maze, ships.*taken for HTML tags/);
  expect(await page.locator('.error p').count()).toBe(2);
});

test('where the judge or a language cannot be had, it says why', async () => {
  const offline = await open(`${pathToFileURL(`${ROOT}/dist/triptych-offline.html`)}#show=checker`);
  await sees(offline.getByRole('alert'), 'only on a hosted Triptych page');
  await offline.getByRole('button', { name: 'Compare' }).waitFor();

  const { page, judge } = await onSite('maze');
  await page.route('**/judge/*', (route) => route.abort());
  await judge.press('Run all tests');
  await judge.says('Python could not be downloaded');
  await page.route('**/editor.js?*', (route) => route.abort());
  await page.reload();
  await sees(judge.element.locator('.no-editor'), 'could not be fetched');
  await page.unrouteAll();
  await page.getByRole('button', { name: 'Try again' }).click();
  await judge.editor.waitFor();
});

test('a site that lacks the judge’s files says so, and does not blame the connection', async () => {
  const { page, judge } = await onSite('maze');
  await page.route('**/judge/*', (route) => route.fulfill({ status: 404 }));
  await judge.press('Run all tests');
  await judge.says('lacks the files of its judge/ folder');
  await page.reload();
  await sees(judge.element.locator('.no-editor'), 'lacks the files of its judge/ folder');
});

test.each(['editor', 'python'])('another release’s %s.js is refused, and the code is kept', async (name) => {
  const { page, judge } = await onSite('maze');
  await judge.write('print(8)');
  await page.route(new RegExp(`judge/${name}.js`), async (route) => {
    const script = await (await route.fetch()).text();
    const body = script.replace(/(judgeVersion\W+)\d+/, (_, before) => `${before}999`);
    await route.fulfill({ contentType: 'text/javascript', body });
  });
  await page.reload();
  if (name === 'python') await judge.press('Run all tests');
  await sees(judge.element.locator('.no-editor, .report'), /different versions.*reload.*your teacher/);
  const { bytes } = await downloaded(page, () => judge.press('Save'));
  expect(`${bytes}`).toBe('print(8)');
});

test('starter code opens in its own language, and the editor follows its indentation', async () => {
  const page = await host(`${JUDGE}
    <triptych-judge><script type="text/plain">int main() {\n}\n// here</script></triptych-judge>
    <triptych-judge><script type="text/plain">if 1:\n\tx = 1</script></triptych-judge>`);
  const [cpp, python] = [0, 1].map((index) => judgeIn(page, index));
  const language = ({ element }) => element.getByLabel('Programming language').inputValue();
  expect([await language(cpp), await language(python)]).toEqual(['cpp', 'python']);
  await python.editor.getByText('x').click();
  await page.keyboard.press('End');
  await page.keyboard.type('\ny');
  await page.keyboard.insertText('\u00a0= 2');
  expect(await python.code()).toBe('if 1:\n\tx = 1\n\ty\u00a0= 2\n');
  expect(await python.element.locator('.cm-specialChar').count()).toBe(1);
  await page.keyboard.press('Control+f');
  await page.keyboard.type('if');
  await sees(python.element.locator('.cm-searchMatch'), /^if$/);
});

test('Judge opens on the puzzle that was shown', async () => {
  const page = await open(`${SITE}#show=ships`);
  await page.getByRole('button', { name: 'Judge' }).click();
  await expect.poll(() => page.url()).toBe(`${SITE}#show=checker&puzzle=ships`);
});
