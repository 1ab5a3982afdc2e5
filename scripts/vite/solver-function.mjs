// Bundles web/worker.ts into one self-contained function. The page can call it and can also make a
// worker of its text, so the download holds Emscripten's runtime once, and not once for each.
import { build } from 'vite';

const ID = 'triptych:solver';

/** @returns {import('vite').Plugin} */
export function solverFunction() {
  return {
    name: 'triptych-solver-function',
    resolveId: (id) => (id === ID ? `\0${ID}` : undefined),
    async load(id) {
      if (id !== `\0${ID}`) return undefined;
      const { root, resolve, build: outer } = this.environment.getTopLevelConfig();
      const built = await build({
        root,
        configFile: false,
        publicDir: false,
        logLevel: 'warn',
        resolve: { alias: resolve.alias },
        build: {
          write: false,
          target: outer.target,
          lib: { entry: 'web/worker.ts', name: 'solver', formats: ['iife'] },
        },
      });
      const [chunk] = [built].flat().flatMap((bundle) => ('output' in bundle ? bundle.output : []));
      if (chunk?.type !== 'chunk') throw new Error('web/worker.ts did not bundle');
      for (const file of chunk.moduleIds.filter((each) => !each.startsWith('\0'))) this.addWatchFile(file);
      return `export default function (port, packed) {\n${chunk.code}\nsolver.serve(port, packed);\n}`;
    },
  };
}
