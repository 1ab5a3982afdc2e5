// A teacher writes a task, sets it and marks it.
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { ROOT } from '../cases';
import { zipped } from '../zips.mjs';
import { downloaded, inWindow, LAPTOP, open, SITE, sees } from './harness';
import { judgeIn } from './judge';
import { openHomework, setIn } from './sets';

const MODEL = readFileSync(`${ROOT}/problems/maze/examples/longest-corridor/model.py`, 'utf8');
const SLIP = MODEL.replace('            length = 0', '            pass');

test('a task is written, set, solved and marked, and its model stays with the teacher', async () => {
  const sheet = await openHomework('puzzles=&seed=1&title=Week+3', LAPTOP);
  const { page, press } = sheet;
  const write = async (code) => {
    await page.getByRole('textbox', { name: 'Model program' }).press('Control+A');
    await page.keyboard.insertText(code);
  };
  await press('Write my own');
  await page.getByLabel('Puzzle').selectOption('maze');
  await page.getByLabel('Title').fill('Corridors');
  await page
    .getByLabel('Statement: what')
    .fill('Print the **longest**. <img src=x> ![](http://example.org/a.png)');
  await write('print(input()[5])');
  await sees(page.locator('.state'), /stops with an error.*IndexError/);
  await write(MODEL);
  await page.reload();
  await sees(page.locator('.state'), /40 tests, with \d different answers/);
  await inWindow(page.getByRole('button', { name: 'Add to the homework' }));
  await press('Add to the homework');
  await page.getByLabel('Points').fill('5');
  await page.getByLabel('Instructions for').fill('By *Friday*.');
  await sheet.ready(1);
  const link = await sheet.link();
  const homework = await downloaded(page, () => press('Save the homework'));

  const student = await open(link, LAPTOP);
  const set = await setIn(student).start('Līga');
  await sees(student.locator('.markdown'), /By Friday.*Print the longest. <img src=x>/);
  expect(await student.locator('nav, .markdown img').count()).toBe(0);
  const judge = judgeIn(student);
  await judge.write(SLIP);
  await judge.press('Run all tests');
  await judge.says(/Wrong answer.*Right answer/);
  await inWindow(judge.element.locator('.report .illustration'));
  await judge.run(MODEL);
  await judge.press('Hand in');
  await sees(set.element, 'Points: 5 of 5');

  // On another computer.
  const marks = await open(`${SITE}#show=results`, LAPTOP);
  const give = (name, buffer) =>
    marks.locator('.markbook input[type=file]').setInputFiles({ name, mimeType: '', buffer });
  await marks
    .getByLabel('The students’ links')
    .fill(await student.getByLabel('Link to hand in').inputValue());
  await marks.getByText('is not on this computer').waitFor();
  await give(homework.name, homework.bytes);
  await sees(marks.locator('.marks-table'), /Corridors.*Līga 5 5\/5/);
  await give('class.zip', await zipped({ 'Ann/a.py': SLIP, 'Bo/a.py': 'print(3)' }));
  await sees(marks.locator('tbody'), /Ann [1-4].*Wrong answer.*Bo 0 /);

  await press('Change “Corridors”');
  await write(SLIP);
  await page.getByRole('button', { name: 'Done', exact: true, disabled: false }).click();
  await page.getByText('and so has the link').waitFor();
  await page
    .locator('.reopen input[type=file]')
    .setInputFiles({ ...homework, mimeType: '', buffer: homework.bytes });
  await page.getByText('has replaced a task of yours').waitFor();
  await expect.poll(sheet.link).toBe(link);
  expect(
    [page, student].flatMap(({ requested }) => requested).filter((url) => /example|\/x$/.test(url)),
  ).toEqual([]);
});
