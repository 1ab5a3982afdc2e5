// The CMake builds, each in its own folder under build/.
import { existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { join } from 'node:path';
import { announce, root, run, which } from './shell.mjs';

const BUILDS = {
  wasm: { what: 'the solvers for WebAssembly', options: [] },
  'wasm-scalar': { what: 'the solvers without SIMD', options: ['-DTRIPTYCH_SIMD=OFF'] },
  native: { what: 'the triptych command', options: [] },
  sanitized: { what: 'the native tests, with sanitizers', options: ['-DTRIPTYCH_TESTS=ON'] },
  bench: { what: 'the benchmarks', options: ['-DTRIPTYCH_BENCH=ON'] },
};

/** @typedef {keyof typeof BUILDS} Build */
/** @typedef {import('./toolchain.mjs').Toolchain} Toolchain */

/** @param {Toolchain} toolchain @param {Build} name */
export async function configure({ env, prefix }, name) {
  const folder = join(root, 'build', name);
  const command = ['cmake', '-S', root, '-B', folder, ...BUILDS[name].options];
  if (which('ninja', env.PATH)) command.push('-GNinja');
  if (name.startsWith('wasm')) command.unshift('emcmake');
  else command.push('-DCMAKE_CXX_COMPILER=clang++', `-DCMAKE_PREFIX_PATH=${prefix}`);

  // CMake cannot change the compiler of a folder that it has configured.
  const stamp = join(folder, 'configured-with');
  const wanted = JSON.stringify([which('emcmake', env.PATH), command]);
  if (existsSync(stamp) && readFileSync(stamp, 'utf8') === wanted) return;
  rmSync(folder, { recursive: true, force: true });
  mkdirSync(folder, { recursive: true });
  const [program = '', ...args] = command;
  await run(program, args, { env, quiet: true });
  writeFileSync(stamp, wanted);
}

/** @param {Toolchain} toolchain @param {Build} name */
export async function compile(toolchain, name) {
  const fresh = !existsSync(join(root, 'build', name));
  announce(`Compiling ${BUILDS[name].what}${fresh ? ' (the first time takes a minute or two)' : ''}`);
  await configure(toolchain, name);
  const args = ['--build', join('build', name), '--parallel', `${availableParallelism()}`];
  await run('cmake', args, { env: toolchain.env, quiet: true });
}
