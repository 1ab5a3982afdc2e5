// npm run bench: builds what is timed, then hands its arguments to tests/bench/report.mjs.
import { ensureBrowser } from './lib/browser.mjs';
import { buildModules } from './lib/bundle.mjs';
import { compile } from './lib/cmake.mjs';
import { buildAll } from './lib/products.mjs';
import { announce, main, run } from './lib/shell.mjs';
import { ensurePinnedToolchain } from './lib/toolchain.mjs';

await main(async () => {
  const toolchain = await ensurePinnedToolchain();
  await buildAll(toolchain);
  await compile(toolchain, 'bench');
  await compile(toolchain, 'wasm-scalar');
  await buildModules({ index: 'web/index.ts' }, 'build/wasm-scalar/lib', 'wasm-scalar');
  await ensureBrowser();
  announce('Timing (a few minutes; leave the machine idle)');
  await run(process.execPath, ['tests/bench/report.mjs', ...process.argv.slice(2)]);
});
