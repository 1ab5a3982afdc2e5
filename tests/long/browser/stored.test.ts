// What earlier releases stored in a real browser, opened in one. tests/state/set-work.test.ts has the details.
import { describe, expect, test } from 'vitest';
import { open, SITE, sees, serve } from '../../browser/harness';
import { judgeIn } from '../../browser/judge';
import { ROOT, readCase } from '../../cases';

const pages = new Map([['/empty.html', { body: '' }]]);
const HOST = await serve({ [new URL(SITE).pathname]: `${ROOT}/dist` }, pages);

/** As after a reload, with the new release on the site. */
async function reloaded({ localStorage: stored, history: { address, state }, html }) {
  pages.set('/lesson.html', { body: html });
  const page = await open(`${HOST}/empty.html`);
  await page.evaluate(
    (given) => {
      Object.assign(localStorage, given.stored);
      history.replaceState(given.state, '', given.address);
    },
    { stored, state, address },
  );
  await page.reload();
  return page;
}

describe.each(['8783086', '68883ad'])('from %s', (release) => {
  const scenario = (name) =>
    JSON.parse(readCase(`stored-${release}.json`)).find((each) => each.name === name);

  test('each judge of a lesson has its code, its hints and its outcome', async () => {
    const page = await reloaded(scenario('lesson'));
    for (const [index, { editor, language = 'python', hints = 0, outcome }] of scenario(
      'lesson',
    ).expected.judges.entries()) {
      const judge = judgeIn(page, index);
      await expect.poll(judge.code).toBe(editor[language]);
      expect(await judge.element.locator('.help li').count()).toBe(hints);
      expect(await judge.element.locator('.model').count()).toBe(Number(outcome === 'solved'));
    }
  });

  test('Judge opens on what was in it', async () => {
    const { language, whole } = scenario('nameless').expected.judge;
    const judge = judgeIn(await reloaded(scenario('nameless')));
    if (language === 'cpp') await expect.poll(judge.code).toBe(whole.editor.cpp);
    else
      expect(await judge.element.getByRole('textbox', { name: 'Contest input' }).inputValue()).toBe(
        whole.pasted.input,
      );
  });

  test('a homework opens for the student who had it open, or else asks', async () => {
    const { history: entry } = scenario('homework');
    const page = await reloaded(scenario('homework'));
    if (entry.state) await sees(page.locator('.student'), 'Tom');
    else await sees(page.locator('triptych-student'), /Līga Bērziņa Solved: 1 of 2 Tom Solved: 0 of 2/);
  });
});
