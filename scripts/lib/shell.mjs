// Runs the steps of the other scripts, and says what they are doing.
import { spawn } from 'node:child_process';
import { accessSync, constants, statSync } from 'node:fs';
import { delimiter, join, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';

export const root = resolve(fileURLToPath(import.meta.url), '../../..');

/** A failure whose message is all that the user needs: it is printed without a stack. */
export class StepError extends Error {}

/** Progress goes to standard error, because `npm pack --json` owns standard output.
 * @param {string} step */
export function announce(step) {
  console.error(`▸ ${step}`);
}

/**
 * @param {string} program
 * @param {string} [path]
 * @returns {string | undefined}
 */
export function which(program, path = process.env.PATH ?? '') {
  return path
    .split(delimiter)
    .map((folder) => join(folder, program))
    .find((file) => {
      try {
        accessSync(file, constants.X_OK);
        return statSync(file).isFile();
      } catch {
        return false;
      }
    });
}

/**
 * Runs a program in the project's root. A quiet one shows its output only if it fails.
 * @param {string} program
 * @param {string[]} args
 * @param {{ env?: NodeJS.ProcessEnv, quiet?: boolean }} [options]
 * @returns {Promise<string>} the output of a quiet program
 */
export function run(program, args, { env = process.env, quiet = false } = {}) {
  return new Promise((done, fail) => {
    const child = spawn(program, args, { cwd: root, env, stdio: quiet ? 'pipe' : 'inherit' });
    let output = '';
    for (const stream of [child.stdout, child.stderr]) {
      stream?.on('data', (chunk) => {
        output += chunk;
      });
    }
    child.on('error', (error) => fail(new StepError(`Cannot run ${program}: ${error.message}`)));
    child.on('close', (status, signal) => {
      if (status === 0) done(output);
      else fail(new StepError(`${output}${program} failed (${signal ?? `exit ${status}`}).`));
    });
  });
}

/**
 * Runs a program that a package in package.json provides.
 * @param {string} program
 * @param {string[]} args
 * @param {{ env?: NodeJS.ProcessEnv, quiet?: boolean }} [options]
 * @returns {Promise<string>}
 */
export function runPackaged(program, args, options) {
  return run(join(root, 'node_modules/.bin', program), args, options);
}

/** @param {() => Promise<unknown>} script */
export async function main(script) {
  try {
    const [major = 0, minor = 0] = process.versions.node.split('.').map(Number);
    if (major < 20 || (major === 20 && minor < 19)) {
      throw new StepError('Triptych needs Node 20.19 or later: get it from https://nodejs.org');
    }
    if (process.platform === 'win32') {
      throw new StepError('On Windows, build Triptych inside WSL: run `wsl --install` to get it.');
    }
    await script();
  } catch (error) {
    console.error(error instanceof StepError ? error.message : error);
    process.exit(1);
  }
}
