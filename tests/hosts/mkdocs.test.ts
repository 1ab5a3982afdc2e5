import { cpSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { ensureLessonTools } from '../../scripts/lib/lesson-tools.mjs';
import { run } from '../../scripts/lib/shell.mjs';
import { open, serve } from '../browser/harness';
import { ROOT } from '../cases';
import { asMarkdown, expectAnswers, reach, snippets, testEachForm } from './lessons';
import { scratchFolder } from './programs';

const env = await ensureLessonTools();
const EXAMPLE = readFileSync(`${ROOT}/examples/lesson.md`, 'utf8');

const THEME = {
  name: 'material',
  // The fonts would come from Google.
  font: false,
  features: ['navigation.instant'],
  palette: [
    { scheme: 'default', toggle: { icon: 'material/brightness-7', name: 'Go dark' } },
    { scheme: 'slate', toggle: { icon: 'material/brightness-4', name: 'Go light' } },
  ],
};

/** Builds and serves a site. `pages` maps a name to its Markdown. */
async function publish(pages) {
  const folder = scratchFolder();
  const address = `${await serve({ '/': join(folder, 'site') })}/`;
  mkdirSync(join(folder, 'docs'));
  cpSync(`${ROOT}/dist/triptych.js`, join(folder, 'docs/triptych.js'));
  for (const [name, text] of Object.entries(pages)) writeFileSync(join(folder, `docs/${name}.md`), text);
  const config = join(folder, 'mkdocs.yml');
  // JSON is YAML. Instant navigation needs the site's address.
  writeFileSync(
    config,
    JSON.stringify({ site_name: 'Course', site_url: address, theme: THEME, plugins: [] }),
  );
  await run('mkdocs', ['build', '--strict', '--config-file', config], { env, quiet: true });
  return address;
}

testEachForm(async (parts) => open(await publish({ index: asMarkdown(parts) })), { makesHeadings: true });

test.each(['light', 'dark'])('examples/lesson.md follows the toggle on a %s system', async (colorScheme) => {
  const page = await open(`${await publish({ lesson: EXAMPLE })}lesson/`, { colorScheme });
  const panel = await reach(page, 'maze');
  await panel.answers('2 winning boards');
  const shade = (canvas) =>
    canvas.getContext('2d').getImageData(0, 0, 1, 1).data[0] < 128 ? 'dark' : 'light';
  const looks = (wanted) =>
    expect.poll(() => panel.find('triptych-board canvas').evaluate(shade)).toBe(wanted);
  await looks('light');
  for (const scheme of ['dark', 'light']) {
    await page.getByTitle(`Go ${scheme}`).click();
    await looks(scheme);
  }
});

test('instant navigation brings panels in, and back, without loading a page', async () => {
  const puzzles = `# Puzzles\n\n${asMarkdown(await snippets('shared'))}`;
  const page = await open(await publish({ index: '# Home', puzzles, lesson: EXAMPLE }));
  const link = (name) => page.locator('.md-nav--primary').getByRole('link', { name });
  // Material takes over the links only once it has read the site map.
  await page.waitForLoadState('networkidle');
  const loadedAt = await page.evaluate(() => performance.timeOrigin);
  await link('Puzzles').click();
  await expectAnswers(page);
  await link("Bessie's maze").click();
  await page.locator('triptych-ships').waitFor({ state: 'detached' });
  await (await reach(page, 'maze')).says('shortest walk');
  await page.goBack();
  await expectAnswers(page);
  expect(await page.evaluate(() => performance.timeOrigin)).toBe(loadedAt);
});
