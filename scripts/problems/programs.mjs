// Reads problems/NAME/programs.json, which docs/suites.md describes.
import { readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { root } from '../lib/shell.mjs';

/**
 * @typedef {object} Submission
 * @property {string} name
 * @property {'accepted' | 'wrong_answer' | 'time_limit_exceeded'} verdict
 * @property {string} source
 * @property {string} [mistake]
 * @property {[string, string]} [replace]
 * @property {string} [classic]
 * @property {boolean} [packaged]
 */

/** As one file, which every judge takes, and without the tags that the How view reads.
 * @param {string} path @returns {string} */
function standalone(path) {
  return readFileSync(path, 'utf8')
    .replace(/^#include "(.+)"\n/gm, (_line, header) => standalone(join(dirname(path), header)))
    .replace('#pragma once\n', '')
    .replace(/ +# @.*/g, '');
}

/** @param {string} code @param {string} from @param {string} to @returns {string} */
export function changed(code, from, to) {
  if (!code.includes(from)) throw new Error(`The program no longer has: ${from}`);
  return code.replace(from, to);
}

/**
 * @param {string} puzzle
 * @returns {{ validator: { name: string, code: string }, submissions: (Submission & { code: string })[],
 *   variants: Record<string, string[]> }}
 */
export function programsOf(puzzle) {
  const folder = join(root, 'problems', puzzle);
  const { validator, submissions, variants } = JSON.parse(
    readFileSync(join(folder, 'programs.json'), 'utf8'),
  );
  /** @param {Submission} submission */
  const withCode = (submission) => {
    const { name, source, mistake, replace } = submission;
    const right = standalone(join(folder, source));
    const comment = `${name.endsWith('.py') ? '#' : '//'} Wrong: ${mistake}\n`;
    return { ...submission, code: replace ? comment + changed(right, ...replace) : right };
  };
  return {
    validator: { name: validator, code: standalone(join(folder, validator)) },
    submissions: submissions.map(withCode),
    variants,
  };
}

/**
 * A task's classic mistakes, each as a text of its model.py and the replacement.
 * @param {string} puzzle @param {string} task @returns {Record<string, [string, string]>}
 */
export const plantedIn = (puzzle, task) =>
  JSON.parse(readFileSync(join(root, 'problems', puzzle, 'tasks', task, 'planted.json'), 'utf8'));
