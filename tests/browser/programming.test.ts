// Learning to program, and programming homework: from the first screen to the teacher's marks.

import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { ROOT } from '../cases';
import { zipped } from '../zips.mjs';
import { downloaded, inWindow, LAPTOP, open, PHONE, SITE, sees } from './harness';
import { judgeIn } from './judge';
import { openHomework, setIn } from './sets';

const model = (task) => readFileSync(`${ROOT}/problems/maze/tasks/${task}/model.py`, 'utf8');
const PAPERS_BLOCK = model('reach').replace('cell != "###"', 'cell == "..."');

test('the first screen has its purpose and an answer in view, and leads to the teachers’ guide', async () => {
  const page = await open(SITE, PHONE);
  await inWindow(page.locator('triptych-tictactoe .headline'));
  await inWindow(page.getByRole('link', { name: 'Start the course' }));
  await page.getByRole('link', { name: 'the guide' }).click();
  await sees(page.locator('main'), 'first lesson');
});

test('a student solves a task, goes on from its code, steps through a failure, and gives up', async () => {
  const page = await open(SITE, LAPTOP);
  await page.getByRole('link', { name: 'Start the course' }).click();
  await page.getByRole('combobox', { name: 'Course' }).selectOption('maze');
  await setIn(page).press(/Find Bessie/);
  const judge = judgeIn(page);
  await judge.write(model('start'));
  await judge.press('Run all tests');
  await judge.says(/Solved 10 of 10 points/);
  await judge.press('Next: How far can she go?');
  await sees(judge.element.locator('.notice'), 'your program that solved “Find Bessie”');
  expect(await judge.code()).toBe(model('start'));

  expect(await judge.run(PAPERS_BLOCK)).toMatchObject({ verdict: 'wrong-answer', mistake: 'papers-block' });
  await sees(judge.element.locator('.report .illustration'), 'The numbers count the cells');
  await judge.editor.press('Control+End');
  await judge.editor.press('Space');
  await judge.says('have changed since');
  for (const part of ['.report', '.task'])
    expect(await judge.element.locator(`${part} .illustration`).count(), part).toBe(1);
  await judge.editor.press('Backspace');
  await judge.press('Step through my program');
  await judge.press('Go on to the next run of line 31');
  await sees(page.locator('triptych-stepper .variables'), /seen\s*\{\(1, 1\), \(2, 1\)\}/);
  await judge.press('Close');

  await judge.press('Hint 1 of 3');
  await inWindow(judge.element.locator('.help li'));
  await inWindow(judge.element.locator('.report .illustration'));
  expect(await judge.element.locator('.model').count()).toBe(0);
  await judge.press('Show the model program');
  await judge.press('Give up');
  await sees(judge.element.locator('.model'), 'to_do.pop()');

  await page.reload();
  await page.getByRole('button', { name: 'Find Bessie: solved' }).waitFor();
  await page.getByRole('button', { name: 'Judge', exact: true }).click();
  await page.getByLabel('Puzzle', { exact: true }).selectOption('maze');
  await page.getByLabel('Task', { exact: true }).selectOption('reach');
  await expect.poll(() => judge.code()).toBe(PAPERS_BLOCK);
  await judge.run(model('reach'));
  await page.goBack();
  await page.getByRole('button', { name: 'How far can she go?: solved' }).waitFor();
});

test('a teacher sets a task, and marks it from a link and from Moodle’s zip', async () => {
  const sheet = await openHomework('puzzles=maze&count=1&seed=1&evidence=false&title=Week+2', LAPTOP);
  const { page } = sheet;
  await sheet.press('How far can she go?');
  await sheet.ready(2);

  const student = await open(await sheet.link(), LAPTOP);
  const set = await setIn(student).start('Līga Ozola');
  await set.count(1);
  await set.count();
  expect(await (await set.panel()).button('How').count()).toBe(0);
  await set.press('Next');
  await judgeIn(student).write(PAPERS_BLOCK);
  await student.setViewportSize(PHONE.viewport);
  await student.evaluate(() => scrollTo(0, document.body.scrollHeight));
  await set.press('Hand in');
  await inWindow(student.locator('triptych-hand-in h2'));
  const link = await student.getByLabel('Link to hand in').inputValue();
  const file = await downloaded(student, () => set.press('Save as a file to hand in'));
  expect([file.name, `${file.bytes}`]).toEqual(['Līga-Ozola.txt', `${link}\n`]);

  await sheet.press('Mark it');
  await inWindow(page.getByRole('heading', { name: 'Marks', exact: true }));
  await page.getByLabel('The students’ links').fill(link);
  const programs = { Ann_1: PAPERS_BLOCK, Bo_2: `${PAPERS_BLOCK}\n`, Cy_3: model('reach'), Di_4: 'print(' };
  const entries = Object.entries(programs).map(([name, code]) => [
    `${name}_assignsubmission_file/a.py`,
    code,
  ]);
  const buffer = await zipped(Object.fromEntries(entries));
  await page.locator('.markbook input[type=file]').setInputFiles({ name: 'class.zip', mimeType: '', buffer });
  const isMarked = async () => {
    await sees(
      page.locator('tbody'),
      /Cy 10.*10\/10.*Di 0.*Compile error.*Līga Ozola \d.*\d\/10.*papers are treated as walls/,
    );
    await sees(
      page.locator('.common'),
      /3 students: papers are treated as walls.*1 student gave the answer \d/,
    );
    await page.locator('.marking').waitFor({ state: 'detached' });
  };
  await isMarked();
  await page.reload();
  await isMarked();

  await page.getByRole('button', { name: 'Show the board' }).first().click();
  await inWindow(page.locator('triptych-mark .illustration'));
  // The board that the student's own judge has shrunk it to.
  await sees(page.locator('triptych-mark .answers'), /Right answer 3 .*answer 2/);
  await sheet.press('Close');
  await page.locator('.program-mark button').first().click();
  await sees(page.locator('triptych-mark .program'), 'cell == "..."');

  await page.getByLabel('Comment').fill('<b>Papers</b> are no walls');
  await page.keyboard.press('PageDown');
  await sees(page.locator('triptych-mark h2'), 'Bo');
  await page.locator('triptych-mark').getByLabel('Points').fill('7');
  await page.keyboard.press('PageDown');
  await sees(page.locator('triptych-mark h2'), 'Cy');
  await page.keyboard.type('15');
  await sheet.press('Close');
  await sees(page.locator('tbody'), /Ann .*<b>Papers.*Bo 7.*7\/10.*without your change.*Cy 10/);
  await inWindow(page.locator('.program-mark button').first());
});
