// Every kind of verdict, in Python. Several of these wait for time-outs.
import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { loadSolvers } from 'triptych';
import { expect, test } from 'vitest';
import { changed } from '../../scripts/problems/programs.mjs';
import { smallTask } from '../../web/judge/tasks/course';
import { host, open, panelIn, SITE, sees } from '../browser/harness';
import { firstModel, JUDGE, judgeIn, onSite } from '../browser/judge';
import { setIn } from '../browser/sets';
import { ROOT } from '../cases';
import { MODELS } from '../course/programs';
import { studentOf } from '../students.mjs';

const solvers = await loadSolvers();
const protocols = studentOf('tictactoe');
const fewestOptions = readFileSync(`${ROOT}/web/ships/methods/fewest-options.py`, 'utf8');

test('in a lesson: the verdicts, their event, and the same small input as the command finds', async () => {
  const listener = `<script>heard = []; for (const type of ['verdict', 'solve']) addEventListener(type, (event) => heard.push(event.detail))</script>`;
  const page = await host(
    `${listener}${JUDGE}<triptych-judge puzzle="tictactoe" language="python"></triptych-judge>`,
  );
  const judge = judgeIn(page);
  const byFiles = `import sys\nsys.stdin, sys.stdout = open('desum.in'), open('desum.out', 'w')\n${protocols.right}`;
  const accepted = await judge.run(byFiles);
  expect(accepted).toMatchObject({ verdict: 'accepted', input: '', expected: '', output: '' });
  expect([accepted.groups[0], accepted.solved, accepted.mistake]).toEqual([
    { name: 'samples', passed: 3, total: 3 },
    true,
    null,
  ]);
  await judge.says(`passed all ${solvers.testSuite('tictactoe').tests.length + 20} tests`);
  await judge.element.getByText('Each test, with its time').click();
  await sees(judge.element.locator('.tests tr').first(), /Sample 1 right 0\.\d+ s/);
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
  await judge.element.evaluate((node) => Object.assign(node, { puzzle: 'maze' }).updateComplete);
  await judge.press('Stop');
  await judge.element.evaluate((node) => Object.assign(node, { puzzle: 'tictactoe' }).updateComplete);
  await judge.says('Stopped');
});

test('an endless loop that only some inputs set off is shrunk', async () => {
  const { judge } = await onSite('tictactoe');
  const loops =
    'import io, sys\ntext = input()\nwhile text.startswith("XXOO"): pass\nsys.stdin = io.StringIO(text)';
  const { verdict, input } = await judge.run(`${loops}\n${protocols.right}`);
  expect([verdict, input]).toEqual(['time-limit', expect.stringMatching(/^XXOO(.*T){3}/)]);
  await judge.says(/“Sample 1”.*endless loop.*simplest input/);
});

test('an input of one’s own, and a program that reads the height first', async () => {
  const { judge } = await onSite('ships');
  await judge.write(`import sys\nprint("seen", file=sys.stderr)\n${fewestOptions}`);
  await judge.element.getByText('Try an input of your own').click();
  await judge.press('Run on this input');
  await judge.says(/Right on this input.*standard error\) seen/);
  await judge.write('for line in range(3000): print("line", line)\n1 / 0');
  await judge.press('Run on this input');
  await judge.says(/ZeroDivisionError.*line 0 line 1 .*line 2999/);
  await judge.element.getByRole('textbox', { name: 'Your input' }).fill('2 2\n.?\n..');
  await judge.press('Run on this input');
  await judge.says(/was not run.*Line 2, column 2/);

  const heightFirst = changed(
    fewestOptions,
    'width = int(size[0])\n    height = int(size[1])',
    'height, width = map(int, size)',
  );
  await judge.run(heightFirst);
  await judge.says('seems to read the height first');
  await judge.press('Run with the height first');
  await judge.says(/Small (\d+)\/\1 /);
});

test('a right but slow program is solved, and is told what is faster', async () => {
  const { judge } = await onSite('maze');
  const states = readFileSync(`${ROOT}/web/maze/methods/states.py`, 'utf8');
  const stalls =
    'import io, sys\ntext = sys.stdin.read()\nwhile text.count("O") > 90: pass\nsys.stdin = io.StringIO(text)';
  expect(await judge.run(`${stalls}\n${states}`)).toMatchObject({ verdict: 'time-limit', solved: true });
  await judge.says(/^ Solved 10 of 10 points/);
  const trick = judge.element.locator('.report').getByText('flood the maze once for each group');
  expect(await trick.isVisible()).toBe(false);
  await judge.element.getByText('Show me how to make it fast').click();
  await trick.waitFor();
  await judge.element.getByText('The large test that it did not finish').click();
  expect(await judge.element.locator('.outcome').getAttribute('data-tone')).toBe('good');
  await expect.poll(() => panelIn(judge.element, 'maze').get('choice')).toBe('regions');
});

test('no tick outlasts a wrong answer, on a large test or on an input of one’s own', async () => {
  const page = await open(`${SITE}#show=practice&levels=maze`);
  await setIn(page).press(/The whole problem/);
  const judge = judgeIn(page);
  const ticks = () => page.getByRole('button', { name: /The whole problem: solved/ }).count();
  const states = readFileSync(`${ROOT}/web/maze/methods/states.py`, 'utf8');
  const unless = (fault) =>
    `import io, sys\ntext = sys.stdin.read()\n${fault}\nsys.stdin = io.StringIO(text)\n${states}`;
  await judge.write(unless('while text.count("O") > 90: print("wrong"); exit()'));
  await judge.press('Run all tests');
  await expect.poll(ticks).toBe(1);
  await judge.press('Stop');
  await judge.says('Wrong answer');
  expect(await ticks()).toBe(0);

  await judge.write(unless('if text.startswith("24"): exit()'));
  await judge.press('Run all tests');
  await expect.poll(ticks).toBe(1);
  await judge.element.getByText('Try an input of your own').click();
  const { input } = solvers.generate('maze', { seed: 1, size: 24 });
  await judge.element.getByRole('textbox', { name: 'Your input' }).fill(input);
  await judge.press('Run on this input');
  await expect.poll(ticks).toBe(0);
  expect(await judge.run(await judge.code())).toMatchObject({ verdict: 'wrong-answer', solved: false });
});

test('Stop keeps what was printed, and a flood of output is shown by its two ends', async () => {
  const { judge } = await onSite('maze');
  await judge.run('print(');
  await judge.write('print("so far")\nwhile True: pass');
  await judge.press('Run all tests');
  await judge.says('Samples 0/1');
  await judge.press('Stop');
  await judge.says(/Stopped.*so far/);
  await judge.run('while True: print(1)');
  await judge.says('printed far too much');
  expect((await judge.element.locator('.report').textContent()).length).toBeLessThan(60_000);
});

test('a warning is shown beside a pass, and a missing body is named', async () => {
  const judge = judgeIn(
    await host(`${JUDGE}<triptych-judge puzzle="maze" task="start" language="cpp"></triptych-judge>`),
  );
  const warned = changed(
    firstModel('cpp'),
    'int main() {',
    'int unused() { int count; return count; }\nint main() {',
  );
  expect((await judge.run(warned)).verdict).toBe('accepted');
  await judge.says('A variable is used before it has a value');
  await judge.run('int solve(int);\nint main() { return solve(1); }');
  await judge.says(/declared and used, but never defined.*solve/);
});

test.each(MODELS.filter(({ task }) => task === 'fast'))(
  'the $language model that makes $puzzle fast is accepted',
  async ({ puzzle, language, code }) => {
    const page = await host(
      `${JUDGE}<triptych-judge puzzle="${puzzle}" language="${language}"></triptych-judge>`,
    );
    expect(await judgeIn(page).run(code)).toMatchObject({ verdict: 'accepted' });
  },
);

test('each task takes its C++ model, and the starter with the ships’ shapes compiles', async () => {
  const judge = judgeIn(await host(`${JUDGE}<triptych-judge language="cpp"></triptych-judge>`));
  for (const { puzzle, task, code } of MODELS.filter(
    (each) => each.language === 'cpp' && smallTask(each.task),
  )) {
    await judge.element.evaluate((node, fields) => Object.assign(node, fields).updateComplete, {
      puzzle,
      task,
    });
    if (task === 'places') expect((await judge.run(await judge.code())).verdict).toBe('wrong-answer');
    expect((await judge.run(code)).verdict, task).toBe('accepted');
  }
});

test('an exercise keeps How closed until it is given up, also in a frame', async () => {
  const page = await host(
    `<iframe src="${SITE}?judge=tictactoe&exercise" width="1200" height="900"></iframe>
    <script>addEventListener('message', ({ data }) => { window.heard = data; })</script>`,
  );
  const judge = judgeIn(page.frameLocator('iframe'));
  await judge.run('print("DESAS NAV PABEIGTAS.")');
  const panel = panelIn(judge.element, 'tictactoe');
  await panel.settled();
  expect(await panel.button('How').count()).toBe(0);
  expect(await page.evaluate(() => heard)).toMatchObject({ type: 'triptych:verdict', solved: false });
  await judge.press('Show the model program');
  await judge.press('Give up');
  await panel.button('How').waitFor();
});
