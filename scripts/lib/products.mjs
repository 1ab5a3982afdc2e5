// Builds what users get.
import { compile } from './cmake.mjs';
import { announce, runPackaged } from './shell.mjs';
import { ensurePackages, ensureToolchain } from './toolchain.mjs';

/** @param {string} [mode] one that vite.config.ts names */
export async function buildWeb(mode = 'production') {
  await ensurePackages();
  // Vitest and the dev server set a NODE_ENV under which Lit's development build would be bundled.
  await runPackaged('vite', ['build', '--mode', mode], { env: { ...process.env, NODE_ENV: 'production' } });
}

export async function buildAll() {
  await buildWeb();
  if ((await ensureToolchain()).pinned) await compile('native');
  else announce('Leaving out the triptych command, which needs the toolchain in environment.yml');
}
