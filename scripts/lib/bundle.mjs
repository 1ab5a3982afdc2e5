// Bundles the web code into dist/ (the site) and lib/ (the package).
import { cpSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { announce, root, runPackaged } from './shell.mjs';
import { wasmPlugin } from './wasm-plugin.mjs';

/**
 * @param {string} [wasmBuild]
 * @returns {import('vite').InlineConfig}
 */
export function viteConfig(wasmBuild) {
  return {
    root,
    configFile: false,
    publicDir: false,
    logLevel: 'warn',
    plugins: [wasmPlugin(wasmBuild)],
    worker: { plugins: () => [wasmPlugin(wasmBuild)] },
  };
}

/** A host page may declare any charset, or none. In strings and templates, these escapes are exact.
 * @param {string} code @returns {string} */
function toAscii(code) {
  return code.replace(/[\u0080-\uffff]/g, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`);
}

/**
 * @param {string} entry
 * @returns {Promise<{ script: string, styles: string }>} one classic script, and the CSS that it imports
 */
async function classicScript(entry) {
  const { build } = await import('vite');
  const lib = { entry, name: 'Triptych', formats: /** @type {['iife']} */ (['iife']) };
  const built = await build({ ...viteConfig(), build: { write: false, target: 'es2022', lib } });
  const files = [built].flat().flatMap((bundle) => ('output' in bundle ? bundle.output : []));
  return {
    script: toAscii(files.map((file) => (file.type === 'chunk' ? file.code : '')).join('')),
    styles: files.map((file) => (file.type === 'asset' ? file.source : '')).join(''),
  };
}

/** @param {string} styles @param {string} script @returns {string} */
function pageWith(styles, script) {
  return readFileSync(join(root, 'index.html'), 'utf8')
    .replace(/<link rel="stylesheet"[^>]*>/, () => styles)
    .replace(/<script type="module"[^>]*><\/script>/, () => script);
}

export async function buildSite() {
  announce('Bundling the page into dist/');
  const elements = await classicScript('web/elements.ts');
  const page = await classicScript('web/page/main.ts');
  const styles = readFileSync(join(root, 'web/page/page.css'), 'utf8');
  const inlined = page.script.replace(/<(\/script|!--)/gi, '\\x3C$1');
  const files = {
    'triptych.js': elements.script,
    'page.js': page.script,
    'page.css': styles,
    'index.html': pageWith('<link rel="stylesheet" href="page.css">', '<script src="page.js"></script>'),
    'triptych-offline.html': pageWith(`<style>${styles}</style>`, `<script data-offline>${inlined}</script>`),
  };
  const dist = join(root, 'dist');
  rmSync(dist, { recursive: true, force: true });
  mkdirSync(dist);
  for (const [name, content] of Object.entries(files)) writeFileSync(join(dist, name), content);
  cpSync(join(root, 'web/page/icon.svg'), join(dist, 'icon.svg'));
}

/**
 * @param {Record<string, string>} entry
 * @param {string} outDir
 * @param {string} [wasmBuild]
 */
export async function buildModules(entry, outDir, wasmBuild) {
  const { build } = await import('vite');
  await build({
    ...viteConfig(wasmBuild),
    build: { outDir, target: 'es2022', lib: { entry, formats: ['es'] }, rolldownOptions: { external: /^lit\b/ } },
  });
}

export async function buildPackage() {
  announce('Bundling the package into lib/');
  await buildModules({ index: 'web/index.ts', elements: 'web/elements.ts' }, 'lib');
  await runPackaged('tsc', ['--project', 'web/tsconfig.json'], { quiet: true });
}
