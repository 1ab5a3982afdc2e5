// The rules of docs/architecture.md that no linter checks.
import { readdirSync, readFileSync } from 'node:fs';
import { dirname, join, sep } from 'node:path';
import { expect, test } from 'vitest';
import { PUZZLES, ROOT } from './cases';

const WEB = join(ROOT, 'web');
const sources = readdirSync(WEB, { recursive: true })
  .filter((file) => file.endsWith('.ts'))
  .map((file) => ({ file, folder: file.split(sep)[0], text: readFileSync(join(WEB, file), 'utf8') }));

/** A folder imports only from its own layer's predecessors. */
const LAYERS = [
  ['solver'],
  ['locales'],
  ['ui'],
  ['board'],
  ['panel'],
  ['lessons'],
  ['judge'],
  PUZZLES,
  ['page'],
];
const layerOf = (folder) => LAYERS.findIndex((layer) => layer.includes(folder));

test('imports go one way, and only the entries import a puzzle', () => {
  const wrong = sources.flatMap(({ file, folder, text }) =>
    [...text.matchAll(/(?:from|import) '(\.[^']+)'/g)]
      .map(([, path]) => join(dirname(file), path).split(sep)[0])
      .filter((target) => target !== folder && layerOf(folder) >= 0 && layerOf(target) >= 0)
      .filter((target) => layerOf(target) >= layerOf(folder) || PUZZLES.includes(target))
      .map((target) => `${file} imports ${target}`),
  );
  expect(wrong).toEqual([]);
});

test('shared code names no puzzle', () => {
  const named = new RegExp(`'(${PUZZLES.join('|')})'|\\w\\.(${PUZZLES.join('|')})\\b`);
  const shared = sources.filter(({ folder }) => !PUZZLES.includes(folder));
  expect(shared.filter(({ text }) => named.test(text)).map(({ file }) => file)).toEqual([]);
});

// Biome does not lay out templates. A translated sentence is one string, and cannot be broken.
test('no line of code is longer than 110 columns', () => {
  const long = sources
    .filter(({ file }) => !file.includes(`locales${sep}`))
    .flatMap(({ file, text }) =>
      text.split('\n').flatMap((line, index) => (line.length > 110 ? [`${file}:${index + 1}`] : [])),
    );
  expect(long).toEqual([]);
});
