// Among these is a test for each of the ways in which comparable widgets are known to break.

import { readFileSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import MarkdownIt from 'markdown-it';
import { describe, expect, test } from 'vitest';
import { host, open, panelIn, SCRIPT, SITE, sees, trackWorkers } from '../../browser/harness';
import { ROOT, readCase } from '../../cases';

const PROTOCOL = '<triptych-tictactoe>OXOXXTOXO</triptych-tictactoe>';
const fileUrl = (path) => pathToFileURL(`${ROOT}/dist/${path}`).href;

async function embedded(body = PROTOCOL, options = undefined) {
  const page = await host(SCRIPT + body, options);
  return { page, panel: panelIn(page, 'tictactoe') };
}

test('the script is pure ASCII, whatever charset a lesson declares', () => {
  expect(readFileSync(`${ROOT}/dist/triptych.js`).every((byte) => byte < 128)).toBe(true);
});

describe('runs', () => {
  test('from file://, as the site and as the script', async () => {
    await panelIn(await open(fileUrl('index.html')), 'maze').answers('winning boards');
    await sees((await open(fileUrl('examples/maze.html'))).locator('.pair .panel'), /Prints “1”.*Prints “8”/);
  });

  test('as the one offline file', async () => {
    const name = 'triptych-offline.html';
    const page = await open(fileUrl(name), { offline: true });
    await panelIn(page, 'ships').press('New puzzle');
    await expect.poll(() => page.url()).toContain('ships=1.');
    await page.reload();
    await panelIn(page, 'ships').answers('Game #1');
    expect(
      new Set(page.requested.filter((url) => !/^(blob|data):/.test(url)).map((url) => url.split('#')[0])),
    ).toEqual(new Set([fileUrl(name)]));
  });

  test('or says why it cannot', async () => {
    const { panel } = await embedded(PROTOCOL, {
      headers: { 'Content-Security-Policy': `script-src ${SITE}triptych.js` },
    });
    await sees(panel.find('.error'), 'The solver could not run');
  });

  test('in a sandboxed frame, as an element and as an address', async () => {
    const page =
      await host(`<iframe sandbox="allow-scripts" height="800" srcdoc='${SCRIPT}${PROTOCOL}'></iframe>
      <iframe sandbox="allow-scripts" height="800" src="${SITE}?panel=tictactoe"></iframe>`);
    for (const index of [0, 1]) {
      const panel = panelIn(page.frameLocator('iframe').nth(index), 'tictactoe');
      await panel.press('Clear');
      await panel.answers('not over');
    }
  });

  test('when the script comes last, twice, or before slowly arriving text', async () => {
    await panelIn(await host(PROTOCOL + SCRIPT + SCRIPT), 'tictactoe').answers('16 masterly');
    const slow = `<script>window.outputs = []; addEventListener('solve', (event) => outputs.push(event.detail.output));
      document.write('<triptych-tictactoe>XOXO')</script><script src="${SITE}triptych.js?again"></script>`;
    const { page } = await embedded(
      `${slow.replace('<script src', '<!-- --><script src')}XXOXO</triptych-tictactoe>`,
    );
    await expect
      .poll(() => page.evaluate(() => window.outputs))
      .toEqual(['PROTOKOLAM ATBILST 1064 MEISTARVARIANTI.\n']);
  });

  test('in a reveal.js deck, where clicks land right and arrows stay on the board', async () => {
    const page = await open(`${SITE}examples/slides.html`, { viewport: { width: 700, height: 520 } });
    const slide = () => page.evaluate(() => Reveal.getIndices().h);
    await page.waitForFunction(() => Reveal.isReady());
    await page.keyboard.press('ArrowRight');
    const panel = panelIn(page, 'tictactoe');
    expect(await page.evaluate(() => Reveal.getScale())).toBeLessThan(0.8);
    await panel.cell(1, 2).click();
    await panel.holds('OXOXXXOXO');
    for (const key of ['ArrowLeft', 'o', 'Space']) await page.keyboard.press(key);
    await panel.holds('OXOXTXOXO');
    expect(await slide()).toBe(1);
    await page.keyboard.press('n');
    await expect.poll(slide).toBe(2);
    await panelIn(page, 'ships').press('Next step');
    await panelIn(page, 'ships').says('Fire at');
  });

  test('in Markdown', async () => {
    const lesson = readFileSync(`${ROOT}/examples/lesson.md`, 'utf8').replace('../', SITE);
    await panelIn(await host(new MarkdownIt({ html: true }).render(lesson)), 'maze').answers(
      '2 winning boards',
    );
  });
});

describe('the element', () => {
  test('shows only the parts asked for, from the step asked for, read-only', async () => {
    const { page, panel } =
      await embedded(`<triptych-tictactoe parts="board player" choice="O6" step="1"></triptych-tictactoe>
      <triptych-tictactoe readonly></triptych-tictactoe>`);
    await panel.says('Move 1: O on row 3, column 1.');
    expect(await panel.find('h2, .tabs, .answer, .tree, details, .side select').count()).toBe(0);
    const fixed = panelIn(page, 'tictactoe', 1);
    await fixed.cell(1, 2).click();
    await page.keyboard.press('x');
    expect([await fixed.get('value'), await fixed.find('select, .tool').count()]).toEqual(['OXOXXTOXO\n', 0]);
  });

  test('takes its colours from the theme and from custom properties, canvas included', async () => {
    const { page, panel } = await embedded();
    await panel.settled();
    const corner = () =>
      expect.poll(() =>
        panel
          .find('triptych-board canvas')
          .evaluate((canvas) => `${canvas.getContext('2d').getImageData(0, 0, 1, 1).data}`),
      );
    await corner().toBe('255,253,249,255');
    await page.emulateMedia({ colorScheme: 'dark' });
    await corner().toBe('29,32,39,255');
    await panel.set({ theme: 'light' });
    await corner().toBe('255,253,249,255');
    await page.addStyleTag({ content: 'body { --triptych-background: rgb(250, 240, 230) }' });
    await corner().toBe('250,240,230,255');
  });

  test('is not restyled by its host', async () => {
    const { page, panel } = await embedded();
    await panel.settled();
    const look = () =>
      panel
        .find('.rules p')
        .evaluate((text) =>
          Object.values(getComputedStyle(text)).map((name) => getComputedStyle(text).getPropertyValue(name)),
        );
    const before = await look();
    await page.addStyleTag({
      content:
        '* { color: red !important; font: italic 40px/3 serif; letter-spacing: 5px; text-align: right; text-transform: uppercase }',
    });
    expect(await look()).toEqual(before);
  });

  test('keeps the keys that it uses from the host, and only those', async () => {
    const { page, panel } = await embedded(
      `<script>window.keys = []; addEventListener('keydown', ({ key }) => keys.push(key))</script>${PROTOCOL}<p style="height: 300vh">`,
    );
    await panel.grid.focus();
    for (const key of ['ArrowDown', 'Space', 'x', 'q', 'Escape']) await page.keyboard.press(key);
    await panel.button('Undo').focus();
    await page.keyboard.press('Space');
    expect(await page.evaluate(() => scrollY)).toBe(0);
    await (await panel.textArea()).pressSequentially('fs/');
    expect(await page.evaluate(() => window.keys)).toEqual(['q', 'Escape']);
    expect(await panel.element.getAttribute('data-lm-suppress-shortcuts')).toBe('true');
  });

  test('never takes the focus or scrolls the host by itself', async () => {
    const page = await host(
      `${SCRIPT}<p style="height: 300vh"></p><triptych-maze view="why" choice="O-M-O-MOM" step="4"></triptych-maze>`,
    );
    await panelIn(page, 'maze').says('Step 4');
    expect(await page.evaluate(() => [document.activeElement.tagName, scrollY])).toEqual(['BODY', 0]);
  });

  test('takes clicks after a layout shift, and draws crisply after being hidden', async () => {
    const { page, panel } = await embedded(`<div hidden>${PROTOCOL}</div>`, { deviceScaleFactor: 2 });
    await panel.answers('16 masterly');
    await page.locator('body > div').evaluate((box) => box.removeAttribute('hidden'));
    const density = () =>
      panel
        .find('triptych-board canvas')
        .evaluate((canvas) => canvas.width / canvas.getBoundingClientRect().width);
    await expect.poll(density).toBeCloseTo(2, 1);
    await panel.cell(0, 0).click();
    await page.addStyleTag({ content: 'body > div { margin: 170px 0 0 130px; scale: 0.6 }' });
    await page.mouse.click(...(await panel.centre(2, 2)));
    await panel.holds('TXOXXTOXT');
  });

  test('ends a drag that is released outside its frame', async () => {
    const page = await host(`<iframe width="400" height="800" src="${SITE}?panel=tictactoe"></iframe>`);
    const panel = panelIn(page.frameLocator('iframe'), 'tictactoe');
    await panel.press('Clear');
    const [x, y] = await panel.centre(0, 2);
    await page.mouse.move(x, y);
    await page.mouse.down();
    await page.mouse.move(x + 600, y);
    await page.mouse.up();
    await page.mouse.move(...(await panel.centre(2, 0)), { steps: 5 });
    await panel.settled();
    expect(await panel.get('value')).toBe('TTXTTTTTT\n');
  });

  test('twenty share one worker and keep their own state, and removing them frees it', async () => {
    const mazes = ['dense-1', 'dense-2', 'half-1', 'corridors-1'];
    const busy = `<triptych-ships>${'5 6\n.....\n.....\n.....\n.....\n.....\n....o\n'.repeat(20_000)}</triptych-ships>`;
    const elements = Array.from(
      { length: 19 },
      (_, index) =>
        `<triptych-maze parts="answer">${readCase(`maze/${mazes[index % 4]}.in`)}</triptych-maze>`,
    );
    const page = await host(SCRIPT + busy + elements.join(''), { init: trackWorkers });
    for (let index = 0; index < 19; index++)
      await sees(panelIn(page, 'maze', index).find('samp'), readCase(`maze/${mazes[index % 4]}.out`).trim());
    const ended = () => page.evaluate(() => window.workers.map((worker) => Boolean(worker.ended)));
    expect(await ended()).toEqual([false]);

    await page.evaluate(() => {
      window.kept = document.querySelector('triptych-maze');
      window.dropped = new WeakRef(document.querySelector('triptych-ships'));
      document.body.replaceChildren();
    });
    await expect.poll(ended).toEqual([true]);
    await expect
      .poll(async () => (await page.requestGC()) ?? page.evaluate(() => window.dropped.deref() === undefined))
      .toBe(true);
    await page.evaluate(() =>
      document.body.append(Object.assign(window.kept, { value: '3\n#########\n###BBB###\n#########' })),
    );
    await panelIn(page, 'maze').answers('0 winning');
  });
});

test('in a narrow frame, nothing covers the tabs and the board stays usable', async () => {
  const page = await host(`<iframe width="360" height="520" src="${SITE}?panel=ships"></iframe>`);
  const panel = panelIn(page.frameLocator('iframe'), 'ships');
  await panel.settled();
  const [legend, tabs] = await Promise.all(
    ['.legend', '.tabs'].map((part) => panel.find(part).boundingBox()),
  );
  expect(tabs.y + tabs.height).toBeLessThanOrEqual(legend.y);
  await panel.press('Why');
  await panel.says('The plan');
  expect((await panel.grid.boundingBox()).height).toBeGreaterThan(190);
});

test('a framed panel fits its frame, and posts its preferred height and its events', async () => {
  const page =
    await host(`<script>window.posted = {}; addEventListener('message', ({ data }) => { posted[data.type] = data })</script>
    <iframe width="900" height="420" src="${SITE}?panel=maze&lang=lv&theme=dark&readonly&view=why&step=2"></iframe>`);
  const panel = panelIn(page.frameLocator('iframe'), 'maze');
  await sees(panel.find('.dark[lang=lv] .count'), '2/5');
  const board = await panel.grid.boundingBox();
  expect(board.y + board.height).toBeLessThan(430);

  await expect.poll(() => page.evaluate(() => window.posted['triptych:solve']?.output)).toBe('8\n');
  await page.evaluate(() =>
    addEventListener(
      'message',
      ({ data }) => data.height && document.querySelector('iframe').setAttribute('height', data.height),
    ),
  );
  await panel.textArea();
  await expect
    .poll(() =>
      panel
        .find('.panel')
        .evaluate((root) => [root.offsetHeight > 420, root.scrollHeight - root.clientHeight <= 1]),
    )
    .toEqual([true, true]);
});
