// npm run lint: Biome, tsc, clang-format and clang-tidy. With --fix, it only formats.
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { compile, configure } from './lib/cmake.mjs';
import { announce, main, root, run, runPackaged } from './lib/shell.mjs';
import { ensurePackages, ensurePinnedToolchain } from './lib/toolchain.mjs';

/** The files that clang-tidy reads with each preset's flags. */
const TIDIED = { native: '', sanitized: '/tests/fuzz/', wasm: '/wasm/(bindings|\\w+/calls)' };

const cppFiles = ['wasm', 'web', 'tests', 'problems', 'scripts'].flatMap((folder) =>
  readdirSync(join(root, folder), { recursive: true, encoding: 'utf8' })
    .filter((file) => /\.(cpp|h|hpp)$/.test(file))
    .map((file) => join(folder, file)),
);

await main(async () => {
  const { env } = await ensurePinnedToolchain();
  await ensurePackages();
  if (process.argv.includes('--fix')) {
    await run('clang-format', ['-i', ...cppFiles], { env });
    return runPackaged('biome', ['check', '--write']);
  }
  announce('Biome and clang-format');
  await runPackaged('biome', ['check', '--error-on-warnings']);
  await run('clang-format', ['--dry-run', '--Werror', ...cppFiles], { env });
  // The types of the bindings and of the facts come from this build.
  await compile('wasm');
  announce('tsc');
  await runPackaged('tsc', []);
  announce('clang-tidy (a few minutes)');
  for (const [preset, files] of Object.entries(TIDIED)) {
    await configure(preset);
    await run('run-clang-tidy', ['-quiet', '-p', `build/${preset}`, files], { env, quiet: true });
  }
});
