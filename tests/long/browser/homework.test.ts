// Homework on a shared computer, from the teacher to the class and back.
import { expect, test } from 'vitest';
import '../../state/programs';
import { exercisesOf, idOf, readSet } from '../../../web/lessons/sets/set';
import { CLIPBOARD, centreOf, inWindow, open, PHONE, panelIn, SITE, sees } from '../../browser/harness';
import { openHomework, setIn } from '../../browser/sets';

const TWO_MAZES = 'puzzles=maze&count=2&evidence=false&title=Week+1&seed=a';

async function homework(settings = TWO_MAZES) {
  const teacher = await openHomework(settings, CLIPBOARD);
  await teacher.ready(2);
  return { ...teacher, link: await teacher.link() };
}

test('a double tap on Next goes one level on', async () => {
  const page = await open(`${SITE}#show=practice&levels=maze`, { ...PHONE, hasTouch: true });
  await (await setIn(page).panel()).press('Show the answer');
  const next = page.locator('.steps > button');
  await inWindow(next);
  await next.hover();
  const [x, y] = await centreOf(next);
  // The taps carry their own times, so that a busy machine does not part them.
  const input = await page.context().newCDPSession(page);
  const start = Date.now() / 1000;
  for (const [index, type] of ['touchStart', 'touchEnd', 'touchStart', 'touchEnd'].entries()) {
    const touchPoints = type === 'touchStart' ? [{ x, y }] : [];
    await input.send('Input.dispatchTouchEvent', { type, touchPoints, timestamp: start + index * 0.06 });
  }
  await setIn(page).panel();
  await sees(page.locator('.lesson'), 'Exercise 2.');
});

test('the students’ link brings the set back to its teacher', async () => {
  const { link, printed } = await homework(`${TWO_MAZES}&variants=true`);
  const later = await openHomework();
  await later.page.getByLabel(/paste a homework’s link/).fill(link.slice(0, -2));
  await sees(later.page.locator('#section .notice'), 'a part of the link is missing');
  await later.page.getByLabel(/paste a homework’s link/).fill(link);
  await expect.poll(later.printed).toEqual(await printed());
  const [before, after] = [link, await later.link()].map((each) => readSet(each.replace(/.*set=/, '')));
  expect([idOf(after), exercisesOf(after)]).toEqual([idOf(before), exercisesOf(before)]);
  await later.press('Undo');
  await later.ready(9);
});

test('an unsolved exercise offers no way to its key', async () => {
  const page = await open(`${SITE}#show=tictactoe`);
  const panel = panelIn(page, 'tictactoe');
  await panel.settled();
  await panel.set({ exercise: true, value: 'OXOXXTOXO' });
  await panel.press('Share');
  expect(await panel.find('dialog').textContent()).not.toContain('worksheet');
  expect(await panel.element.getByRole('checkbox', { name: /As an exercise/ }).count()).toBe(0);
  await panel.press('Close');
  await page.getByRole('button', { name: 'Homework' }).click();
  await page.getByText('Add a board that you have drawn').click();
  expect(await page.getByRole('button', { name: '+ Tic-tac-toe' }).isDisabled()).toBe(true);
});
