// The judge as a student meets it.
import { expect, test } from 'vitest';
import { readCase } from '../cases';
import { studentOf } from '../students.mjs';
import { downloaded, dropFile, host, inWindow, LAPTOP, PHONE, panelIn, SITE, sees } from './harness';
import { firstModel, JUDGE, judgeIn, onSite } from './judge';

const mazes = studentOf('maze');

test('code is kept for each puzzle and language, and is neither linked nor run', async () => {
  const { page, judge } = await onSite('maze');
  await judge.editor.click();
  await page.keyboard.press('Control+End');
  await page.keyboard.type('if n:\nprint(n)');
  const typed = await judge.code();
  expect(typed).toMatch(/^size = int.*\nif n:\n {4}print\(n\)$/s);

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
  await judge.press('Redo');
  await judge.write('solution');
  await page.reload();
  await judge.press('Undo');
  await page.reload();
  await judge.element.getByLabel('Earlier versions').selectOption({ index: 1 });
  await expect.poll(judge.code).toBe('solution');
  await judge.press('Undo');
  const { name, bytes } = await downloaded(page, () => judge.press('Save'));
  expect([name, `${bytes}`]).toEqual(['maze.py', typed]);
  expect(page.url()).toBe(`${SITE}#show=checker&puzzle=maze`);
  expect(page.requested.filter((url) => /judge\/(?!editor)/.test(url))).toEqual([]);
});

test('a mistake is shrunk, named and drawn, on a laptop and on a phone', async () => {
  const { page, judge } = await onSite('maze', LAPTOP);
  await judge.write(mazes.wrong);
  await judge.press('Run all tests');
  await judge.says(/Wrong answer.*simplest input.*each cell is visited only once.*Samples 0\/1/);
  const panel = panelIn(judge.element, 'maze');
  await panel.says('2 winning boards');
  await inWindow(judge.element.locator('.outcome'));
  await inWindow(panel.grid);
  await page.setViewportSize(PHONE.viewport);
  await judge.write(mazes.right);
  await judge.element.getByText('Try an input of your own').click();
  await judge.press('Run on this input');
  await judge.says('Right on this input');
  await inWindow(judge.element.locator('.outcome'));
  await panel.press('How');
  await sees(panel.element.locator('.choices'), 'Each cell and board once 353');
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(PHONE.viewport.width);
});

test('a wrong program that also loops is told of both, and one in the other language is offered that', async () => {
  const { judge } = await onSite('maze&task=reach', LAPTOP);
  await judge.run('if input() == "7":\n  while True: pass\nprint(0)');
  await judge.says(/Wrong answer 0 of 10 points.*Look for an endless loop too/);
  await judge.run('#include <cstdio>\nint main() { puts("1"); }');
  await judge.says(/Compile error.*This code looks like C\+\+.*Run it as C\+\+/);
});

test('a lesson chooses a judge’s parts, prints it as a handout, and keeps its work', async () => {
  const judges = ['', 'parts="editor"', 'parts="idea editer" langauge="cpp"'].map(
    (parts) => `<triptych-judge puzzle="maze" task="start" ${parts}></triptych-judge>`,
  );
  const lesson = `${JUDGE}${judges.join('')}<script>addEventListener('work', (e) => kept = e.detail)</script>`;
  const page = await host(lesson);
  const [usual, bare, misspelt] = [0, 1, 2].map((index) => judgeIn(page, index));
  const shown = (judge) => judge.element.locator('.panel').innerText();
  await bare.run(firstModel('py'));
  expect(await shown(usual)).toMatch(/Find Bessie.*Run all tests.*model program/s);
  expect(await shown(usual)).not.toMatch(/The idea|Hint/);
  expect(await shown(bare)).not.toMatch(/Find Bessie|own input|input of your own|Step through|odel program/);
  expect(await shown(misspelt)).toMatch(
    /The idea.*parts="editer", but it must be one of.*Did you mean “language”/s,
  );
  await page.emulateMedia({ media: 'print' });
  expect(await shown(usual)).toMatch(/Find Bessie.*# Print the answer\.\s*$/s);

  const { work, solved } = await page.evaluate(() => window.kept);
  const elsewhere = judgeIn(await host(lesson), 1);
  const restore = (text) =>
    elsewhere.element.evaluate((node, work) => Object.assign(node, { work }).solved, text);
  expect([solved, await restore(work), await elsewhere.code()]).toEqual([true, true, firstModel('py')]);
  await expect(restore('{}')).rejects.toThrow('not the work of a judge');
  expect(await restore('')).toBe(false);
});

test('Share writes a judge for a lesson, with the chosen parts and starter code', async () => {
  const { page, judge } = await onSite('maze&task=start', LAPTOP);
  await judge.write('print("<b>")\n');
  await judge.press('Share');
  await page.getByRole('checkbox', { name: 'Statement' }).uncheck();
  await page.getByLabel('Start from the code').check();
  const lesson = judgeIn(await host(await page.locator('.snippet textarea').inputValue()));
  await expect.poll(lesson.code).toBe('print("<b>")\n');
  expect(await lesson.element.locator('.task').count()).toBe(0);
});

test('judges keep their code apart, on one page and across pages', async () => {
  const judges = '<triptych-judge puzzle="maze"></triptych-judge>'.repeat(2);
  const lesson = `${JUDGE}${judges}<triptych-judge puzzle="maze" id="one"></triptych-judge>`;
  const [page, other] = [await host(lesson), await host(lesson)];
  const [week1, week2] = [page.url(), other.url()];
  const all = [0, 1, 2].map((index) => judgeIn(page, index));
  for (const address of [week1, week2]) {
    await page.goto(address);
    for (const [index, judge] of all.entries()) await judge.write(`${address} ${index}`);
  }
  await page.goto(`${week1}?utm_source=mail#top`);
  for (const [index, judge] of all.entries()) await expect.poll(judge.code).toBe(`${week1} ${index}`);
});

test('a value that is set before the script loads is the code, and the property goes on working', async () => {
  const early = `<script>document.querySelector('triptych-judge').value = 'print(1)'</script>`;
  const judge = judgeIn(await host(`<triptych-judge puzzle="maze"></triptych-judge>${early}${JUDGE}`));
  await sees(judge.editor, 'print(1)');
  await judge.editor.pressSequentially('#');
  expect(await judge.code()).toContain('#');
});

test('a pasted output is judged, and the game on which it is wrong is drawn', async () => {
  const { page, judge } = await onSite('ships');
  await judge.element.getByLabel('Programming language').selectOption('output');
  const field = (label) => judge.element.getByRole('textbox', { name: label });
  const compare = async (input, output, verdict) => {
    await field('Contest input').fill(input);
    await field('Your program’s output').fill(output);
    await judge.press('Compare');
    await judge.says(verdict);
  };
  const [input, right] = [readCase('ships/long-plans.in'), readCase('ships/long-plans.out')];
  await compare('4 2\n..?.', '', 'Line 2, column 3');
  await compare(readCase('maze/sample.in'), '8', 'looks like another puzzle: Maze Tac Toe');
  await compare(input, right.replaceAll('yes.', 'bəli.  '), 'Right on this input');
  await compare(input, ` ${right}`, /only in their spaces\. ␣Game/);
  await compare(input, right.replace('#5\nyes', '#5\nno'), /Wrong answer.*line 14 of the output/);
  await sees(panelIn(judge.element, 'ships').find('.details'), '22 layouts fit');
  await page.reload();
  expect(await field('Contest input').inputValue()).toBe(input);
  await page.goto(`${SITE}?judge=ships`);
  await judge.editor.waitFor();
});
