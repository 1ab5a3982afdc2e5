// Makes the scripts of dist/ work from file:// and in any host page, and the page work as one file.
import { asOneFile, withTags } from '../../web/page/one-file.js';

const NOTICE =
  '/*! Triptych (MIT). Includes Lit (Copyright 2017 Google LLC, BSD-3-Clause), ' +
  'fastest-levenshtein and the Emscripten runtime (MIT). */\n';
const CODEMIRROR = '/*! Includes CodeMirror and Lezer (Copyright Marijn Haverbeke and others, MIT). */\n';
/** @type {Record<string, string>} */
const FURTHER_NOTICES = {
  'triptych-judge.js': `${CODEMIRROR}/*! Includes Valibot and idb-keyval (MIT, Apache-2.0). */\n`,
  'judge/editor.js': CODEMIRROR,
  'page.js':
    '/*! Includes zip.js (Copyright Gildas Lormeau, BSD-3-Clause), idb-keyval (Copyright Jake Archibald, ' +
    'Apache-2.0), and pako, Papa Parse and Valibot (MIT). */\n',
};

/** A host page may declare any charset, or none. In strings and templates, these escapes are exact.
 * @param {string} code @returns {string} */
export function toAscii(code) {
  return code.replace(/[\u0080-\uffff]/g, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`);
}

/** @returns {import('vite').Plugin} */
export function classicScripts() {
  return {
    name: 'triptych-classic-scripts',
    applyToEnvironment: ({ name }) => name !== 'package',
    generateBundle: {
      order: 'post',
      handler(_options, bundle) {
        for (const file of Object.values(bundle)) {
          if (file.type !== 'chunk') continue;
          const code = NOTICE + (FURTHER_NOTICES[file.fileName] ?? '') + toAscii(file.code);
          // web/page/offline.ts reads the page's own code from this function.
          file.code = file.fileName === 'page.js' ? `(function triptychPage() {${code}})();\n` : code;
        }
        const { 'index.html': page, 'page.css': styles, 'page.js': script } = bundle;
        if (page?.type !== 'asset' || styles?.type !== 'asset' || script?.type !== 'chunk') return;
        const html = `${page.source}`;
        page.source = withTags(
          html,
          '<link rel="stylesheet" href="page.css">',
          '<script src="page.js"></script>',
        );
        const source = asOneFile(html, `${styles.source}`, script.code);
        this.emitFile({ type: 'asset', fileName: 'triptych-offline.html', source });
      },
    },
  };
}
