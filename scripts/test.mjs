// npm test: every test. Arguments go to Vitest, and then only it runs: npm test -- tests/browser
import { availableParallelism } from 'node:os';
import { compile } from './lib/cmake.mjs';
import { main, run, runPackaged } from './lib/shell.mjs';
import { ensurePackages, ensurePinnedToolchain } from './lib/toolchain.mjs';

await main(async () => {
  const filters = process.argv.slice(2);
  const { env } = await ensurePinnedToolchain();
  await ensurePackages();
  if (filters.length === 0) {
    await compile('sanitized');
    await run('ctest', ['--preset', 'sanitized', '--parallel', `${availableParallelism()}`], { env });
  }
  await runPackaged('vitest', ['run', ...filters]);
});
