// Fails the build if a built-in task lacks a translation, or a part of one.
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { root } from '../lib/shell.mjs';

/** The headings, the hints' numbers, the mistakes' names and the programming languages. */
const OUTLINE = /^# |^## [^:\n]+|^\d+\. |^- [\w-]+: |\*\*(Python|C\+\+):\*\*/gm;

/** @param {string} path */
const outlineOf = (path) => existsSync(path) && `${readFileSync(path, 'utf8').match(OUTLINE)}`;

/** The files that are missing, or unlike their English one. @param {string} top @returns {string[]} */
export function unfinishedTranslations(top) {
  const codes = readdirSync(join(root, 'web/locales')).flatMap((file) => /^..(?=\.ts$)/.exec(file) ?? []);
  const files = readdirSync(top, { recursive: true, encoding: 'utf8' });
  return files
    .filter((file) => file.endsWith('.en.md'))
    .flatMap((english) =>
      codes
        .map((code) => english.replace(/en\.md$/, `${code}.md`))
        .filter((file) => outlineOf(join(top, file)) !== outlineOf(join(top, english))),
    );
}

/** @returns {import('vite').Plugin} */
export const taskTranslations = () => ({
  name: 'triptych-task-translations',
  buildStart() {
    const files = unfinishedTranslations(join(root, 'problems'));
    if (files.length) this.error(`Missing, or without a part that the English has: ${files.join(', ')}`);
  },
});
