// A real Chromium, and static servers on loopback that send no special headers.
import { existsSync, readFileSync, statSync } from 'node:fs';
import { createServer } from 'node:http';
import { extname, join } from 'node:path';
import { buffer } from 'node:stream/consumers';
import { chromium } from 'playwright-core';
import { afterAll, expect, inject, onTestFinished } from 'vitest';
import { ROOT } from '../cases';

const TYPES = { '.html': 'text/html', '.js': 'text/javascript', '.css': 'text/css' };

const browser = await chromium.connect(inject('browser'));
const servers = [];
afterAll(async () => {
  await browser.close();
  for (const server of servers) server.close();
});

/** `folders` maps the start of a path to a folder. `pages` maps a path to a response. */
export async function serve(folders, pages = new Map()) {
  const server = createServer((request, response) => {
    const path = new URL(request.url, 'http://localhost').pathname.replace(/\/$/, '/index.html');
    const page = pages.get(path);
    if (page) return response.writeHead(200, { 'Content-Type': 'text/html', ...page.headers }).end(page.body);
    const prefix = Object.keys(folders).find((start) => path.startsWith(start));
    const file = prefix && join(folders[prefix], path.slice(prefix.length));
    if (!file || !existsSync(file) || !statSync(file).isFile()) return response.writeHead(404).end();
    response
      .writeHead(200, { 'Content-Type': TYPES[extname(file)] ?? 'application/octet-stream' })
      .end(readFileSync(file));
  });
  await new Promise((listening) => server.listen(0, '127.0.0.1', listening));
  servers.push(server);
  return `http://127.0.0.1:${server.address().port}`;
}

const folders = {
  '/course/triptych/examples/reveal.js/': `${ROOT}/node_modules/reveal.js`,
  '/course/triptych/examples/slides.html': `${ROOT}/tests/hosts/slides.html`,
  '/course/triptych/': `${ROOT}/dist`,
};
/** The site, under a sub-path. */
export const SITE = `${await serve(folders)}/course/triptych/`;
export const SCRIPT = `<script src="${SITE}triptych.js"></script>`;

const hostPages = new Map();
const HOST = await serve({}, hostPages);

/** Fails the test if the page throws. `init` runs before the page's own scripts. */
export async function open(url = SITE, { init, ...options } = {}) {
  const context = await browser.newContext({
    viewport: { width: 1280, height: 1000 },
    locale: 'en-GB',
    // What a service worker answers does not reach `page.route`.
    serviceWorkers: 'block',
    ...options,
  });
  const page = await context.newPage();
  const errors = [];
  page.on('pageerror', (error) => errors.push(error.stack));
  page.requested = [];
  page.on('request', (request) => page.requested.push(request.url()));
  onTestFinished(async () => {
    await context.close();
    expect(errors).toEqual([]);
  });
  if (init) await page.addInitScript(init);
  await page.goto(url);
  return page;
}

/** A teacher's page, on another origin than the site, that declares no charset. */
export function host(body, { headers, ...options } = {}) {
  const path = `/lesson-${hostPages.size}.html`;
  hostPages.set(path, { body: `<!doctype html><title>Lesson</title>${body}`, headers });
  return open(HOST + path, options);
}

/** Waits until the element's text has `wanted` in it, or matches it. */
export function sees(locator, wanted) {
  return expect
    .poll(async () => (await locator.allTextContents()).join(' ').replace(/\s+/g, ' '))
    .toMatch(wanted);
}

export async function centreOf(locator) {
  const { x, y, width, height } = await locator.boundingBox();
  return [x + width / 2, y + height / 2];
}

export function panelIn(page, puzzle, index = 0) {
  const element = page.locator(`triptych-${puzzle}`).nth(index);
  const grid = element.getByRole('grid');
  const cell = (row, column) => grid.getByRole('row').nth(row).getByRole('gridcell').nth(column);
  const settled = () => element.locator('[data-busy=false] [role=grid]').waitFor();
  const panel = {
    element,
    grid,
    cell,
    settled,
    find: (selector) => element.locator(selector),
    button: (name) => element.getByRole('button', { name, exact: true }),
    press: (name) => panel.button(name).click(),
    choose: (name, label) => element.getByRole('combobox', { name, exact: true }).selectOption({ label }),
    answers: (wanted) => sees(element.locator('.answer'), wanted),
    says: (wanted) => sees(element.locator('.caption'), wanted),
    get: (property) => element.evaluate((node, name) => node[name], property),
    /** Calls `use` in the page, with the state behind the element's public face. */
    inside: (use, value) =>
      element.evaluate(
        (node, [code, given]) => new Function(`return ${code}`)()(node[Symbol.for('triptych.state')], given),
        [`${use}`, value],
      ),
    holds: (wanted) => expect.poll(() => panel.get('value')).toMatch(wanted),
    async set(properties) {
      await element.evaluate((node, values) => Object.assign(node, values).updateComplete, properties);
      await settled();
    },
    async centre(row, column) {
      await grid.scrollIntoViewIfNeeded();
      return centreOf(cell(row, column));
    },
    async textArea() {
      const area = element.locator('.text textarea');
      if (!(await area.isVisible())) await element.locator('.text summary').click();
      return area;
    },
  };
  return panel;
}

/** In a frame's address, which has the panel alone. With `site`, on the whole page. */
export async function panelOnSite(puzzle, { site, ...options } = {}) {
  const page = await open(site ? SITE : `${SITE}?panel=${puzzle}`, options);
  const panel = panelIn(page, puzzle);
  await panel.settled();
  return { page, panel };
}

export async function drag(page, from, to) {
  await page.mouse.move(...from);
  await page.mouse.down();
  await page.mouse.move(...to);
  await page.mouse.up();
}

export async function downloaded(page, action) {
  const [download] = await Promise.all([page.waitForEvent('download'), action()]);
  return { name: download.suggestedFilename(), bytes: await buffer(await download.createReadStream()) };
}

/** As an `init`: keeps every worker that the page makes in `window.workers`. */
export function trackWorkers() {
  window.workers = [];
  window.Worker = class extends Worker {
    constructor(...args) {
      super(...args);
      window.workers.push(this);
    }
    terminate() {
      this.ended = true;
      super.terminate();
    }
  };
}

export const LAPTOP = { viewport: { width: 1280, height: 720 } };
export const PHONE = { viewport: { width: 390, height: 664 } };
export const CLIPBOARD = { permissions: ['clipboard-read', 'clipboard-write'] };

/** Waits until the whole of the element is inside the window. */
export function inWindow(locator) {
  const overhang = (element) => {
    const { top, bottom, left, right, height } = element.getBoundingClientRect();
    return height ? Math.floor(Math.max(0, -top, -left, bottom - innerHeight, right - innerWidth)) : 'hidden';
  };
  return expect.poll(() => locator.evaluate(overhang)).toBe(0);
}

export async function dropFile(target, name, content) {
  const dataTransfer = await target.page().evaluateHandle(
    ([fileName, base64]) => {
      const data = new DataTransfer();
      data.items.add(new File([Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0))], fileName));
      return data;
    },
    [name, Buffer.from(content).toString('base64')],
  );
  await target.dispatchEvent('drop', { dataTransfer });
}
