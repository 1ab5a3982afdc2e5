// A stock Firefox, driven over WebDriver BiDi. Playwright drives only its own patched build.
import puppeteer from 'puppeteer-core';
import { findFirefox } from '../../../scripts/lib/other-browsers.mjs';
import { atEnd } from '../programs';
import { type Driver, WINDOW } from './driver';

const PREFERENCES = {
  'intl.accept_languages': 'en-GB',
  // Puppeteer relaxes this, but the offline file has to work under the rule that users have.
  'security.fileuri.strict_origin_policy': true,
  // No background networking. The tests' servers need no names.
  'network.dns.disabled': true,
  'network.proxy.type': 0,
  'network.captive-portal-service.enabled': false,
  'network.connectivity-service.enabled': false,
  'dom.push.connection.enabled': false,
};

export async function startFirefox(): Promise<Driver> {
  const browser = await puppeteer.launch({
    browser: 'firefox',
    executablePath: findFirefox(),
    extraPrefsFirefox: PREFERENCES,
    defaultViewport: WINDOW,
    timeout: 120_000,
  });
  atEnd(() => browser.close());
  const page = await browser.newPage();
  const { mouse, keyboard } = page;
  return {
    goto: (url) => page.goto(url),
    reload: () => page.reload(),
    evaluate: (action, ...args) => page.evaluate(action, ...args),
    async stroke(first, ...rest) {
      await mouse.move(...first);
      await mouse.down();
      for (const point of rest) await mouse.move(...point);
      await mouse.up();
    },
    async chord(...keys) {
      for (const key of keys) await keyboard.down(key);
      for (const key of keys.toReversed()) await keyboard.up(key);
    },
  };
}
