import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'vitest';
import { ensureLessonTools } from '../../scripts/lib/lesson-tools.mjs';
import { run } from '../../scripts/lib/shell.mjs';
import { open, SITE, serve } from '../browser/harness';
import { ROOT } from '../cases';
import { asMarkdown, reach, testEachForm } from './lessons';
import { scratchFolder } from './programs';

const env = await ensureLessonTools();

async function publish(markdown) {
  const folder = scratchFolder();
  const [source, page] = ['lesson.md', 'index.html'].map((name) => join(folder, name));
  writeFileSync(source, markdown);
  await run('pandoc', ['--standalone', source, '--output', page], { env, quiet: true });
  return open(await serve({ '/': folder }));
}

testEachForm((parts) => publish(asMarkdown(parts)));

test('examples/lesson.md', async () => {
  const page = await publish(readFileSync(`${ROOT}/examples/lesson.md`, 'utf8').replace('../', SITE));
  await (await reach(page, 'maze')).answers('2 winning boards');
  await page.getByText('Which boards would she lose').waitFor();
});
