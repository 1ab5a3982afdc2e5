// Marks that are kept, in each browser engine: from a site, from file:// and in a frame.
import { pathToFileURL } from 'node:url';
import { describe, expect, test } from 'vitest';
import { open, SITE, serve } from '../browser/harness';
import { ROOT, readCase } from '../cases';
import { startFirefox } from './drivers/firefox';
import { startWebKit } from './drivers/webkit';

const [{ written }] = JSON.parse(readCase('sets-v1.json')).summaries;
const framing = `<iframe width="1000" height="700" src="/site/index.html?lang=en#show=results"></iframe>`;
const HOST = await serve({ '/site/': `${ROOT}/dist` }, new Map([['/framing.html', { body: framing }]]));

/** In the page, or in its frame. */
function act(action, text) {
  const { document: page, sessionStorage: inTab } = frames[0] ?? window;
  if (action === 'paste') page.querySelector('triptych-marks')?.change(text);
  if (action === 'keep') page.querySelector('.keeping .primary')?.click();
  if (action === 'forget') inTab.clear();
  const { isAtRisk } = page.querySelector('triptych-marks')?.markbook.store ?? {};
  return `${page.querySelectorAll('.marks-table tbody tr, .homeworks button').length} ${isAtRisk}`;
}

describe.each([
  ['Chromium', () => open(SITE)],
  ['Firefox', startFirefox],
  ['WebKit', startWebKit],
])('%s', (_name, start) => {
  test('keeps marks beyond their tab', async () => {
    const browser = await start();
    const doing = (action, text = '') =>
      expect.poll(() => browser.evaluate(new Function(`return (${act})('${action}', '${text}')`)), {
        interval: 300,
      });
    const pages = [SITE, pathToFileURL(`${ROOT}/dist/index.html`)].map(
      (page) => `${page}?lang=en#show=results`,
    );
    for (const address of [...pages, `${HOST}/framing.html`]) {
      await browser.goto(address);
      await doing('paste', `summary=${written}`).toBe('1 true');
      await doing('keep').toBe('1 false');
      await doing('forget').toBe('1 false');
      await browser.reload();
      await doing('look').toBe('1 false');
    }
  });
});
