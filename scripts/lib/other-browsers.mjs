// Finds Firefox and WebKit for tests/hosts, and installs them with apt where that is expected.
import { apt, mayUseApt } from './apt.mjs';
import { announce, run, StepError, which } from './shell.mjs';

/** @returns {string | undefined} */
export function findFirefox() {
  return process.env.TRIPTYCH_FIREFOX || which('firefox-esr') || which('firefox');
}

/** Each has the packages that provide it, since distributions differ in the name. */
const NEEDS = [
  { name: 'Firefox', find: findFirefox, packages: ['firefox-esr'] },
  {
    name: 'WebKitWebDriver',
    find: () => which('WebKitWebDriver'),
    packages: ['webkit2gtk-driver', 'webkitgtk-webdriver'],
  },
  { name: 'Xvfb', find: () => which('Xvfb'), packages: ['xvfb'] },
];

const missing = () => NEEDS.filter(({ find }) => !find());

/** @param {string[]} packages @returns {Promise<string[]>} the first that apt offers, if any */
async function offered(packages) {
  const env = { ...process.env, LC_ALL: 'C' };
  for (const name of packages)
    if (/Candidate: \d/.test(await run('apt-cache', ['policy', name], { env, quiet: true }))) return [name];
  return [];
}

export async function ensureOtherBrowsers() {
  const names = () => missing().map(({ name }) => name);
  if (missing().length && mayUseApt) {
    announce(`Installing ${names().join(', ')} (once; a minute or a few)`);
    await apt('update');
    const packages = await Promise.all(missing().map((need) => offered(need.packages)));
    await apt('install', '--yes', '--no-install-recommends', ...packages.flat());
  }
  if (missing().length === 0) return;
  const packages = missing().map((need) => need.packages[0]);
  throw new StepError(
    `Not found: ${names().join(', ')}. These tests need Linux with Firefox, WebKitGTK's WebDriver and Xvfb.\n` +
      `On Debian: sudo apt-get install ${packages.join(' ')}\n` +
      'TRIPTYCH_FIREFOX names a Firefox that is not on PATH.',
  );
}
