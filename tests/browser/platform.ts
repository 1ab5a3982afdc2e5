// A set's SCORM package, launched in scorm-again as the platform.
import { readFileSync } from 'node:fs';
import { ROOT } from '../cases';
import { textsInZip } from '../zips.mjs';
import { downloaded, open, SITE, sees, serve } from './harness';
import { setIn } from './sets';

const SCRIPT_TYPE = { 'Content-Type': 'text/javascript' };
const platform = readFileSync(`${ROOT}/node_modules/scorm-again/dist/scorm12.js`);
const pages = new Map([['/scorm12.js', { body: platform, headers: SCRIPT_TYPE }]]);

export const PLATFORM = await serve({}, pages);

/** With `task`, the set ends with the maze's first task, or for `own` with a teacher's copy of that. */
export async function packageOf(settings, { task, withPython, site = SITE } = {}) {
  const page = await open(`${site}#show=worksheet&${settings}`);
  if (task === 'own') {
    await page.getByLabel('Copy and change…').selectOption({ label: 'Maze: Find Bessie' });
    await page.getByRole('button', { name: 'Add to the homework', disabled: false }).click();
  } else if (task) await page.locator('.task-choice [role=group]').nth(1).getByRole('button').first().click();
  if (task) await sees(page.locator('.key'), 'The answer is a program');
  await page.locator('.key').waitFor();
  const name = withPython ? /^SCORM package with Python/ : /^SCORM package$/;
  const { bytes } = await downloaded(page, () => page.getByRole('button', { name }).click());
  const files = await textsInZip(bytes);
  for (const path of pages.keys()) if (path.startsWith('/sco/')) pages.delete(path);
  for (const [path, body] of Object.entries(files))
    pages.set(`/sco/${path}`, { body, headers: path.endsWith('.js') ? SCRIPT_TYPE : {} });
  return { page, files, size: bytes.length };
}

/** `then` runs once the platform is set up. */
export async function launch(cmi = {}, then = '') {
  const core = { student_id: 's1', student_name: 'Ozola, Līga', ...cmi.core };
  const body = `<!doctype html><meta charset="utf-8"><script src="/scorm12.js"></script>
    <script>window.API = new Scorm12API({ logLevel: 5 }); API.loadFromJSON(${JSON.stringify({ ...cmi, core })}, 'cmi'); ${then}</script>
    <iframe src="/sco/index.html" width="1200" height="900"></iframe>`;
  pages.set('/platform.html', { body });
  const page = await open(`${PLATFORM}/platform.html`);
  const recorded = () => page.evaluate(() => JSON.parse(JSON.stringify(API.cmi)));
  return { page, set: setIn(page.frameLocator('iframe')), recorded };
}

export const TWO_MAZES = 'puzzles=maze&count=2&evidence=false&seed=a';
