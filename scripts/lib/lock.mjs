// Keeps two runs from installing into the same folder at once.
import { readFileSync, rmSync, writeFileSync } from 'node:fs';
import { setTimeout } from 'node:timers/promises';
import { announce } from './shell.mjs';

/** @param {string} file @returns {boolean} */
function isHeld(file) {
  try {
    // Signal 0 only asks whether the process exists.
    return process.kill(Number(readFileSync(file, 'utf8')), 0);
  } catch {
    return false;
  }
}

/** @param {string} file @returns {boolean} */
function acquire(file) {
  if (!isHeld(file)) rmSync(file, { force: true });
  try {
    writeFileSync(file, `${process.pid}`, { flag: 'wx' });
    return true;
  } catch (error) {
    if (/** @type {NodeJS.ErrnoException} */ (error).code === 'EEXIST') return false;
    throw error;
  }
}

/** @param {string} file @param {() => Promise<void>} work */
export async function whileLocked(file, work) {
  for (let waits = 0; !acquire(file); waits++) {
    if (waits === 0) announce(`Waiting for another run, which holds ${file}`);
    await setTimeout(500);
  }
  try {
    await work();
  } finally {
    rmSync(file, { force: true });
  }
}
