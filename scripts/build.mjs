// npm run build: dist/ (the site), lib/ (the package) and build/native/triptych (the command).
import { buildAll } from './lib/products.mjs';
import { main } from './lib/shell.mjs';
import { ensureToolchain } from './lib/toolchain.mjs';

await main(async () => buildAll(await ensureToolchain()));
