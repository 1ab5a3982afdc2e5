// The time from navigation to the first answers: of the page, and of a lesson with three panels.
import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { extname } from 'node:path';
import { pathToFileURL } from 'node:url';
import { gzipSync } from 'node:zlib';
import { lessonOf } from './lesson.mjs';
import { quantile } from './timing.mjs';

const LOADS = 9;
/** 1.6 Mbit/s, in bytes a second. */
const SLOW_LINE = { offline: false, latency: 0, downloadThroughput: 200_000, uploadThroughput: 200_000 };
const TYPES = { '.html': 'text/html', '.js': 'text/javascript', '.css': 'text/css' };

/** With gzip, as static hosts do. */
async function serveSite() {
  const names = ['index.html', 'page.css', 'page.js', 'triptych.js'];
  const files = new Map(names.map((name) => [`/${name}`, gzipSync(readFileSync(`dist/${name}`))]));
  files.set('/lesson.html', gzipSync(`<!doctype html><script src="triptych.js"></script>${lessonOf(3)}`));
  const server = createServer(({ url }, response) => {
    if (!files.has(url)) return response.writeHead(404).end();
    response.writeHead(200, { 'Content-Type': TYPES[extname(url)], 'Content-Encoding': 'gzip' });
    response.end(files.get(url));
  });
  await new Promise((listening) => server.listen(0, '127.0.0.1', listening));
  return server;
}

async function load(browser, address, rate) {
  const page = await browser.newPage({ viewport: { width: 1280, height: 720 } });
  await page.addInitScript(() => {
    const times = [];
    window.solved = new Promise((resolve) =>
      addEventListener('solve', () => times.push(performance.now()) === 3 && resolve(times)),
    );
  });
  const session = await page.context().newCDPSession(page);
  await session.send('Emulation.setCPUThrottlingRate', { rate });
  if (address.startsWith('http')) {
    await session.send('Network.enable');
    await session.send('Network.emulateNetworkConditions', SLOW_LINE);
  }
  await page.goto(address);
  const times = await page.evaluate(() => window.solved);
  await page.close();
  return times;
}

/** Each row ends in two medians: until the first panel has its answer, and until all three have. */
export async function timeLoading(browser) {
  const server = await serveSite();
  const site = `http://127.0.0.1:${server.address().port}`;
  const onDisk = `${pathToFileURL('dist/index.html')}`;
  const rows = [];
  for (const [what, from, rate, address] of [
    ['The page', 'file://', 1, onDisk],
    ['The page', 'file://', 4, onDisk],
    ['A lesson', '1.6 Mbit/s', 4, `${site}/lesson.html`],
    ['The page', '1.6 Mbit/s', 4, `${site}/index.html`],
  ]) {
    const loads = [];
    while (loads.length < LOADS) loads.push(await load(browser, address, rate));
    const timesOf = (panel) => loads.map((times) => times[panel]);
    rows.push([what, from, rate, quantile(timesOf(0), 0.5), quantile(timesOf(2), 0.5)]);
  }
  server.close();
  return rows;
}
