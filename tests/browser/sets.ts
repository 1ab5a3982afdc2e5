// Works through a set as a student would.
import { loadSolvers } from 'triptych';
import { expect } from 'vitest';
import { open, panelIn, SITE, sees } from './harness';

const solvers = await loadSolvers();

export function setIn(page) {
  const element = page.locator('triptych-set');
  const exercise = element.locator('.exercises > :is(triptych-tictactoe, triptych-maze, triptych-ships)');
  const set = {
    element,
    press: (name) => element.getByRole('button', { name, exact: typeof name === 'string' }).click(),
    async start(name) {
      await element.getByLabel('Your name or number').fill(name);
      await set.press('Start');
      return set;
    },
    async panel() {
      const panel = panelIn(
        element,
        await exercise.evaluate(({ localName }) => localName.replace('triptych-', '')),
      );
      await panel.settled();
      return panel;
    },
    async boards() {
      const boards = [];
      await element.locator('.steps').waitFor();
      for (const step of await element.getByRole('button', { name: /^Exercise \d+:/ }).all()) {
        await step.click();
        boards.push(await (await set.panel()).get('value'));
      }
      return boards;
    },
    /** Of a maze that asks for no evidence. */
    async count(off = 0) {
      const panel = await set.panel();
      await panel.element
        .getByLabel('Your count')
        .fill(`${solvers.solveMaze(await panel.get('value')).count + off}`);
      await panel.press('Check');
    },
    shows: (marks) =>
      expect
        .poll(async () =>
          (await element.getByRole('button', { name: /^Exercise \d+:/ }).allTextContents()).join(''),
        )
        .toBe(marks),
  };
  return set;
}

export async function openHomework(settings = '', options) {
  const page = await open(`${SITE}#show=worksheet&${settings}`, options);
  await page.locator('.rare').last().waitFor();
  for (const folded of await page.locator('.rare summary').all()) await folded.click();
  const says = (wanted) => sees(page.locator('triptych-homework > .card > [role=status]'), wanted);
  return {
    page,
    says,
    ready: (count) => says(`has ${count} exercise`),
    printed: () => page.locator('.question img').evaluateAll((all) => all.map(({ alt }) => alt)),
    press: (name) => page.getByRole('button', { name, exact: true }).click(),
    link: () => page.getByLabel('Link for students').inputValue(),
  };
}
