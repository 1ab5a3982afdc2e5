import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, onTestFinished, test } from 'vitest';
import { CLIPBOARD, downloaded, host, open, panelIn, SCRIPT, SITE, sees } from '../../browser/harness';
import { ROOT, readCase } from '../../cases';

const LINKS = JSON.parse(readCase('links-v1.json'));
const [WALK, EXERCISE, PLAN] = [0, 2, 6].map((index) => LINKS[index]);
const built = (name) => pathToFileURL(`${ROOT}/dist/${name}`).href;

async function savedCopy(page) {
  const { name, bytes } = await downloaded(page, () => page.locator('#colophon a[download]').click());
  const folder = mkdtempSync(join(tmpdir(), 'triptych-offline-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  writeFileSync(join(folder, name), bytes);
  return open(pathToFileURL(join(folder, name)).href, { offline: true });
}

test.each([SITE, built('index.html')])('the saved file opens on what was shown (%#)', async (site) => {
  const page = await open(`${site}?theme=dark#maze=${EXERCISE.link}&ships=${PLAN.link}`);
  await panelIn(page, 'maze').press('Show the answer');
  const markup = '</script><!--"&amp;$&';
  await panelIn(page, 'tictactoe').settled();
  await panelIn(page, 'tictactoe').set({ value: markup });
  const copy = await savedCopy(await savedCopy(page));
  await panelIn(copy, 'ships').says(PLAN.shows);
  await sees(panelIn(copy, 'maze').find('.dark .exercise'), EXERCISE.shows);
  expect(await panelIn(copy, 'tictactoe').get('value')).toBe(markup);
  await panelIn(copy, 'ships').press('Next step');
  await expect.poll(() => copy.url()).toContain('.w2.');
  await copy.reload();
  await expect.poll(() => panelIn(copy, 'ships').get('step')).toBe(2);
});

test('an offline file shares only an element whose script exists', async () => {
  const saved = panelIn(await savedCopy(await open()), 'maze');
  await saved.press('Share');
  const snippet = await saved.element.getByRole('textbox', { name: /^Element/ }).inputValue();
  await panelIn(await host(snippet), 'maze').answers('8 winning');

  const bare = panelIn(await open(built('triptych-offline.html')), 'maze');
  await bare.press('Share');
  await sees(bare.find('dialog'), /needs triptych\.js/);
  expect(await bare.element.getByRole('textbox', { name: /^Element/ }).count()).toBe(0);
});

async function paste(page, text) {
  await page.evaluate((clip) => navigator.clipboard.writeText(clip), text);
  await page.keyboard.press('Control+V');
}

test('a pasted link opens: anywhere on the page, and on an element of its puzzle', async () => {
  const address = `https://example.org/triptych/?lang=lv#maze=${WALK.link}`;
  const page = await open(built('triptych-offline.html'), CLIPBOARD);
  await panelIn(page, 'ships').grid.focus();
  await paste(page, address);
  await panelIn(page, 'maze').says('20. solis');

  const lesson = await host(
    `${SCRIPT}<triptych-maze></triptych-maze><triptych-ships></triptych-ships>`,
    CLIPBOARD,
  );
  const [maze, ships] = ['maze', 'ships'].map((puzzle) => panelIn(lesson, puzzle));
  await ships.grid.focus();
  await paste(lesson, address);
  await sees(ships.find('.remark'), 'no puzzle of this kind');
  await (await maze.textArea()).fill(address);
  await maze.says(WALK.shows);
});
