// Packs a language's files as web/judge/runtime/worker/archive.ts reads them, once for each fingerprint.
import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, readdirSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { join, relative } from 'node:path';
import { gzipSync } from 'node:zlib';
import { cacheFolder } from '../lib/conda.mjs';
import { whileLocked } from '../lib/lock.mjs';
import { announce, root } from '../lib/shell.mjs';
import { cppFiles, loweringFiles, pythonFiles } from './contents.mjs';

/** Small enough for a smooth progress bar, and to be decoded without a pause. */
const PART_BYTES = 1_000_000;
const RECIPE = ['scripts/runtimes/parts.mjs', 'scripts/runtimes/contents.mjs'];
const cppRecipe = readdirSync(join(root, 'scripts/runtimes/cpp'), { recursive: true, withFileTypes: true })
  .filter((entry) => entry.isFile())
  .map(({ parentPath, name }) => relative(root, join(parentPath, name)))
  .sort();
const ARCHIVES = {
  python: { files: pythonFiles, inputs: ['node_modules/pyodide/package.json'] },
  cpp: {
    files: cppFiles,
    inputs: [
      'node_modules/@yowasp/clang/package.json',
      'environment.yml',
      'web/judge/runtime/cpp/flags.js',
      ...cppRecipe,
    ],
  },
  lowering: { files: loweringFiles, inputs: ['node_modules/binaryen/package.json'] },
};

/** @param {Uint8Array} bytes */
const hash = (bytes) => createHash('sha256').update(bytes).digest('hex').slice(0, 12);

/** A classic script loads from any origin and from file://, where `fetch` does not. @param {unknown} data */
export const asScript = (data) =>
  `document.currentScript.dispatchEvent(new CustomEvent('data', { detail: ${JSON.stringify(data)} }));\n`;

/** @param {import('./contents.mjs').Files} files @returns {Buffer} */
function archive(files) {
  const sizes = Object.entries(files).map(([name, bytes]) => [name, bytes.length]);
  return gzipSync(Buffer.concat([Buffer.from(`${JSON.stringify(sizes)}\n`), ...Object.values(files)]));
}

/** @param {keyof typeof ARCHIVES} language @returns {Promise<string[]>} the paths of its parts, in order */
export async function ensureParts(language) {
  const { files, inputs } = ARCHIVES[language];
  const fingerprint = hash(
    Buffer.concat([...RECIPE, ...inputs].map((file) => readFileSync(join(root, file)))),
  );
  const folder = join(cacheFolder, `runtime-${language}-${fingerprint}`);
  mkdirSync(cacheFolder, { recursive: true });
  await whileLocked(`${folder}.lock`, async () => {
    if (existsSync(folder)) return;
    announce(`Packing the judge's ${language} runtime (once${language === 'cpp' ? '; a few minutes' : ''})`);
    const packed = archive(await files());
    const draft = `${folder}.draft`;
    rmSync(draft, { recursive: true, force: true });
    mkdirSync(draft);
    for (let index = 0; index * PART_BYTES < packed.length; index++) {
      // A gzip of its own gives each part a checksum that every browser can test.
      const part = gzipSync(packed.subarray(index * PART_BYTES, (index + 1) * PART_BYTES), { level: 0 });
      const name = `${language}-${`${index}`.padStart(2, '0')}-${hash(part)}.js`;
      writeFileSync(join(draft, name), asScript(part.toString('base64')));
    }
    renameSync(draft, folder);
  });
  return readdirSync(folder)
    .sort()
    .map((name) => join(folder, name));
}
