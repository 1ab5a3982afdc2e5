// Puts the judge's runtimes in dist/judge/, and serves them in the dev server.
import { copyFileSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { build } from 'vite';
import { root } from '../lib/shell.mjs';
import { writeLicences } from '../runtimes/licences.mjs';
import { asScript, ensureParts } from '../runtimes/parts.mjs';

const LANGUAGES = /** @type {const} */ (['python', 'cpp']);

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
 * @param {string} language @param {string[]} parts */
async function indexScript(language, parts) {
  const code = Buffer.from(await bundleWorker(language));
  const worker = `data:text/javascript;base64,${code.toString('base64')}`;
  return asScript({ worker, parts: parts.map((path) => basename(path)) });
}

/** @param {string} folder */
async function writeRuntimes(folder) {
  mkdirSync(folder, { recursive: true });
  for (const language of LANGUAGES) {
    const parts = await ensureParts(language);
    for (const part of parts) copyFileSync(part, join(folder, basename(part)));
    writeFileSync(join(folder, `${language}.js`), await indexScript(language, parts));
  }
  await writeLicences(join(folder, 'licences'));
}

/** @param {(typeof LANGUAGES)[number]} language @param {string} name */
async function contentOf(language, name) {
  const parts = await ensureParts(language);
  if (name === `${language}.js`) return indexScript(language, parts);
  const part = parts.find((path) => basename(path) === name);
  return part && readFileSync(part);
}

/** @returns {import('vite').Plugin} */
export function judgeRuntimes() {
  return {
    name: 'triptych-judge-runtimes',
    applyToEnvironment: ({ name }) => name === 'client',
    async writeBundle({ dir = 'dist' }) {
      // scripts/prepare.mjs sets this: the package has no runtimes.
      if (!process.env.TRIPTYCH_PACKAGE_ONLY) await writeRuntimes(join(dir, 'judge'));
    },
    configureServer(server) {
      server.middlewares.use('/judge', (request, response, next) => {
        const name = basename(request.url?.split('?')[0] ?? '');
        const language = LANGUAGES.find((each) => name.startsWith(each));
        if (!language) return next();
        contentOf(language, name).then(
          (content) =>
            content ? response.setHeader('Content-Type', 'text/javascript').end(content) : next(),
          next,
        );
      });
    },
  };
}
