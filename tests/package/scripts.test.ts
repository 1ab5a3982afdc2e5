// What the built scripts hold.
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { binary } from '#wasm/binary.js';
import { ROOT } from '../cases';

const read = (path) => readFileSync(`${ROOT}/${path}`, 'utf8');

test.each(['triptych.js', 'triptych-judge.js', 'page.js'])('%s has the module once', (name) => {
  // The second is how a module begins in base 64, in which Vite would inline its file.
  const starts = new RegExp(`${binary.slice(0, 40)}|AGFzbQE`, 'g');
  expect(read(`dist/${name}`).match(starts)).toHaveLength(1);
});

test.each([
  ['triptych.js', ['lit-html', 'sugar-high']],
  ['triptych-judge.js', ['@codemirror/view', 'valibot']],
  ['judge/editor.js', ['@lezer/cpp']],
  ['triptych-offline.html', ['@zip.js/zip.js', 'idb-keyval', 'papaparse', 'pako', 'fastest-levenshtein']],
])('%s has the licences of its libraries', (name, libraries) => {
  const [notice] = /\/\*! Triptych.*?\*\//s.exec(read(`dist/${name}`));
  for (const library of libraries) expect(notice).toContain(`${library} (`);
  expect(notice).toContain('Permission is hereby granted');
});
