// Puts the judge's runtimes in dist/judge/, and serves them in the dev server.
import { copyFileSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { build } from 'vite';
import { JUDGE_VERSION } from '../../web/judge/version.js';
import { announce, root } from '../lib/shell.mjs';
import { ensureToolchain } from '../lib/toolchain.mjs';
import { writeLicences } from '../runtimes/licences.mjs';
import { asScript, ensureParts } from '../runtimes/parts.mjs';

/** Each language's own archive, and then the one for a browser without 64-bit memory. */
const ARCHIVES = /** @type {const} */ ({ python: ['python'], cpp: ['cpp', 'lowering'] });

/** @returns {Promise<(keyof typeof ARCHIVES)[]>} */
async function languages() {
  if ((await ensureToolchain()).pinned) return ['python', 'cpp'];
  announce("Leaving out the judge's C++, which needs the toolchain in environment.yml");
  return ['python'];
}

/** @param {keyof typeof ARCHIVES} language @returns {Promise<string[][]>} */
const partsOf = (language) => Promise.all(ARCHIVES[language].map(ensureParts));

/** @param {string} language @returns {Promise<string>} */
async function bundleWorker(language) {
  const built = await build({
    root,
    configFile: false,
    publicDir: false,
    logLevel: 'warn',
    build: {
      write: false,
      target: 'es2022',
      lib: { entry: `web/judge/runtime/${language}/worker.ts`, name: 'worker', formats: ['iife'] },
    },
  });
  const [chunk] = [built].flat().flatMap((bundle) => ('output' in bundle ? bundle.output : []));
  if (chunk?.type !== 'chunk') throw new Error(`The ${language} worker did not bundle`);
  return chunk.code;
}

/** The one file whose name is fixed. It is ASCII, whatever charset a host declares.
 * @param {string} language @param {string[][]} archives */
async function indexScript(language, archives) {
  const code = Buffer.from(await bundleWorker(language));
  const worker = `data:text/javascript;base64,${code.toString('base64')}`;
  return asScript({
    judgeVersion: JUDGE_VERSION,
    worker,
    archives: archives.map((parts) => parts.map((path) => basename(path))),
  });
}

/** @param {string} folder */
async function writeRuntimes(folder) {
  mkdirSync(folder, { recursive: true });
  for (const language of await languages()) {
    const archives = await partsOf(language);
    for (const part of archives.flat()) copyFileSync(part, join(folder, basename(part)));
    writeFileSync(join(folder, `${language}.js`), await indexScript(language, archives));
  }
  await writeLicences(join(folder, 'licences'));
}

/** The dev server packs a language only when it is asked for. @param {string} name */
async function contentOf(name) {
  const language = (await languages()).find((each) => ARCHIVES[each].some((start) => name.startsWith(start)));
  if (!language) return undefined;
  const archives = await partsOf(language);
  if (name === `${language}.js`) return indexScript(language, archives);
  const part = archives.flat().find((path) => basename(path) === name);
  return part && readFileSync(part);
}

/** @returns {import('vite').Plugin} */
export function judgeRuntimes() {
  return {
    name: 'triptych-judge-runtimes',
    applyToEnvironment: ({ name }) => name === 'client',
    async writeBundle({ dir = 'dist' }) {
      // The npm package has no runtimes, and the dev server serves its own.
      if (!process.env.TRIPTYCH_NO_RUNTIMES) await writeRuntimes(join(dir, 'judge'));
    },
    configureServer(server) {
      server.middlewares.use('/judge', (request, response, next) => {
        const name = basename(request.url?.split('?')[0] ?? '');
        contentOf(name).then(
          (content) =>
            content ? response.setHeader('Content-Type', 'text/javascript').end(content) : next(),
          next,
        );
      });
    },
  };
}
