// npm run test:hosts: the panels in Firefox and WebKit, and in real lesson tools; and the long tests.
// Arguments go to Vitest: npm run test:hosts -- jupyter
import { ensureBrowser } from './lib/browser.mjs';
import { ensureLessonTools } from './lib/lesson-tools.mjs';
import { ensureOtherBrowsers } from './lib/other-browsers.mjs';
import { buildAll } from './lib/products.mjs';
import { main, runPackaged } from './lib/shell.mjs';

await main(async () => {
  await ensureOtherBrowsers();
  await ensureLessonTools();
  await buildAll();
  await ensureBrowser();
  await runPackaged('vitest', ['run', '--config', 'tests/hosts/vitest.config.mjs', ...process.argv.slice(2)]);
});
