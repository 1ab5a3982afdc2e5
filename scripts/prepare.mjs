// npm runs this before packing, when installing from a git URL, and after every install in the
// checkout itself. Only the first two need a build.
import { realpathSync } from 'node:fs';
import { buildWeb } from './lib/products.mjs';
import { main, root, run } from './lib/shell.mjs';

const calledInside = `${realpathSync(process.env.INIT_CWD ?? root)}/`.startsWith(`${realpathSync(root)}/`);
const packing = ['pack', 'publish'].includes(process.env.npm_command ?? '');

// The judge's runtimes are slow to pack, and are not in the package.
process.env.TRIPTYCH_NO_RUNTIMES = '1';
await main(async () => {
  if (packing || !calledInside) await buildWeb();
  // npm warns whoever installs a tarball that names this script. `postpack` puts the name back.
  if (packing) await run('npm', ['pkg', 'delete', 'scripts.prepare'], { quiet: true });
});
