// Adds the problem packages and the tests to the site, in judge/.
import { join } from 'node:path';
import { runnerImport } from 'vite';

/** They need the compiled solvers, so they cannot be imported along with the configuration.
 * @param {import('vite').ResolvedConfig} config @returns {Promise<Map<string, Uint8Array>>} */
async function makeArchives({ root, resolve }) {
  const entry = join(root, 'scripts/problems/archives.ts');
  const { module } = await runnerImport(entry, { root, resolve: { alias: resolve.alias } });
  return /** @type {typeof import('../problems/archives.js')} */ (module).archives();
}

/** @returns {import('vite').Plugin} */
export function problemPackages() {
  return {
    name: 'triptych-problem-packages',
    applyToEnvironment: ({ name }) => name === 'client',
    async generateBundle() {
      for (const [name, source] of await makeArchives(this.environment.getTopLevelConfig())) {
        this.emitFile({ type: 'asset', fileName: `judge/${name}`, source });
      }
    },
    configureServer(server) {
      server.middlewares.use((request, response, next) => {
        const name = /^\/judge\/([\w-]+\.(?:zip|kpp))$/.exec(request.url ?? '')?.[1];
        if (!name) return next();
        makeArchives(server.config).then((archives) => {
          if (!archives.has(name)) return next();
          response.setHeader('Content-Type', 'application/zip').end(archives.get(name));
        }, next);
      });
    },
  };
}
