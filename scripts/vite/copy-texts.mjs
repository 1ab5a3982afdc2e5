// Writes the editor, the licences and the docs as data, for the page to put in the zips that it makes.
import { copyFileSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { root } from '../lib/shell.mjs';
import { asScript } from '../runtimes/parts.mjs';
import { toAscii } from './classic-scripts.mjs';
import { manualForCopy } from './manual.mjs';

/** @param {string} folder the built judge/ */
export function writeCopyTexts(folder) {
  mkdirSync(join(folder, 'licences'), { recursive: true });
  copyFileSync(join(root, 'LICENSE'), join(folder, 'licences/triptych.txt'));
  const names = ['editor.js', ...readdirSync(join(folder, 'licences')).map((name) => `licences/${name}`)];
  const texts = Object.fromEntries(names.map((name) => [name, readFileSync(join(folder, name), 'utf8')]));
  writeFileSync(join(folder, 'texts.js'), toAscii(asScript(texts)));
  writeFileSync(join(folder, 'manual.js'), toAscii(asScript(manualForCopy())));
}
