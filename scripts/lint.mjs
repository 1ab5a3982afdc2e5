// npm run lint: Biome, tsc, clang-format and clang-tidy. With --fix, it only formats.
import { readdirSync, readFileSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { join } from 'node:path';
import { configure } from './lib/cmake.mjs';
import { announce, main, root, run, runPackaged, StepError } from './lib/shell.mjs';
import { ensurePackages, ensurePinnedToolchain } from './lib/toolchain.mjs';

const BINDINGS = 'wasm/bindings.cpp';

const cppFiles = ['wasm', 'tests'].flatMap((folder) =>
  readdirSync(join(root, folder), { recursive: true, encoding: 'utf8' })
    .filter((file) => /\.(cpp|h)$/.test(file))
    .map((file) => join(folder, file)),
);

/**
 * The bindings compile only with Emscripten, whose flags clang-tidy has to be given.
 * @param {NodeJS.ProcessEnv} env
 * @returns {Promise<string[]>}
 */
async function emscriptenFlags(env) {
  const flags =
    (await run('em++', ['--cflags'], { env, quiet: true })).trim().split('\n').at(-1)?.split(' ') ?? [];
  return ['--', ...flags, '-std=c++23', '-Iwasm', '-DTRIPTYCH_PANELS_ONLY=0'];
}

/** @param {import('./lib/toolchain.mjs').Toolchain} toolchain */
async function tidy(toolchain) {
  const { env } = toolchain;
  const builds = /** @type {const} */ (['sanitized', 'bench']);
  for (const build of builds) await configure(toolchain, build);
  /** @param {string} file @returns {string | undefined} */
  const buildOf = (file) =>
    builds.find((build) =>
      readFileSync(join(root, 'build', build, 'compile_commands.json'), 'utf8').includes(file),
    );

  const queue = cppFiles.filter((file) => file.endsWith('.cpp'));
  /** @type {string[]} */
  const failures = [];
  const work = async () => {
    for (let file = queue.pop(); file; file = queue.pop()) {
      const how = file === BINDINGS ? await emscriptenFlags(env) : ['-p', `build/${buildOf(file)}`];
      await run('clang-tidy', ['--quiet', file, ...how], { env, quiet: true }).catch((error) =>
        failures.push(error.message),
      );
    }
  };
  await Promise.all(Array.from({ length: availableParallelism() }, work));
  if (failures.length) throw new StepError(failures.join('\n'));
}

await main(async () => {
  const toolchain = await ensurePinnedToolchain();
  const { env } = toolchain;
  await ensurePackages();
  if (process.argv.includes('--fix')) {
    await run('clang-format', ['-i', ...cppFiles], { env });
    return runPackaged('biome', ['check', '--write']);
  }
  announce('Biome');
  await runPackaged('biome', ['check', '--error-on-warnings']);
  announce('tsc');
  await runPackaged('tsc', []);
  announce('clang-format');
  await run('clang-format', ['--dry-run', '--Werror', ...cppFiles], { env });
  announce('clang-tidy (a few minutes)');
  return tidy(toolchain);
});
