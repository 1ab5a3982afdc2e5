// The judge/ folder of a copy. Its files are read as classic scripts, like the languages that the judge
// runs, so that a page on file:// or on another origin than its site can make one too.
import { judgeFolder } from '../../judge/folder.js';
import { dataOf, fresh, languageFiles } from '../../judge/runtime/download.js';
import { DOWNLOAD_BYTES, type Language } from '../../judge/runtime/index.js';
import { orAborted } from '../../judge/runtime/signals.js';
import type { Files, Job } from './job.js';

/** What each part adds to a zip, with the page counted under Python. A test keeps these true. */
export const ZIP_MEGABYTES: Record<Language | 'manual', number> = { python: 7.5, cpp: 47, manual: 0.5 };

/** The editor with the licences, and the docs, as data. scripts/vite/copy-texts.mjs writes them. */
const [TEXTS, MANUAL] = ['texts.js', 'manual.js'];

/** As the build writes data. */
const asScript = (data: unknown): string =>
  `document.currentScript.dispatchEvent(new CustomEvent('data', { detail: ${JSON.stringify(data)} }));\n`;

function base64Of(part: Blob): Promise<string> {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(`${reader.result}`.replace(/^[^,]*,/, ''));
    reader.onerror = () => reject(reader.error);
    reader.readAsDataURL(part);
  });
}

/** The docs, by path from the page. Throws `Unavailable`. */
export async function manualFiles({ signal }: Job): Promise<Files> {
  const pages = await orAborted(dataOf<Files>(fresh(`${judgeFolder}${MANUAL}`)), signal);
  return { ...pages, [`judge/${MANUAL}`]: asScript(pages) };
}

/** By path from the page. Throws `Unavailable`. */
export async function judgeFiles(languages: Language[], { report, signal }: Job): Promise<Files> {
  const base = judgeFolder ?? '';
  const texts = await orAborted(dataOf<Files>(fresh(base + TEXTS)), signal);
  const files: Files = { ...texts, [TEXTS]: asScript(texts) };
  const allBytes = languages.reduce((sum, language) => sum + DOWNLOAD_BYTES[language], 0);
  let doneBytes = 0;
  for (const language of languages) {
    const bytes = DOWNLOAD_BYTES[language];
    const onProgress = (fraction: number): void => report((doneBytes + fraction * bytes) / allBytes);
    const fetching = languageFiles(language, { base, onProgress, signal, forAnyBrowser: true });
    const { index, parts } = await orAborted(fetching, signal);
    files[`${language}.js`] = asScript(index);
    for (const [name, part] of parts) files[name] = asScript(await base64Of(part));
    doneBytes += bytes;
  }
  return Object.fromEntries(Object.entries(files).map(([name, text]) => [`judge/${name}`, text]));
}
