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
  ['judge'],
  ['lessons'],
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

const DOM = /from 'lit|\b(document|window)\./;
const STORAGE = /storage\.js'|\b(local|session)Storage\b/;

test.each([
  ['tasks', 'the runtimes', /\/runtime\//],
  ['runtime', 'tasks', /\/tasks\//],
  ['grading', 'the DOM', DOM],
  ['grading', 'storage', STORAGE],
  ['state', 'the DOM', DOM],
  ...['editor', 'stepper', 'view'].map((folder) => [
    folder,
    'the runtimes’ messages',
    /\/runtime\/(protocol|client|worker)/,
  ]),
])('web/judge/%s/ knows nothing of %s', (folder, _what, mention) => {
  const inside = sources.filter(({ file }) => file.startsWith(join('judge', folder) + sep));
  expect(inside).not.toEqual([]);
  expect(inside.filter(({ text }) => mention.test(text)).map(({ file }) => file)).toEqual([]);
});

test('one file touches the browser’s storage', () => {
  const touching = sources.filter(({ text }) =>
    /\b(local|session)Storage[.[)]|indexedDB|idb-keyval/.test(text),
  );
  expect(touching.map(({ file }) => file)).toEqual([join('ui', 'storage.ts')]);
});

test('only the three files in the checklist for a new puzzle name one', () => {
  const names = PUZZLES.join('|');
  const named = new RegExp(
    `['"\`](${names})['"\`/]|\\w\\.(${names})\\b|/(${names})/\\w+\\.js|\\b(${names})::`,
  );
  const shared = ['web', 'wasm', 'scripts']
    .flatMap((top) => readdirSync(join(ROOT, top), { recursive: true }).map((file) => join(top, file)))
    .filter((file) => /\.\w+$/.test(file) && !PUZZLES.includes(file.split(sep)[1]));
  expect(
    [...shared, 'CMakeLists.txt'].filter((file) => named.test(readFileSync(join(ROOT, file), 'utf8'))).sort(),
  ).toEqual(['wasm/puzzles.h', 'web/elements.ts', 'web/index.ts']);
});

test('each puzzle has its own letter in stored sets', () => {
  const codes = PUZZLES.map(
    (name) => /setCode: '(\w)'/.exec(readFileSync(join(WEB, name, 'format.ts'), 'utf8'))[1],
  );
  expect(new Set(codes).size).toBe(PUZZLES.length);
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
