// Installs Debian packages, where that is expected.
import { run, which } from './shell.mjs';

const isRoot = process.getuid?.() === 0;

/** On a person's own computer, sudo is theirs to run. */
export const mayUseApt = Boolean(which('apt-get') && (isRoot || (process.env.CI && which('sudo'))));

/** @param {string[]} args */
export function apt(...args) {
  const command = ['DEBIAN_FRONTEND=noninteractive', 'apt-get', ...args];
  return isRoot
    ? run('env', command, { quiet: true })
    : run('sudo', ['-n', 'env', ...command], { quiet: true });
}
