// Adds the docs to the site, as docs/NAME.html, so that the page can link to the teachers' guide.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import MarkdownIt from 'markdown-it';
import { root } from '../lib/shell.mjs';

const STYLE = `:root { color-scheme: light dark }
body { max-width: 50em; margin: auto; padding: 1em; font: 16px/1.5 system-ui, sans-serif }
img { max-width: 100% }
table, pre { display: block; overflow-x: auto }
table { border-collapse: collapse }
td, th { padding: 4px 8px; border-bottom: 1px solid #8886; text-align: left; vertical-align: top }`;

/** As GitHub names it. @param {string} heading */
const anchorOf = (heading) =>
  heading
    .toLowerCase()
    .replace(/<.*?>|[^\w -]/g, '')
    .replaceAll(' ', '-');

/** @param {string} name */
function pageOf(name) {
  const body = new MarkdownIt()
    .render(readFileSync(join(root, 'docs', `${name}.md`), 'utf8'))
    .replace(/<(h[23])>(.*?)</g, (_tag, level, heading) => `<${level} id="${anchorOf(heading)}">${heading}<`)
    .replace(/(?<=href="[\w-]+)\.md/g, '.html')
    // The site does not have the source code.
    .replace(/<a href="\.\.\/(?!examples\/).*?>(.*?)<\/a>/g, '$1');
  return `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${/<h1>(.*?)</.exec(body)?.[1]} · Triptych</title>
<style>${STYLE}</style>
<a href="../index.html">Triptych</a>
<main>${body}</main>
`;
}

const pageNames = () => readdirSync(join(root, 'docs')).flatMap((file) => /.*(?=\.md$)/.exec(file) ?? []);

const PICTURE = /(?<=<img src=")[\w-]+\.png/g;
/** A lab's copy has what a teacher needs, and no example lessons. */
const FOR_COPY = ['teachers', 'lessons', 'homework', 'own-tasks', 'marks', 'course', 'offline'];

/** By path, each with its pictures inside it. A link to a page that is left out is plain text. */
export function manualForCopy() {
  /** @param {string} picture */
  const inlined = (picture) => `data:image/png;base64,${readFileSync(join(root, 'docs', picture), 'base64')}`;
  const elsewhere = new RegExp(
    `<a href="(?!#|https:|\\.\\./index|(?:${FOR_COPY.join('|')})\\.html).*?>(.*?)</a>`,
    'gs',
  );
  return Object.fromEntries(
    FOR_COPY.map((name) => [
      `docs/${name}.html`,
      pageOf(name).replace(PICTURE, inlined).replace(elsewhere, '$1'),
    ]),
  );
}

/** @returns {import('vite').Plugin} */
export function manual() {
  return {
    name: 'triptych-manual',
    applyToEnvironment: ({ name }) => name === 'client',
    generateBundle() {
      for (const name of pageNames())
        this.emitFile({ type: 'asset', fileName: `docs/${name}.html`, source: pageOf(name) });
      for (const picture of new Set(pageNames().map(pageOf).join().match(PICTURE)))
        this.emitFile({
          type: 'asset',
          fileName: `docs/${picture}`,
          source: readFileSync(join(root, 'docs', picture)),
        });
    },
    configureServer(server) {
      server.middlewares.use((request, response, next) => {
        const name = pageNames().find((each) => request.url === `/docs/${each}.html`);
        if (name) response.setHeader('Content-Type', 'text/html').end(pageOf(name));
        else next();
      });
    },
  };
}
