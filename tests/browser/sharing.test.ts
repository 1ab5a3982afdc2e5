// How a puzzle leaves the page: as a link, in a lesson, or in a file.
import { expect, test } from 'vitest';
import { readCase } from '../cases';
import { downloaded, host, open, panelIn, panelOnSite, SCRIPT, SITE, sees } from './harness';

const shared = (panel, name) => panel.element.getByRole('textbox', { name }).inputValue();

const PROTOCOL = '<triptych-tictactoe>OXOXXTOXO</triptych-tictactoe>';

async function embedded(body = PROTOCOL, options = undefined) {
  const page = await host(SCRIPT + body, options);
  return { page, panel: panelIn(page, 'tictactoe') };
}

const LINKS = JSON.parse(readCase('links-v1.json'));

const PLAN = LINKS[6];
const ATTEMPTS = `<script>window.attempts = []; addEventListener('attempt', ({ detail }) => attempts.push(detail))</script>`;

const RECORDER = `<script>window.seen = {};
  for (const type of ['solve', 'refuse', 'view', 'attempt'])
    addEventListener(type, ({ detail }) => { seen[type] = detail });</script>`;

async function recorded(puzzle, attributes = '') {
  const page = await host(`${RECORDER}${SCRIPT}<triptych-${puzzle} ${attributes}></triptych-${puzzle}>`);
  const latest = (type) => expect.poll(() => page.evaluate((name) => window.seen[name], type));
  return { page, panel: panelIn(page, puzzle), latest };
}

test('the link, the frame and the element all bring back the puzzle and its explanation', async () => {
  const { panel } = await panelOnSite('maze', { site: true, reducedMotion: 'reduce' });
  await panel.cell(1, 2).click();
  await panel.press('Why');
  await panel.find('#boards-3').click();
  await panel.press('Previous step');
  await panel.settled();
  const caption = (await panel.find('.caption p').textContent()).replace(/\s+/g, ' ');
  await panel.press('Share');

  const copies = [
    await open(await shared(panel, 'Link')),
    (await host(await shared(panel, /^Frame/))).frameLocator('iframe'),
    await host(await shared(panel, /^Element/)),
  ];
  for (const copy of copies.map((place) => panelIn(place, 'maze'))) {
    await copy.says(caption);
    expect([await copy.get('value'), await copy.get('choice')]).toEqual([
      await panel.get('value'),
      await panel.get('choice'),
    ]);
  }
  expect(await copies[0].locator('triptych-ships').isVisible()).toBe(false);
});

test('a reload keeps the work in every panel', async () => {
  const page = await open();
  const [protocol, ships] = ['tictactoe', 'ships'].map((puzzle) => panelIn(page, puzzle));
  await protocol.cell(1, 2).click();
  await ships.choose('Examples', 'A file of several games');
  await ships.find('#games-3').click();
  await ships.press('Why');
  await ships.press('Next step');
  await expect.poll(() => page.url()).toMatch(/ships=1\.15x2\.\.w1\./);
  await page.reload();
  await protocol.holds('OXOXXXOXO');
  await ships.answers('Game #4');
  await ships.says('Fire at');
  expect(await page.locator('triptych-maze').isVisible()).toBe(true);
});

test('follows its text and its value, and reports in bubbling events', async () => {
  const { page, panel } = await embedded(`<script>window.seen = [];
    for (const type of ['solve', 'refuse', 'view']) addEventListener(type, (event) => seen.push([type, event.composed, event.detail]))</script>${PROTOCOL}`);
  const latest = () => expect.poll(() => page.evaluate(() => window.seen.at(-1)));
  await latest().toMatchObject([
    'solve',
    true,
    { puzzle: 'tictactoe', output: 'PROTOKOLAM ATBILST 16 MEISTARVARIANTI.\n' },
  ]);
  await panel.set({ textContent: 'XXXTTTOOO' });
  await latest().toMatchObject(['solve', true, { output: 'NAV KOREKTS DESU PROTOKOLS.\n' }]);
  await panel.set({ value: ' ' });
  await latest().toMatchObject(['refuse', true, { error: { code: 'empty-input' } }]);
  await panel.press('Play');
  await latest().toMatchObject(['view', true, { mode: 'play' }]);
  expect(
    await page.evaluate(() => [location.hash, history.state, localStorage.length, sessionStorage.length]),
  ).toEqual(['', null, 0, 0]);
});

test('under a policy that allows only the script and WebAssembly', async () => {
  const headers = {
    'Content-Security-Policy': `default-src 'none'; script-src ${SITE}triptych.js 'wasm-unsafe-eval'`,
  };
  const init = () => {
    window.violations = [];
    document.addEventListener('securitypolicyviolation', (event) =>
      window.violations.push(event.effectiveDirective),
    );
  };
  const { page, panel } = await embedded(PROTOCOL, { headers, init });
  await panel.cell(1, 2).click();
  await panel.press('Why');
  await panel.says('not masterly');
  expect((await panel.grid.boundingBox()).width).toBeGreaterThan(200);
  expect(await page.evaluate(() => window.violations)).toEqual(['worker-src']);
});

test('judges attempts, gives hints, reports to the host, and then explains', async () => {
  const page = await host(`${SCRIPT}${ATTEMPTS}<triptych-maze exercise></triptych-maze>`);
  const panel = panelIn(page, 'maze');
  const answer = async (count) => {
    await panel.element.getByLabel('Your count').fill(count);
    await page.keyboard.press('Enter');
  };
  await answer('eight');
  await sees(panel.find('.exercise'), 'Enter a whole number');
  await answer('7');
  await sees(panel.find('.exercise'), 'Attempt 1: not yet');
  for (let hint = 0; hint < 3; hint++) await panel.press('Hint');
  await sees(panel.find('.exercise'), 'Try to reach this board');
  await answer(' 8 ');
  await panel.answers(/That is right!.*8 winning boards/);
  await panel.says('shortest walk');
  expect(await page.evaluate(() => window.attempts)).toMatchObject([
    { puzzle: 'maze', answer: '7', correct: false, attempt: 1, hints: 0 },
    { answer: '8', correct: true, attempt: 2, hints: 3 },
  ]);
});

test('a file and an address hold only what is shown', async () => {
  const page = await open(`${SITE}#show=worksheet&count=1&variants=true&names=Ozola&ships=${PLAN.link}`);
  await page.getByRole('button', { name: 'Maze', exact: true }).click();
  await expect.poll(() => page.url()).toBe(`${SITE}#show=maze`);
  const { bytes } = await downloaded(page, () => page.locator('#colophon a[download]').click());
  for (const hidden of ['Ozola', PLAN.link]) expect(bytes.includes(hidden)).toBe(false);
  await page.reload();
  await page.getByRole('button', { name: 'Homework' }).click();
  await sees(page.locator('.key h2'), 'Ozola');
});

test('a history entry of version 1', async () => {
  const good = readCase('ships/long-plans.in');
  const entry = {
    version: 1,
    fragment: `show=checker&ships=${LINKS[6].link}`,
    drafts: { ships: { text: `${good}?`, goodText: good, game: 2 } },
    submission: { puzzle: 'maze', input: 'my input', output: 'my output' },
  };
  const page = await open();
  await page.evaluate((state) => history.replaceState(state, ''), entry);
  await page.reload();
  await expect
    .poll(() => panelIn(page, 'ships').inside(({ session }) => session.draft))
    .toMatchObject(entry.drafts.ships);
  expect(await page.getByLabel('Puzzle', { exact: true }).inputValue()).toBe('maze');
  expect(await page.locator('triptych-judge').getByLabel('Contest input').inputValue()).toBe('my input');
  expect(await page.getByLabel('Your program’s output').inputValue()).toBe('my output');
});

test('reports with these fields and no others', async () => {
  const { panel, latest } = await recorded('maze');
  const input = readCase('maze/sample.in');
  await latest('solve').toEqual({ puzzle: 'maze', input, output: '8\n', warnings: [] });
  await panel.set({ exercise: true });
  await panel.element.getByLabel('Your count').fill('8');
  await panel.press('Check');
  const attempt = { answer: '8', correct: true, attempt: 1, hints: 0 };
  await latest('attempt').toEqual({ puzzle: 'maze', input, ...attempt });
  await panel.set({ value: '2' });
  const words = { message: 'found size 2; expected 3–25', found: '2', expected: '3–25' };
  const error = { code: 'size-out-of-range', line: 1, column: 1, ...words };
  await latest('refuse').toEqual({ puzzle: 'maze', input: '2', error });
});

test('every released link opens, and is given back as it came', async () => {
  const page = await host(
    SCRIPT +
      LINKS.map(({ puzzle, link }) => `<p><triptych-${puzzle} link="${link}"></triptych-${puzzle}>`).join(''),
  );
  for (const [index, { puzzle, link, shows }] of LINKS.entries()) {
    const panel = panelIn(page.locator('body > p').nth(index), puzzle);
    await panel.element.scrollIntoViewIfNeeded();
    await sees(panel.find('.side, .caption'), shows);
    expect(await panel.get('link')).toBe(link);
  }
});
