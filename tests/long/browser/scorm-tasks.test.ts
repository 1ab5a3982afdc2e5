// A set with a task, in each of its two SCORM packages.
import { pathToFileURL } from 'node:url';
import { expect, test } from 'vitest';
import { readCopy } from '../../../web/judge/tasks/students-copy';
import { SITE, sees } from '../../browser/harness';
import { firstModel, judgeIn } from '../../browser/judge';
import { launch, packageOf, TWO_MAZES } from '../../browser/platform';
import { ROOT } from '../../cases';
import { gradeOf, moodleApi } from '../../moodle';

const ONE_MAZE = 'puzzles=maze&count=1&evidence=false&seed=a';

async function atTask() {
  const { page, set } = await launch({}, `attempt = {}; API = (${moodleApi})(attempt)`);
  await set.element.locator('.steps .task').click();
  const judge = judgeIn(page.frameLocator('iframe'));
  await judge.editor.waitFor();
  const solve = async (ending) => {
    expect((await judge.run(firstModel(ending))).verdict).toBe('accepted');
    await expect.poll(async () => gradeOf(await page.evaluate(() => attempt))).toBe(91);
  };
  return { judge, solve, fromSite: () => page.requested.filter((url) => url.startsWith(SITE)) };
}

test('a teacher’s own task is judged and scored in a package, which does not have its model', async () => {
  const { files } = await packageOf(ONE_MAZE, { task: 'own' });
  const copy = readCopy(/\.mo(z[\w-]+)/.exec(files['index.html'].match(/set=3[\w.-]+/)[0])[1]);
  expect([copy.tests.length, copy.models]).toEqual([40, undefined]);
  await (await atTask()).solve('py');
});

test('the small package is under Moodle’s 2 MB, and takes Python from the site', async () => {
  const { files, size } = await packageOf(ONE_MAZE, { task: true });
  expect(Object.keys(files)).toEqual(['imsmanifest.xml', 'index.html']);
  expect(size).toBeLessThan(2e6);
  const { solve, fromSite } = await atTask();
  await solve('py');
  expect(fromSite().join()).toContain('judge/python-00');
});

test('the package with Python lists its files, and asks the site only for C++', async () => {
  const { files } = await packageOf(ONE_MAZE, { task: true, withPython: true });
  const { 'imsmanifest.xml': manifest, ...others } = files;
  expect([...manifest.matchAll(/<file href="(.*?)"/g)].map(([, path]) => path)).toEqual(Object.keys(others));
  const python = await atTask();
  await python.solve('py');
  expect(python.fromSite()).toEqual([]);

  const cpp = await atTask();
  await cpp.judge.choose('C++');
  await sees(cpp.judge.element.locator('.limit'), 'from the site that the copy came from');
  await cpp.solve('cpp');
});

test('with no site, only the package with Python is made, and it says that C++ is missing', async () => {
  const site = pathToFileURL(`${ROOT}/dist/index.html`).href;
  const { page, files } = await packageOf(ONE_MAZE, { task: true, withPython: true, site });
  expect(await page.getByRole('button', { name: /^SCORM package$/ }).isDisabled()).toBe(true);
  expect(files['index.html']).not.toContain(site);
  const { judge, solve } = await atTask();
  await judge.choose('C++');
  await judge.press('Run all tests');
  await judge.says('C++ is not in this copy of Triptych. Use Python');
  await judge.choose('Python');
  await solve('py');
});

test('a set of boards alone is not offered with Python', async () => {
  const { page } = await packageOf(TWO_MAZES);
  expect(await page.getByRole('button', { name: /SCORM/ }).count()).toBe(1);
});
