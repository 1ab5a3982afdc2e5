// Builds what users get, in the order in which the parts depend on each other.
import { buildPackage, buildSite } from './bundle.mjs';
import { compile } from './cmake.mjs';
import { announce } from './shell.mjs';
import { ensurePackages } from './toolchain.mjs';

/** @param {import('./toolchain.mjs').Toolchain} toolchain */
export async function buildWeb(toolchain) {
  await ensurePackages();
  await compile(toolchain, 'wasm');
  await buildSite();
  await buildPackage();
}

/** @param {import('./toolchain.mjs').Toolchain} toolchain */
export async function buildAll(toolchain) {
  await buildWeb(toolchain);
  if (toolchain.prefix) await compile(toolchain, 'native');
  else announce('Leaving out the triptych command, which needs the toolchain in environment.yml');
}
