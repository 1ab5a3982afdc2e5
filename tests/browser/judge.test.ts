// The judge as a student meets it. tests/hosts/judge.test.ts has every puzzle in both languages.
import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { loadSolvers } from 'triptych';
import { expect, test } from 'vitest';
import { ROOT } from '../cases';
import { changed, STUDENTS } from '../programs/students.mjs';
import { downloaded, dropFile, host, inWindow, LAPTOP, open, PHONE, panelIn, SITE, sees } from './harness';

const solvers = await loadSolvers();
const JUDGE = `<script src="${SITE}triptych-judge.js"></script>`;
const [protocols, mazes, ships] = STUDENTS;

function judgeIn(page, index = 0) {
  const element = page.locator('triptych-judge').nth(index);
  const judge = {
    element,
    editor: element.locator('.cm-content'),
    press: (name) => element.getByRole('button', { name, exact: true }).click(),
    // The first run starts the language, which takes long on a busy machine.
    says: (wanted) =>
      expect
        .poll(async () => (await element.locator('.report').textContent()).replace(/\s+/g, ' '), {
          timeout: 200_000,
        })
        .toMatch(wanted),
    code: () => element.evaluate(({ value }) => value),
    write: (value) => element.evaluate((node, code) => void Object.assign(node, { value: code }), value),
    async run(code) {
      await judge.write(code);
      return element.evaluate((node) => node.run());
    },
  };
  return judge;
}

async function onSite(puzzle, options) {
  const page = await open(`${SITE}#show=checker`, options);
  await page.getByLabel('Puzzle', { exact: true }).selectOption(puzzle);
  const judge = judgeIn(page);
  await judge.editor.waitFor();
  return { page, judge };
}

test('the page fetches the judge only when it is opened, and a language only for a run', async () => {
  const page = await open();
  await panelIn(page, 'maze').settled();
  expect(page.requested.filter((url) => url.includes('judge'))).toEqual([]);
  await page.getByRole('button', { name: 'Judge' }).click();
  await sees(judgeIn(page).element.locator('.limit'), 'downloads Python (8.5 MB)');
  expect(page.requested.filter((url) => url.includes('judge'))).toEqual([`${SITE}triptych-judge.js`]);
  for (const name of ['triptych.js', 'page.js', 'triptych-offline.html'])
    expect(readFileSync(`${ROOT}/dist/${name}`, 'utf8')).not.toMatch(/cm-editor|=== samples/);
});

test('code is kept for each puzzle and language, and is neither linked nor run', async () => {
  const { page, judge } = await onSite('maze');
  await judge.editor.click();
  await page.keyboard.press('Control+End');
  await page.keyboard.type('if n:\nprint(n)');
  const typed = await judge.code();
  expect(typed).toMatch(/^n = int.*\nif n:\n {4}print\(n\)$/s);

  await dropFile(judge.editor, 'mine.cpp', Buffer.from('\ufeffint main() {}\r\n', 'utf16le'));
  await expect.poll(judge.code).toBe('int main() {}\n');
  await dropFile(judge.editor, 'Mine.java', 'class Mine {}');
  await sees(
    judge.element.locator('.notice'),
    'Mine.java: Only a source file can be opened here: .py, .cpp.',
  );

  await page.reload();
  await sees(judge.editor, 'int main() {}');
  await judge.element.getByLabel('Programming language').selectOption('python');
  await expect.poll(judge.code).toBe(typed);
  await judge.press('Starter code');
  await sees(judge.element.locator('.notice'), 'Undo brings it back');
  await page.reload();
  await judge.press('Undo');
  const { name, bytes } = await downloaded(page, () => judge.press('Save'));
  expect([name, `${bytes}`]).toEqual(['maze.py', typed]);
  expect(page.url()).toBe(`${SITE}#show=checker`);
  expect(page.requested.filter((url) => url.includes('judge/'))).toEqual([]);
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

test.each([LAPTOP, PHONE])('a mistake is shrunk, named and drawn at $viewport.width px', async (device) => {
  const { page, judge } = await onSite('maze', device);
  await judge.write(mazes.wrong);
  await judge.press('Run all tests');
  await judge.says(/Wrong answer.*simplest input.*each cell only once.*Samples 0\/1/);
  const panel = panelIn(judge.element, 'maze');
  await panel.says('2 winning boards');
  await inWindow(judge.element.locator('.outcome'));
  if (device === LAPTOP) await inWindow(panel.grid);
  await panel.press('How');
  await sees(panel.element.locator('.choices'), 'wrongly says 1');
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(device.viewport.width);
});

test('in a lesson: the verdicts, their event, and the same small input as the command finds', async () => {
  const listener = `<script>heard = []; for (const type of ['verdict', 'solve']) addEventListener(type, (event) => heard.push(event.detail))</script>`;
  const page = await host(
    `${listener}${JUDGE}<triptych-judge puzzle="tictactoe" language="python"></triptych-judge>`,
  );
  const judge = judgeIn(page);
  const byFiles = `import sys\nsys.stdin, sys.stdout = open('desum.in'), open('desum.out', 'w')\n${protocols.right}`;
  const accepted = await judge.run(byFiles);
  expect(accepted).toEqual({ verdict: 'accepted', input: '', expected: '', output: '' });
  await judge.says('passed all 97 tests');
  await sees(judge.element.locator('.limit'), /Time limit on this device: [\d.]+ s/);

  const unfinished = 'DESAS NAV PABEIGTAS.';
  const wrong = await judge.run(`print("${unfinished}")`);
  expect(wrong).toMatchObject({
    expected: solvers.judge('tictactoe', wrong.input).output,
    output: `${unfinished}\n`,
  });
  const stress = ['stress', 'tictactoe', '--', 'echo', unfinished];
  expect(() => execFileSync(`${ROOT}/build/native/triptych`, stress)).toThrow(
    expect.objectContaining({
      stdout: expect.toSatisfy((said) => `${said}`.includes(`--- input\n${wrong.input}`)),
    }),
  );
  await panelIn(judge.element, 'tictactoe').settled();
  expect(await judge.element.locator('.report .advice').count()).toBe(0);
  expect(await page.evaluate(() => heard)).toEqual([accepted, wrong]);

  const loopsOnFirstSample = 'while input() == "XXOOTXTXO":\n  while True: pass';
  expect((await judge.run(loopsOnFirstSample)).verdict).toBe('wrong-answer');
  expect((await judge.run('while True: pass')).verdict).toBe('time-limit');
  await judge.says('look for an endless loop');

  expect((await judge.run('x = 1\nif x')).verdict).toBe('compile-error');
  expect((await judge.run('x = 1\n\n1 / (x - 1)\nx = 2')).verdict).toBe('run-error');
  await sees(judge.element.locator('.wrong-line'), '1 / (x - 1)');
  await judge.press('Go to line 3');
  await page.keyboard.type('#');
  expect(await judge.code()).toContain('\n#1 /');
  await judge.says('have changed since');

  await judge.write('while True: pass');
  await page.keyboard.press('Control+Enter');
  await judge.says('Running');
  await judge.press('Stop');
  await judge.says('Stopped');
});

test('an input of one’s own, and a program that reads the height first', async () => {
  const { judge } = await onSite('ships');
  await judge.write(`import sys\nprint("seen", file=sys.stderr)\n${ships.right}`);
  await judge.element.getByText('Try an input of your own').click();
  await judge.press('Run on this input');
  await judge.says(/Right on this input.*Standard error seen/);
  await judge.element.getByRole('textbox', { name: 'Your input' }).fill('2 2\n.?\n..');
  await judge.press('Run on this input');
  await judge.says(/was not run.*Line 2, column 2/);

  const heightFirst = changed(
    ships.right,
    'list(iter(input, "")),',
    '[input() for _ in range(int(size.split()[0]) + 1)][:-1],',
  );
  await judge.run(heightFirst);
  await judge.says('seems to read the height first');
  await judge.press('Run with the height first');
  await judge.says('Small 18/18');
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
  await page.route('**/triptych-judge.js', (route) => route.abort());
  await page.reload();
  await sees(page.locator('#section [role=alert]'), 'could not be fetched');
  await page.unrouteAll();
  await page.getByRole('button', { name: 'Try again' }).click();
  await judge.editor.waitFor();
});
