// A lab with no network.
import { expect, test } from 'vitest';
import { open, sees } from './harness';
import { firstModel } from './judge';
import { judgeInLab, labFrom } from './lab';

test('the zip for a lab runs Python from a disk, and says that it has no C++', async () => {
  const { judge } = await judgeInLab(await labFrom(await open()));
  await judge.editor.waitFor();
  expect((await judge.run(firstModel('py'))).verdict).toBe('accepted');
  await judge.choose('C++');
  await sees(judge.element.locator('.limit'), 'C++ is not in this copy');
  await judge.press('Run all tests');
  await judge.says(/C\+\+ is not in this copy.*Python is in the copy/);
});

test('it has the teachers’ guide, and opens a pasted link in the link’s language', async () => {
  const { page } = await judgeInLab(await labFrom(await open()));
  await page.getByRole('button', { name: 'All three' }).click();
  await page.evaluate(() => {
    const clipboardData = new DataTransfer();
    clipboardData.setData('text', 'https://example.org/?lang=lv#show=all');
    document.body.dispatchEvent(new ClipboardEvent('paste', { clipboardData, bubbles: true }));
  });
  await page.getByRole('link', { name: 'ceļvedis' }).click();
  await page.getByRole('link', { name: 'Lesson plans' }).first().click();
  await sees(page.locator('main'), 'two-week unit');
});
