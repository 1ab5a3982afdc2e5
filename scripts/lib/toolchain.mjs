// Finds or installs what a build needs: the npm packages and the C++ toolchain.
import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { ensureEnvironment, GET_CONDA, variablesFor } from './conda.mjs';
import { announce, root, run, StepError, which } from './shell.mjs';

/**
 * @typedef {object} Toolchain
 * @property {NodeJS.ProcessEnv} env the environment in which its programs run
 * @property {string} [pinned] the conda environment; absent for the user's own Emscripten
 */

const TOOLCHAIN = { name: 'toolchain', file: 'environment.yml', contents: 'the C++ toolchain' };

const ON_ARM_LINUX = process.platform === 'linux' && process.arch.startsWith('arm');
const NO_ARM_BUILD =
  'The pinned Emscripten has no build for Arm Linux. To build the page and the package, put your own ' +
  'Emscripten and CMake on PATH (https://emscripten.org/docs/getting_started/downloads.html). ' +
  'The command and the tests need x86-64.';

/** @param {string} file @returns {string} */
function fingerprint(file) {
  return createHash('sha256')
    .update(readFileSync(join(root, file)))
    .digest('hex')
    .slice(0, 12);
}

export async function ensurePackages() {
  const stamp = join(root, 'node_modules/.triptych-lock');
  const wanted = fingerprint('package-lock.json');
  if (existsSync(stamp) && readFileSync(stamp, 'utf8') === wanted) return;
  announce('Installing the npm packages');
  // The flags undo what an outer `npm pack --dry-run` or `npm install -g` passes down.
  const flags = ['--include=dev', '--ignore-scripts', '--dry-run=false', '--global=false'];
  await run('npm', ['ci', ...flags], { quiet: true });
  writeFileSync(stamp, wanted);
}

/** @returns {Toolchain} */
function ownToolchain() {
  if (which('em-config') && which('cmake')) return { env: process.env };
  if (ON_ARM_LINUX) throw new StepError(NO_ARM_BUILD);
  throw new StepError(`No C++ toolchain: ${GET_CONDA}, or put Emscripten and CMake on PATH.`);
}

/**
 * The pinned toolchain, shared by all clones. Without conda, on Arm Linux, or when
 * TRIPTYCH_TOOLCHAIN is `system`, the Emscripten and CMake on PATH.
 * @returns {Promise<Toolchain>}
 */
async function findToolchain() {
  if (process.env.TRIPTYCH_TOOLCHAIN === 'system' || ON_ARM_LINUX) return ownToolchain();
  const prefix = await ensureEnvironment(TOOLCHAIN);
  if (!prefix) return ownToolchain();
  // An emsdk that the user has activated must not redirect this Emscripten.
  return { pinned: prefix, env: variablesFor(prefix, /^EM(SDK|_)/) };
}

/**
 * Also links build/toolchain, where the presets look for it.
 * @returns {Promise<Toolchain>}
 */
export async function ensureToolchain() {
  const toolchain = await findToolchain();
  // CMake cannot change the compiler or the place of a folder that it has configured.
  const build = join(root, 'build');
  const stamp = join(build, 'made-with');
  const wanted = JSON.stringify([root, toolchain.pinned, which('em-config', toolchain.env.PATH)]);
  if (!existsSync(stamp) || readFileSync(stamp, 'utf8') !== wanted) {
    rmSync(build, { recursive: true, force: true });
    mkdirSync(build);
    if (toolchain.pinned) symlinkSync(toolchain.pinned, join(build, 'toolchain'));
    writeFileSync(stamp, wanted);
  }
  return toolchain;
}

/**
 * The native tests, the linters and the benchmarks need the pinned libraries.
 * @returns {Promise<Toolchain>}
 */
export async function ensurePinnedToolchain() {
  if (ON_ARM_LINUX) throw new StepError(NO_ARM_BUILD);
  const toolchain = await ensureToolchain();
  if (!toolchain.pinned) throw new StepError(`This needs the pinned toolchain: ${GET_CONDA}.`);
  return toolchain;
}
