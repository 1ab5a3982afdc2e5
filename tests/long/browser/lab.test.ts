// The zip for a lab: what it holds, where it can be made, and what it says when something is missing.
import { readdirSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, test } from 'vitest';
import { downloaded, inWindow, open, PHONE, SITE, sees } from '../../browser/harness';
import { firstModel, onSite } from '../../browser/judge';
import { judgeInLab, labFrom, openLabDialog } from '../../browser/lab';
import { ROOT } from '../../cases';

const built = (name) => pathToFileURL(`${ROOT}/dist/${name}`).href;
const startOf = ({ files }) =>
  JSON.parse(/<script data-offline="({.*?)">/.exec(`${files['index.html']}`)[1].replaceAll('&#34;', '"'));

function expectSiteFiles({ files, megabytes, promised }, wanted) {
  const names = readdirSync(`${ROOT}/dist/judge`, { recursive: true }).filter((name) => wanted.test(name));
  const besideDocs = Object.keys(files).filter((path) => !/^docs\/[\w-]+\.html$/.test(path));
  expect(besideDocs.sort()).toEqual(['index.html', ...names.map((name) => `judge/${name}`)].sort());
  for (const name of names.filter((each) => !['texts.js', 'manual.js'].includes(each)))
    expect(readFileSync(`${ROOT}/dist/judge/${name}`).equals(files[`judge/${name}`]), name).toBe(true);
  expect(megabytes / promised).toBeCloseTo(1, 1);
}

test('it has the site’s own files and licences, and nobody’s work', async () => {
  const { page, judge } = await onSite('maze');
  await judge.write('# Ozola');
  await page.evaluate(() => (location.hash = 'show=worksheet&variants=true&names=Ozola'));
  await sees(page.locator('.key h2'), 'Ozola');
  const lab = await labFrom(page);
  await sees(page.getByRole('dialog').getByRole('status'), /triptych-lab\.zip \([\d.]+ MB\) is ready/);
  expectSiteFiles(lab, /^(python|editor|texts|manual|licences\/)/);
  expect(startOf(lab)).toEqual({ query: 'lang=en', site: SITE, languages: ['python'] });
  expect(`${lab.files['index.html']}`).not.toContain('Ozola');
});

test('with C++ ticked, C++ runs with no network', async () => {
  const lab = await labFrom(await open(), { withCpp: true });
  expectSiteFiles(lab, /\.js$|^licences\//);
  const { judge } = await judgeInLab(lab);
  await judge.choose('C++');
  await sees(judge.element.locator('.limit'), 'C++ is in this copy');
  expect((await judge.run(firstModel('cpp'))).verdict).toBe('accepted');
});

test('a page on a disk makes one that does not name the disk, and that one makes another', async () => {
  const first = await labFrom(await open(built('index.html'), { offline: true }));
  expect(startOf(first).site).toBeUndefined();
  const { page } = await judgeInLab(first);
  const second = await labFrom(page);
  await sees(page.getByRole('dialog'), 'no C++ to put in');
  const { judge } = await judgeInLab(second);
  await judge.editor.waitFor();
  expect((await judge.run(firstModel('py'))).verdict).toBe('accepted');
  await judge.choose('C++');
  await judge.press('Run all tests');
  await judge.says('C++ is not in this copy of Triptych. Use Python');
});

test('one that is only partly unzipped says so', async () => {
  const lab = await labFrom(await open());
  rmSync(join(lab.folder, 'judge/python.js'));
  const { page, judge } = await judgeInLab(lab);
  await judge.press('Run all tests');
  await judge.says('Unzip the whole zip');
  rmSync(join(lab.folder, 'judge'), { recursive: true });
  await page.reload();
  await sees(judge.element.locator('.no-editor'), 'Unzip the whole zip');
});

test('a stall can be stopped, a failure is said, and the next try works', async () => {
  const page = await open(SITE, PHONE);
  const dialog = await openLabDialog(page);
  const press = (name) => dialog.getByRole('button', { name }).click();
  await page.route('**/python-03-*', () => {});
  await press('Download the zip');
  await expect
    .poll(() => dialog.getByRole('progressbar').evaluate(({ value }) => value))
    .toBeGreaterThan(0.5);
  await press('Stop');
  await page.route('**/python-03-*', (route) => route.abort());
  await press('Download the zip');
  await sees(dialog.getByRole('status'), 'The zip was not made');
  await inWindow(dialog);
  await page.unrouteAll();
  expect((await downloaded(page, () => press('Download the zip'))).name).toBe('triptych-lab.zip');
});

test('an offline file that knows of no site does not offer it', async () => {
  const page = await open(built('triptych-offline.html'));
  await page.locator('#colophon a[download]').waitFor();
  expect(await page.getByRole('button', { name: 'Download for a lab' }).count()).toBe(0);
});
