// A worksheet on paper.
import { expect, test } from 'vitest';
import { open, panelIn, sees } from '../../browser/harness';
import { openHomework } from '../../browser/sets';
import { readCase } from '../../cases';

const names = (count) => Array.from({ length: count }, (_, index) => `s${index}`).join('%0A');

test('too many variants are refused at once, and the link stays', async () => {
  const { page, says, link } = await openHomework(`count=5&variants=true&seed=a&names=${names(40)}`);
  await says('At most 40 names, and 480 puzzles');
  await expect.poll(link).toContain('#show=set');
  expect(await page.getByRole('button', { name: 'Print' }).isDisabled()).toBe(true);
});

test('sheets hold no canvas, and each page has its student’s name above it', async () => {
  const { page, ready } = await openHomework(`count=1&variants=true&seed=a&names=${names(2)}`);
  await ready(3);
  expect(await page.locator('.paper canvas').count()).toBe(0);
  await sees(page.locator('.paper thead'), /Name: s0.*Name: s1.*key: s0.*key: s1/);
});

test('an added board gets room, and a question that fits it', async () => {
  const page = await open();
  const boards = { maze: readCase('maze/open-1.in'), tictactoe: 'xxxooTTTT', ships: '2 2\n..\n..' };
  for (const [puzzle, value] of Object.entries(boards)) {
    const panel = panelIn(page, puzzle);
    await panel.set({ value });
    for (const name of ['Share', 'Add to the homework', 'Close']) await panel.press(name);
  }
  await page.getByRole('button', { name: 'Homework' }).click();
  await sees(page.locator('.sheet'), /“not valid”.*xxxooTTTT.*“no fleet fits”/);
  const { width } = await page.locator('.question img').first().boundingBox();
  expect(((width / 96) * 25.4) / 26).toBeGreaterThan(6);
});

test('a right-to-left mark in a title leaves the text beside it alone', async () => {
  const { page, ready } = await openHomework('puzzles=maze&count=1&seed=a&title=%E2%80%AEWeek');
  await ready(1);
  const edges = (stamp) =>
    [...stamp.childNodes]
      .filter((node) => node instanceof Text && /Seed|Easy/.test(node.data))
      .map((node) => {
        const range = new Range();
        range.selectNode(node);
        return range.getBoundingClientRect().x;
      });
  const [seed, difficulty] = await page.locator('.stamp').first().evaluate(edges);
  expect(seed).toBeLessThan(difficulty);
});
