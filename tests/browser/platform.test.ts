// A set in a platform.
import { expect, test } from 'vitest';
import { gradeOf, moodleApi } from '../moodle';
import { launch, packageOf, TWO_MAZES } from './platform';

test('in Moodle, work done offline is not lost, and a new attempt has other boards', async () => {
  await packageOf(`${TWO_MAZES}&variants=true`);
  const { page, set } = await launch({}, `attempt = JSON.parse(name || '{}'); API = (${moodleApi})(attempt)`);
  const relaunch = async (attempt) => {
    await page.evaluate((next) => (window.name = JSON.stringify(next)), attempt);
    await page.reload();
  };
  const recorded = () => page.evaluate(() => attempt);
  const boards = await set.boards();
  expect(gradeOf(await recorded())).toBeUndefined();
  await page.evaluate(() => (attempt.offline = true));
  await set.count();
  await set.shows('1✓');
  await relaunch({ ...(await recorded()), offline: false });
  await set.shows('1✓');
  expect(gradeOf(await recorded())).toBe(50);

  await relaunch({});
  await set.shows('12');
  expect(await set.boards()).not.toEqual(boards);
  await set.press('Go back to it');
  await set.shows('1✓');
  expect(await set.boards()).toEqual(boards);
});
