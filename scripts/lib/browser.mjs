// Finds Chrome or Chromium for the browser tests, and installs one if there is none.
import { existsSync } from 'node:fs';
import { apt, mayUseApt } from './apt.mjs';
import { announce, runPackaged, StepError, which } from './shell.mjs';

// The first has no window of its own to draw for each test, which halves the tests' time.
const NAMES = [
  'chromium-headless-shell',
  'chromium',
  'chromium-browser',
  'google-chrome',
  'google-chrome-stable',
  'chrome',
];
const ON_MACOS = '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome';

/** @returns {Promise<string | undefined>} */
export async function findBrowser() {
  const setting = process.env.TRIPTYCH_CHROME;
  if (setting && !existsSync(setting))
    throw new StepError(`TRIPTYCH_CHROME names ${setting}, which does not exist.`);
  const { chromium } = await import('playwright-core');
  return [setting, ...NAMES.map((name) => which(name)), ON_MACOS, chromium.executablePath()].find(
    (file) => file && existsSync(file),
  );
}

async function install() {
  // Ubuntu's package only installs a snap.
  if (mayUseApt && existsSync('/etc/debian_version') && !existsSync('/etc/lsb-release')) {
    await apt('update');
    await apt('install', '--yes', 'chromium-headless-shell');
  } else {
    await runPackaged('playwright-core', ['install', '--no-shell', 'chromium']);
  }
}

/** @returns {Promise<string>} */
export async function ensureBrowser() {
  if (!(await findBrowser())) {
    announce('Installing Chromium (once; a minute or a few)');
    await install().catch((error) => console.error(error.message));
  }
  const browser = await findBrowser();
  if (!browser)
    throw new StepError('No browser: install Chrome or Chromium, or set TRIPTYCH_CHROME to its path.');
  return browser;
}
