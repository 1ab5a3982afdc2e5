// The hosted page offline, its new releases, and what it leaves alone on a teacher's host.
import { appendFileSync, cpSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { writeServiceWorker } from '../../../scripts/vite/service-worker.mjs';
import { open, panelIn, sees, serve } from '../../browser/harness';
import { firstModel, judgeIn } from '../../browser/judge';
import { ROOT } from '../../cases';
import { scratch } from '../../command/command';

const ALLOWED = { serviceWorkers: 'allow' };
const TASK = '#show=checker&puzzle=maze&task=start';
const WORKER = 'triptych-service-worker.js';

/** A copy of the site that a test may change, under a sub-path. */
async function hosted() {
  const folder = scratch();
  cpSync(`${ROOT}/dist`, folder, { recursive: true, filter: (path) => !/\/(cpp|lowering)-\d/.test(path) });
  const write = (name, text) => writeFileSync(join(folder, name), text);
  const pages = new Map();
  return { folder, write, pages, site: `${await serve({ '/club/': folder }, pages)}/club/` };
}

async function visit(address) {
  const page = await open(address, ALLOWED);
  await page.waitForFunction(() => navigator.serviceWorker.controller?.state === 'activated');
  return page;
}

const workersOf = (page) =>
  page.evaluate(async () =>
    (await navigator.serviceWorker.getRegistrations()).map(({ active }) => active?.scriptURL),
  );

/** Lets the page's delay before it registers pass, and the registration too. */
const settle = (page) => page.waitForTimeout(2500);

async function release(folder) {
  appendFileSync(join(folder, 'page.js'), 'window.newPage = true;');
  appendFileSync(join(folder, 'judge/editor.js'), ';window.newEditor = true;');
  await writeServiceWorker(folder);
}

const releaseOf = (page) => page.evaluate(() => [window.newPage, window.newEditor].map(Boolean));

test('after one visit, the page and a language that was used work offline', async () => {
  const { site } = await hosted();
  const page = await visit(site);
  const kept = () =>
    page.evaluate(async () => {
      const all = await Promise.all(
        (await caches.keys()).map(async (name) => (await caches.open(name)).keys()),
      );
      return all.flat().map(({ url }) => new URL(url).pathname);
    });
  expect((await kept()).sort()).toEqual(
    ['index.html', 'judge/editor.js', 'page.css', 'page.js'].map((name) => `/club/${name}`),
  );
  await page.context().setOffline(true);
  await page.reload();
  await panelIn(page, 'maze').answers('8 winning');
  await page.goto(`${site}?theme=dark${TASK}`);
  const judge = judgeIn(page);
  await judge.editor.waitFor();
  await sees(judge.element.locator('.work'), 'You are offline, and Python');
  await judge.press('Run all tests');
  await judge.says('Python could not be downloaded');

  await page.context().setOffline(false);
  await judge.run(firstModel('py'));
  await page.context().setOffline(true);
  await page.reload();
  await judge.editor.waitFor();
  expect((await judge.run(firstModel('py'))).verdict).toBe('accepted');
  await settle(page);
  expect(await workersOf(page)).toEqual([site + WORKER]);
});

test('a new release arrives, and open pages keep their own editor and their work', async () => {
  const { site, folder } = await hosted();
  const idle = await visit(site);
  const page = await idle.context().newPage();
  await release(folder);
  await page.goto(site + TASK);
  const judge = judgeIn(page);
  await judge.editor.click();
  await page.keyboard.insertText('# mine');
  for (const each of [page, idle]) await sees(each.locator('#new-release'), 'A new version');

  await idle.getByRole('button', { name: 'Judge' }).click();
  await judgeIn(idle).editor.waitFor();
  for (const each of [page, idle]) expect(await releaseOf(each)).toEqual([false, false]);

  await page.context().setOffline(true);
  await page.getByRole('button', { name: 'Reload' }).click();
  await expect.poll(() => releaseOf(page)).toEqual([true, true]);
  await sees(judge.editor, '# mine');
});

test('a release that is half uploaded is not kept', async () => {
  const { site, folder, write } = await hosted();
  const page = await visit(site);
  const old = readFileSync(join(folder, 'page.js'));
  await release(folder);
  const whole = readFileSync(join(folder, 'page.js'));
  write('page.js', old);
  await page.reload();
  await settle(page);
  expect(await page.locator('#new-release').count()).toBe(0);
  write('page.js', whole);
  await page.reload();
  await page.getByRole('button', { name: 'Reload' }).click();
  await page.waitForFunction(() => window.newPage);
});

test('a release arrives though the host has changed its line ends', async () => {
  const { site, folder, write } = await hosted();
  const page = await visit(site);
  await release(folder);
  for (const name of ['index.html', 'page.css', 'page.js', 'judge/editor.js', WORKER])
    write(name, readFileSync(join(folder, name), 'utf8').replaceAll('\n', '\r\n'));
  await page.goto(site + TASK);
  await page.reload();
  await page.getByRole('button', { name: 'Reload' }).click();
  await expect.poll(() => releaseOf(page)).toEqual([true, true]);
  expect((await judgeIn(page).run(firstModel('py'))).verdict).toBe('accepted');
});

test('two copies of the site on one origin both work offline', async () => {
  const origin = await serve({ '/one/': `${ROOT}/dist`, '/two/': `${ROOT}/dist` });
  const page = await open('about:blank', ALLOWED);
  for (const offline of [false, true]) {
    await page.context().setOffline(offline);
    for (const copy of ['one', 'two']) {
      await page.goto(`${origin}/${copy}/${TASK}`);
      await page.waitForFunction(() => navigator.serviceWorker.controller?.state === 'activated');
      expect((await judgeIn(page).run(firstModel('py'))).verdict).toBe('accepted');
    }
  }
});

test('it answers for no other address', async () => {
  const { site, write } = await hosted();
  const page = await visit(site);
  for (const text of ['First', 'Second']) {
    write('notes.html', text);
    expect((await page.goto(`${site}notes.html`)).fromServiceWorker()).toBe(false);
    await sees(page.locator('body'), text);
  }
  expect(await page.evaluate(async () => (await fetch('missing/')).status)).toBe(404);
});

test.each(['an error', 'a page'])('it leaves once the host answers for it with %s', async (answer) => {
  const { site, folder, write, pages } = await hosted();
  const page = await visit(site);
  rmSync(join(folder, WORKER));
  if (answer === 'a page') pages.set(`/club/${WORKER}`, { body: 'Another site' });
  write('index.html', 'Another site');
  await page.goto(site);
  await expect.poll(() => workersOf(page)).toEqual([]);
  await page.reload();
  await sees(page.locator('body'), 'Another site');
});

test('an element, a frame, a renamed page and an offline file install nothing', async () => {
  const { site, folder, write } = await hosted();
  write('renamed.html', readFileSync(join(folder, 'index.html')));
  write(
    'lesson.html',
    `<script src="triptych.js"></script><script src="triptych-judge.js"></script>
    <triptych-maze></triptych-maze><triptych-judge></triptych-judge>
    <iframe src="./"></iframe><iframe src="./?panel=maze"></iframe><iframe src="./?judge=maze"></iframe>`,
  );
  const page = await open('about:blank', ALLOWED);
  const visitWithout = async (path) => {
    await page.goto(site + path);
    await page.locator('triptych-maze, triptych-judge').first().waitFor();
    await settle(page);
    expect([await workersOf(page), await page.evaluate(() => caches.keys())], path).toEqual([[], []]);
  };
  for (const path of ['lesson.html', '?panel=maze', '?judge=maze', 'renamed.html']) await visitWithout(path);
  write('index.html', readFileSync(join(folder, 'triptych-offline.html')));
  await visitWithout('');
});

test('the host’s own worker for the folder is not replaced', async () => {
  const { site, write } = await hosted();
  write('theirs.js', '');
  write('notes.html', '<script>navigator.serviceWorker.register("theirs.js")</script>');
  const page = await open(`${site}notes.html`, ALLOWED);
  await expect.poll(() => workersOf(page)).toEqual([`${site}theirs.js`]);
  await page.goto(site);
  await panelIn(page, 'maze').settled();
  await settle(page);
  expect(await workersOf(page)).toEqual([`${site}theirs.js`]);
});
