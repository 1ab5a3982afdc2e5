// Installs a conda environment into the user's cache folder, once for each version of its file.
import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { homedir } from 'node:os';
import { delimiter, join } from 'node:path';
import { whileLocked } from './lock.mjs';
import { announce, root, run, which } from './shell.mjs';

export const GET_CONDA =
  'install mamba, conda or micromamba ' +
  '(https://mamba.readthedocs.io/en/latest/installation/micromamba-installation.html)';

export const cacheFolder = join(process.env.XDG_CACHE_HOME || join(homedir(), '.cache'), 'triptych');

/** @returns {string | undefined} */
function findConda() {
  // A shell that was set up for conda may know it only as a function, with its path in a variable.
  const declared = [process.env.MAMBA_EXE, process.env.CONDA_EXE];
  const onPath = ['micromamba', 'mamba', 'conda'].map((program) => which(program));
  return [...onPath, ...declared].find((file) => file && existsSync(file));
}

/** The items of a list in an environment file.
 * @param {string} text @param {string} key @returns {string[]} */
function listed(text, key) {
  const section = text.split(/^(?=\w)/m).find((each) => each.startsWith(`${key}:`)) ?? '';
  return section.match(/(?<=^ +- )\S+/gm) ?? [];
}

/**
 * @param {{ name: string, file: string, contents: string }} environment
 * @returns {Promise<string | undefined>} its folder; nothing if it is missing and so is conda
 */
export async function ensureEnvironment({ name, file, contents }) {
  const text = readFileSync(join(root, file), 'utf8');
  const hash = createHash('sha256').update(text);
  const prefix = join(cacheFolder, `${name}-${hash.digest('hex').slice(0, 12)}`);
  const stamp = join(prefix, '.complete');
  if (existsSync(stamp)) return prefix;
  const conda = findConda();
  if (!conda) return undefined;
  mkdirSync(cacheFolder, { recursive: true });
  await whileLocked(`${prefix}.lock`, async () => {
    if (existsSync(stamp)) return;
    announce(`Installing ${contents} into ${prefix} (once; a minute or a few)`);
    rmSync(prefix, { recursive: true, force: true });
    // `env create` would add the user's own channels, and cannot be told not to.
    const channels = [
      '--override-channels',
      ...listed(text, 'channels').flatMap((each) => ['--channel', each]),
    ];
    await run(conda, ['create', '--yes', '--prefix', prefix, ...channels, ...listed(text, 'dependencies')], {
      quiet: true,
    });
    writeFileSync(stamp, '');
  });
  return prefix;
}

/**
 * @param {string} prefix an environment's folder
 * @param {RegExp} unwanted the names of the variables that its programs must not inherit
 * @returns {NodeJS.ProcessEnv}
 */
export function variablesFor(prefix, unwanted) {
  const inherited = Object.entries(process.env).filter(([name]) => !unwanted.test(name));
  return { ...Object.fromEntries(inherited), PATH: `${join(prefix, 'bin')}${delimiter}${process.env.PATH}` };
}
