// npm run build: dist/ (the site), lib/ (the package) and build/native/triptych (the command).
import { buildAll } from './lib/products.mjs';
import { main } from './lib/shell.mjs';

await main(buildAll);
