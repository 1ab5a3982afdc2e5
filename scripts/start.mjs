// npm start: serves the page, and reloads it when TypeScript, CSS or C++ changes.
// Options: --port N, --host NAME.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { buildSite, viteConfig } from './lib/bundle.mjs';
import { compile } from './lib/cmake.mjs';
import { announce, main, root } from './lib/shell.mjs';
import { ensurePackages, ensureToolchain } from './lib/toolchain.mjs';

/**
 * The page links to two files that only a build makes. They are made when asked for.
 * @returns {import('vite').Plugin}
 */
function builtFiles() {
  /** @type {Record<string, string>} */
  const types = { '/triptych.js': 'text/javascript', '/triptych-offline.html': 'text/html' };
  return {
    name: 'triptych-built-files',
    configureServer(server) {
      server.middlewares.use((request, response, next) => {
        const path = request.url?.split('?')[0] ?? '';
        const type = types[path];
        if (!type) return next();
        buildSite().then(
          () => response.setHeader('Content-Type', type).end(readFileSync(join(root, 'dist', path))),
          next,
        );
      });
    },
  };
}

/**
 * @param {import('./lib/toolchain.mjs').Toolchain} toolchain
 * @returns {import('vite').Plugin}
 */
function recompileOnChange(toolchain) {
  let compiling = Promise.resolve();
  return {
    name: 'triptych-recompile',
    configureServer(server) {
      const recompile = async () => {
        try {
          await compile(toolchain, 'wasm');
          server.moduleGraph.invalidateAll();
          server.ws.send({ type: 'full-reload' });
          announce('Reloading the page');
        } catch (error) {
          const message = error instanceof Error ? error.message : String(error);
          console.error(message);
          server.ws.send({ type: 'error', err: { message, stack: '' } });
        }
      };
      server.watcher.on('all', (_event, file) => {
        const isSource = file.startsWith(join(root, 'wasm')) && /\.(cpp|h)$/.test(file);
        if (isSource || file === join(root, 'CMakeLists.txt')) compiling = compiling.then(recompile);
      });
    },
  };
}

await main(async () => {
  const { values } = parseArgs({
    options: { port: { type: 'string', default: '5173' }, host: { type: 'string' } },
  });
  const toolchain = await ensureToolchain();
  await ensurePackages();
  await compile(toolchain, 'wasm');

  const { createServer } = await import('vite');
  const config = viteConfig();
  const server = await createServer({
    ...config,
    plugins: [config.plugins, builtFiles(), recompileOnChange(toolchain)],
    optimizeDeps: { entries: ['index.html'] },
    server: {
      port: Number(values.port),
      host: values.host,
      watch: { ignored: ['build', 'dist', 'lib'].map((folder) => join(root, folder, '**')) },
    },
  });
  await server.listen();
  console.log(`\nTriptych is at ${server.resolvedUrls?.local[0] ?? server.resolvedUrls?.network[0]}\n`);
});
