// npm test: builds everything and runs every test. Arguments go to Vitest, and then only it runs:
// npm test -- tests/browser
import { mkdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { ensureBrowser } from './lib/browser.mjs';
import { compile } from './lib/cmake.mjs';
import { buildAll } from './lib/products.mjs';
import { announce, main, root, run, runPackaged } from './lib/shell.mjs';
import { ensurePinnedToolchain } from './lib/toolchain.mjs';

const FUZZ_RUNS = 40_000;

/** @param {import('./lib/toolchain.mjs').Toolchain} toolchain */
async function testNatively(toolchain) {
  const { env } = toolchain;
  await compile(toolchain, 'sanitized');
  announce('Running the native tests');
  await run('build/sanitized/tests/native_tests', ['--gtest_brief=1'], { env });

  for (const puzzle of ['tictactoe', 'maze', 'ships']) {
    announce(`Fuzzing the ${puzzle} reader`);
    const corpus = join(root, 'build/sanitized/corpus', puzzle);
    rmSync(corpus, { recursive: true, force: true });
    mkdirSync(corpus, { recursive: true });
    const flags = ['-seed=1', `-runs=${FUZZ_RUNS}`, '-max_len=700', '-artifact_prefix=build/sanitized/'];
    await run(`build/sanitized/tests/fuzz_${puzzle}`, [...flags, corpus, `tests/cases/${puzzle}`], {
      env,
      quiet: true,
    });
  }
}

await main(async () => {
  const filters = process.argv.slice(2);
  const toolchain = await ensurePinnedToolchain();
  await buildAll(toolchain);
  await ensureBrowser();
  if (filters.length === 0) await testNatively(toolchain);
  announce('Testing the module, the command, the page and the package');
  await runPackaged('vitest', ['run', ...filters]);
});
