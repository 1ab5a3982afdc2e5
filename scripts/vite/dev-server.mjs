// What the dev server does beyond Vite's own work.
import { readFileSync } from 'node:fs';
import { join, relative } from 'node:path';
import { compile } from '../lib/cmake.mjs';
import { buildWeb } from '../lib/products.mjs';
import { root } from '../lib/shell.mjs';
import { writeLicences } from '../runtimes/licences.mjs';
import { writeCopyTexts } from './copy-texts.mjs';

/** The page links to these, which only a build makes. @type {Record<string, string>} */
const BUILT_FILES = {
  '/triptych.js': 'text/javascript',
  '/triptych-judge.js': 'text/javascript',
  '/triptych-offline.html': 'text/html',
  '/judge/texts.js': 'text/javascript',
  '/judge/manual.js': 'text/javascript',
};

/** @returns {import('vite').Plugin} */
export function devServer() {
  let builds = Promise.resolve();
  /** Builds share their folders. @param {() => Promise<void>} build @param {(error: Error) => void} fail */
  const inTurn = (build, fail) => {
    builds = builds.then(build).catch(fail);
  };
  return {
    name: 'triptych-dev-server',
    async configureServer(server) {
      process.env.TRIPTYCH_NO_RUNTIMES = '1';
      await compile('wasm');
      server.watcher.on('all', (_event, file) => {
        if (!/^(wasm\/.*\.(cpp|h)|CMakeLists\.txt)$/.test(relative(root, file))) return;
        inTurn(
          async () => {
            await compile('wasm');
            server.moduleGraph.invalidateAll();
            server.ws.send({ type: 'full-reload' });
          },
          ({ message }) => {
            console.error(message);
            server.ws.send({ type: 'error', err: { message, stack: '' } });
          },
        );
      });
      server.middlewares.use((request, response, next) => {
        const path = request.url?.split('?')[0] ?? '';
        const type = BUILT_FILES[path];
        if (!type) return next();
        inTurn(async () => {
          await buildWeb('site');
          if (path.startsWith('/judge/')) {
            // This build has no runtimes, and so lacks their licences.
            await writeLicences(join(root, 'dist/judge/licences'));
            writeCopyTexts(join(root, 'dist/judge'));
          }
          response.setHeader('Content-Type', type).end(readFileSync(join(root, 'dist', path)));
        }, next);
      });
    },
  };
}
