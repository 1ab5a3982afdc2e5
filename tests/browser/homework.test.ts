// Homework, from the teacher to the class and back.
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, onTestFinished, test } from 'vitest';
import { CLIPBOARD, downloaded, inWindow, open, PHONE, SITE, sees } from './harness';
import { judgeIn } from './judge';
import { openHomework, setIn } from './sets';

const TWO_MAZES = 'puzzles=maze&count=2&evidence=false&title=Week+1&seed=a';

async function homework(settings = TWO_MAZES) {
  const teacher = await openHomework(settings, CLIPBOARD);
  await teacher.ready(2);
  return { ...teacher, link: await teacher.link() };
}

test('a set is arranged, and is the same on paper, by link and offline', async () => {
  const { page, ready, printed, press, link } = await openHomework('puzzles=maze&count=3');
  await ready(3);
  const [first, second, third] = await printed();
  await press('+ Tic-tac-toe');
  await ready(4);
  await press('Move exercise 4 earlier');
  for (let again = 0; again < 2; again++) {
    await page
      .getByRole('button', { name: `Move exercise ${3 - again} earlier` })
      .and(page.locator(':focus'))
      .press('Enter');
  }
  await press('Remove exercise 2');
  await press('Undo');
  await press('Remove exercise 3');
  await page.getByLabel('Title').fill('<b>Ödev</b>');
  await expect.poll(printed).toEqual(['OXOXXTOXO\n', first, third]);
  await expect.poll(() => page.url()).toContain('title=');
  await page.reload();
  await ready(3);
  const boards = await printed();
  expect(boards).not.toContain(second);
  expect(await (await setIn(await open(await link())).start('A')).boards()).toEqual(boards);

  const { name, bytes } = await downloaded(page, () => press('Offline file'));
  const folder = mkdtempSync(join(tmpdir(), 'triptych-set-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  writeFileSync(join(folder, name), bytes);
  const offline = await open(pathToFileURL(join(folder, name)).href, { offline: true });
  expect(await (await setIn(offline).start('A')).boards()).toEqual(boards);
  await sees(offline.locator('triptych-set > h2'), '<b>Ödev</b>');

  await page.getByLabel('Boards of each puzzle').selectOption('1');
  await expect.poll(async () => (await printed()).slice(1)).toEqual(['OXOXXTOXO\n']);
});

test('three students share a computer', async () => {
  const { page: teacher, link, press } = await homework(`${TWO_MAZES}&variants=true`);
  const page = await open(link, PHONE);
  const set = setIn(page);
  const arrive = async () => {
    await page.goto('about:blank');
    await page.goto(link);
  };
  const links = [];
  const handIn = async () => {
    await page.locator('.steps [role=group] > :last-child').click();
    links.push(await page.getByLabel('Link to hand in').inputValue());
  };

  await set.start('Lgia');
  await set.count(1);
  await page.reload();
  await set.count();
  await set.shows('✓2');
  await handIn();

  await arrive();
  await set.start('<img src=x>');
  await set.shows('12');
  await inWindow(page.locator('.student'));
  await handIn();
  await set.press('Change');
  await set.start('20417');
  await set.count(1);
  await handIn();

  await arrive();
  await set.press(/^Lgia Solved: 1 of 2/);
  const boards = await set.boards();
  await set.press('Change');
  await page.getByLabel(/Correct the name/).fill('20417');
  expect(await page.getByRole('button', { name: 'Save the name' }).isDisabled()).toBe(true);
  await page.getByLabel(/Correct the name/).fill('Līga');
  await set.press('Save the name');
  await page.reload();
  await sees(page.locator('.student'), 'Līga');
  expect(await set.boards()).toEqual(boards);
  await set.count();
  await set.shows('✓✓');
  await handIn();

  // Pasted beside the box, opened in the same tab with and without a new load, and typed in the box.
  await press('Mark it');
  await teacher.evaluate((text) => navigator.clipboard.writeText(text), links[3]);
  await teacher.keyboard.press('Control+V');
  await sees(teacher.locator('tbody'), 'Līga');
  await teacher.goto(links[1]);
  await sees(teacher.locator('tbody'), '<img');
  await teacher.goto(links[2].replace('#', '?lang=en#'));
  await teacher.getByLabel('The students’ links').press('Control+End');
  await teacher.keyboard.insertText(links[0]);
  await teacher.reload();
  await sees(teacher.locator('tbody tr'), /^\s*<img src=x> 0 .* 20417 0 ○ – 1 0 Līga 2 ✓ ✓ 3 0\s*$/);
  expect(await teacher.locator('tfoot td').allTextContents()).toEqual(['1', '1']);
  expect(teacher.url()).toMatch(/#show=results$/);
  const { bytes } = await downloaded(teacher, () => press('CSV with semicolons'));
  expect(`${bytes}`).toContain('\r\n"20417";"";"";0;');
});

test('a double press is one press', async () => {
  const page = await open((await homework()).link);
  const set = await setIn(page).start('A');
  const panel = await set.panel();
  await panel.element.getByLabel('Your count').fill('999');
  for (const name of ['Check', 'Hint', 'Show the answer']) await panel.button(name).dblclick();
  for (let press = 0; press < 2; press++) await panel.element.getByLabel('Your count').press('Enter');
  await set.count();
  await set.press('Hand in');
  await page.getByRole('button', { name: 'Clear my progress' }).dblclick();
  await sees(set.element, 'Solved: 1 of 2 Points: 1 of 2. Attempts: 2. Hints: 1.');
  await page.getByRole('button', { name: 'Clear them' }).dblclick();
  await sees(set.element, 'Solved: 0 of 2');
  await set.press('Undo');
  await sees(set.element, 'Solved: 1 of 2');
});

test('in two tabs, neither loses what the other has done', async () => {
  const first = await open(`${SITE}#show=practice&levels=maze`);
  const second = await first.context().newPage();
  await second.goto(first.url());
  const [one, two] = [setIn(first), setIn(second)];
  await two.press(/^Exercise 2/);
  await (await one.panel()).press('Show the answer');
  await two.shows('⚑2345678910');
  await (await two.panel()).press('Show the answer');
  await one.shows('⚑⚑345678910');
  await two.press(/^Exercise 5/);
  await second.getByRole('combobox', { name: 'Course' }).selectOption('ships');
  await first.reload();
  await one.shows('⚑⚑345678910');
  expect(await first.locator('[aria-current=step]').getAttribute('aria-label')).toMatch(/^Exercise 1:/);
});

test('the next student sees nothing of the last one’s, and a file takes the work to another browser', async () => {
  const { link } = await homework();
  const page = await open(link);
  const set = await setIn(page).start('Ann');
  await set.count();
  const toJudge = (tab) => tab.getByRole('button', { name: 'Judge', exact: true }).click();
  await toJudge(page);
  const judge = judgeIn(page);
  await judge.choose('C++');
  await judge.write('// by Ann');
  await page.getByRole('button', { name: 'Change' }).click();
  const file = await downloaded(page, () => page.getByRole('button', { name: 'Save all my work' }).click());

  await page.goto(link);
  await set.start('Bo');
  await set.shows('12');
  await page.waitForFunction(() => history.state?.place.student);
  // The very same address again, as from a second press on the link.
  await page.evaluate(() => location.assign(location.href));
  await set.press(/^Bo/);
  await toJudge(page);
  await expect.poll(judge.code).toMatch(/^# The three answers/);
  expect(await judge.element.getByLabel('Earlier versions').count()).toBe(0);

  const atHome = await open(link);
  await atHome
    .locator('triptych-student input[type=file]')
    .setInputFiles({ ...file, mimeType: '', buffer: file.bytes });
  await setIn(atHome).shows('✓2');
  await toJudge(atHome);
  await expect.poll(judgeIn(atHome).code).toBe('// by Ann');
});

test('a homework that is changed after it was handed out keeps its students’ work', async () => {
  const { page: teacher, link, press } = await homework();
  const page = await open(link);
  const set = await setIn(page).start('Ann');
  await set.count();
  const resumed = async (marks) => {
    await expect.poll(() => teacher.getByLabel('Link for students').inputValue()).toMatch(/set=3\./);
    await page.goto(await teacher.getByLabel('Link for students').inputValue());
    await set.press(/^Ann/);
    await set.shows(marks);
  };
  await teacher.getByLabel('Title').fill('Week one');
  await press('Move exercise 1 later');
  await resumed('1✓');
  await press('Start a new homework');
  await press('Undo');
  await resumed('1✓');
  await press('Start a new homework');
  await resumed('12');
});
