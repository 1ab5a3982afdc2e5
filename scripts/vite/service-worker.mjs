// Writes the service worker that keeps the hosted page for use offline. web/page/keep-offline.ts starts it.
import { createHash } from 'node:crypto';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

const NOTICE = '/*! Workbox (Copyright 2018 Google LLC, MIT). */\n';

/** Git on Windows and FTP change the line ends on upload. A browser accepts any one of a file's hashes.
 * @param {string} path @returns {string} */
function integrityOf(path) {
  const text = readFileSync(path, 'utf8');
  const forms = new Set([text, ...['\n', '\r\n'].map((end) => text.replace(/\r?\n/g, end))]);
  return [...forms].map((form) => `sha256-${createHash('sha256').update(form).digest('base64')}`).join(' ');
}

/** @param {string} folder the built site */
export async function writeServiceWorker(folder) {
  // Slow to load, and the dev server has no use for it.
  const { generateSW } = await import('workbox-build');
  const worker = join(folder, 'triptych-service-worker.js');
  const { warnings } = await generateSW({
    swDest: worker,
    cacheId: 'triptych',
    globDirectory: folder,
    // It answers for these alone. The judge keeps each language itself, once it is used.
    globPatterns: ['index.html', 'page.css', 'page.js', 'judge/editor.js'],
    maximumFileSizeToCacheInBytes: 10_000_000,
    ignoreURLParametersMatching: [/./],
    manifestTransforms: [
      // A release that is half uploaded must not be kept. Some hosts add to pages, so those go unchecked.
      (entries) => ({
        manifest: entries.map((entry) =>
          entry.url.endsWith('.html') ? entry : { ...entry, integrity: integrityOf(join(folder, entry.url)) },
        ),
      }),
    ],
    // So that the editor is there even if the line goes down during the first visit.
    clientsClaim: true,
    inlineWorkboxRuntime: true,
    sourcemap: false,
    mode: 'production',
  });
  if (warnings.length) throw new Error(warnings.join('\n'));
  writeFileSync(worker, NOTICE + readFileSync(worker, 'utf8'));
}
