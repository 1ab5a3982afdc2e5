// Makes the scripts of dist/ work from file:// and in any host page, and the page work as one file.

const NOTICE =
  '/*! Triptych (MIT). Includes Lit (Copyright 2017 Google LLC, BSD-3-Clause) ' +
  'and the Emscripten runtime (MIT). */\n';

/** A host page may declare any charset, or none. In strings and templates, these escapes are exact.
 * @param {string} code @returns {string} */
function toAscii(code) {
  return code.replace(/[\u0080-\uffff]/g, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`);
}

/** In place of Vite's own tags, which need a server.
 * @param {string} page @param {string} styles @param {string} script @returns {string} */
function withTags(page, styles, script) {
  return page
    .replace(/\s*<script type="module"[^>]*><\/script>/, '')
    .replace('</body>', () => `  ${script}\n  </body>`)
    .replace(/<link rel="stylesheet"[^>]*>/, () => styles);
}

/** @returns {import('vite').Plugin} */
export function classicScripts() {
  return {
    name: 'triptych-classic-scripts',
    applyToEnvironment: ({ name }) => name !== 'package',
    generateBundle: {
      order: 'post',
      handler(_options, bundle) {
        for (const file of Object.values(bundle))
          if (file.type === 'chunk') file.code = NOTICE + toAscii(file.code);
        const { 'index.html': page, 'page.css': styles, 'page.js': script } = bundle;
        if (page?.type !== 'asset' || styles?.type !== 'asset' || script?.type !== 'chunk') return;
        const html = `${page.source}`;
        const inlined = script.code.replace(/<(\/script|!--)/gi, '\\x3C$1');
        page.source = withTags(
          html,
          '<link rel="stylesheet" href="page.css">',
          '<script src="page.js"></script>',
        );
        const source = withTags(
          html,
          `<style>${styles.source}</style>`,
          `<script data-offline>${inlined}</script>`,
        );
        this.emitFile({ type: 'asset', fileName: 'triptych-offline.html', source });
      },
    },
  };
}
