// What GitHub's workflows must keep to. They cannot be run here, so their text is read.
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { ROOT } from '../cases';

const read = (file: string) => readFileSync(`${ROOT}/${file}`, 'utf8');
const quotedIn = (text: string) => [...text.matchAll(/'([^'\n]+)'/g)].map(([, quoted]) => quoted);

test('the site is published only after the tests', () => {
  const pages = read('.github/workflows/pages.yml');
  const [, tests] = /(\w+):\n +uses: \.\/\.github\/workflows\/ci\.yml/.exec(pages) ?? [];
  expect(pages).toContain(`publish:\n    needs: ${tests}\n`);
  expect(read('.github/workflows/ci.yml')).toContain('workflow_call:');
});

// A cache is never saved again under its key, so a runtime with another input would be packed at every run.
test('the key of the cache has every input of the runtimes', () => {
  const [key] = /key: [^:]*toolchain-[^:]*/.exec(read('.github/actions/setup/action.yml'));
  const hashed = quotedIn(key).map((pattern) => pattern.replace('**', ''));
  const inputs = quotedIn(read('scripts/runtimes/parts.mjs'))
    .filter((text) => /^(\w+\/[\w@/.-]+|\w+\.yml)$/.test(text))
    .map((path) => (path.startsWith('node_modules/') ? 'package-lock.json' : path));
  expect(inputs).toContain('web/judge/runtime/cpp/flags.js');
  expect(inputs.filter((path) => !hashed.some((start) => path.startsWith(start)))).toEqual([]);
});
