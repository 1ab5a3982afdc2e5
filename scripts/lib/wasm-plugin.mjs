// Gives the bundler the two products of the Emscripten build; web/solver/module.d.ts has their types.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { deflateSync } from 'node:zlib';
import { root } from './shell.mjs';

/**
 * @param {string} [module] a path under build/, without its ending
 * @returns {import('vite').Plugin}
 */
export function wasmPlugin(module = 'wasm/solvers') {
  const stem = join(root, 'build', module);
  /** @type {Record<string, () => string>} */
  const modules = {
    'triptych:wasm': () => {
      const packed = deflateSync(readFileSync(`${stem}.wasm`), { level: 9 });
      return `export default "${packed.toString('base64')}";`;
    },
    // The glue never fetches its .wasm file, and a classic script has no import.meta.
    'triptych:glue': () => readFileSync(`${stem}.mjs`, 'utf8').replaceAll('import.meta.url', '""'),
  };
  return {
    name: 'triptych-wasm',
    resolveId: (id) => (id in modules ? `\0${id}` : undefined),
    load: (id) => (id.startsWith('\0') ? modules[id.slice(1)]?.() : undefined),
  };
}
