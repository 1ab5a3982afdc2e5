// The files that each language's worker needs.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { COMPILE_FLAGS } from '../../web/judge/runtime/cpp/flags.js';
import { root } from '../lib/shell.mjs';

/** @typedef {Record<string, Uint8Array>} Files */

/** @param {string} folder @param {string[]} names @returns {Files} */
const read = (folder, names) =>
  Object.fromEntries(names.map((name) => [name, readFileSync(join(root, folder, name))]));

export async function pythonFiles() {
  const code = ['pyodide.mjs', 'pyodide.asm.mjs', 'pyodide.asm.wasm'];
  return read('node_modules/pyodide', [...code, 'pyodide-lock.json', 'python_stdlib.zip']);
}

/** @param {import('@yowasp/clang').Tree} include @returns {Promise<Uint8Array>} */
async function precompile(include) {
  const { commands } = await import('@yowasp/clang');
  const flags = [...COMPILE_FLAGS, '-Xclang', '-fno-pch-timestamp', '-fpch-instantiate-templates'];
  const made = await commands['clang++'](
    [...flags, '-x', 'c++-header', '/include/bits/stdc++.h', '-o', 'stdc++.pch'],
    { include },
    { fetchProgress() {} },
  );
  return /** @type {Uint8Array} */ (made?.['stdc++.pch']);
}

export async function cppFiles() {
  const modules = ['', '2', '3', '4'].map((number) => `llvm.core${number}.wasm`);
  const clang = read('node_modules/@yowasp/clang/gen', ['bundle.js', 'llvm-resources.tar', ...modules]);
  const headers = read('scripts/runtimes/include', ['bits/stdc++.h', '__assertion_handler']);
  const { 'bits/stdc++.h': all = '', __assertion_handler = '' } = headers;
  return {
    ...clang,
    ...headers,
    // The worker imports it from a data: address, against which no other address resolves.
    'bundle.js': Buffer.from(`${clang['bundle.js']}`.replaceAll('import.meta.url', '"runtime:/"')),
    'stdc++.pch': await precompile({ bits: { 'stdc++.h': all }, __assertion_handler }),
  };
}
