// npm run setup: installs what plain vite, vitest, cmake --preset and ctest need.
import { main } from './lib/shell.mjs';
import { ensurePackages, ensureToolchain } from './lib/toolchain.mjs';

await main(async () => {
  await ensureToolchain();
  await ensurePackages();
});
