// Bundles the web code into dist/ (the site) and lib/ (the package).
import { cpSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { announce, root, runPackaged } from './shell.mjs';

const NOTICE =
  '/*! Triptych (MIT). Includes Lit (Copyright 2017 Google LLC, BSD-3-Clause) and the Emscripten runtime (MIT). */\n';

/** The first releases with all of WebAssembly SIMD, container queries and :has(). */
const TARGET = ['chrome111', 'firefox121', 'safari16.4'];

/**
 * @param {string} [wasmModule]
 * @returns {import('vite').InlineConfig}
 */
export function viteConfig(wasmModule) {
  return {
    root,
    configFile: false,
    publicDir: false,
    logLevel: 'warn',
    resolve: { alias: wasmModule ? { '#wasm': join(root, 'build', wasmModule) } : {} },
  };
}

/** A host page may declare any charset, or none. In strings and templates, these escapes are exact.
 * @param {string} code @returns {string} */
function toAscii(code) {
  return code.replace(/[\u0080-\uffff]/g, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`);
}

/**
 * @param {import('vite').BuildEnvironmentOptions} options
 * @param {string} [wasmModule]
 * @returns {Promise<string>} the one file that the build makes
 */
async function bundleOne(options, wasmModule) {
  const { build } = await import('vite');
  const built = await build({
    ...viteConfig(wasmModule),
    build: { write: false, target: TARGET, ...options },
  });
  const files = [built].flat().flatMap((bundle) => ('output' in bundle ? bundle.output : []));
  return files.map((file) => (file.type === 'chunk' ? file.code : file.source)).join('');
}

/** @param {string} entry @param {string} [wasmModule] @returns {Promise<string>} */
async function classicScript(entry, wasmModule) {
  return (
    NOTICE + toAscii(await bundleOne({ lib: { entry, name: 'Triptych', formats: ['iife'] } }, wasmModule))
  );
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
  const styles = await bundleOne({ rolldownOptions: { input: 'web/page/page.css' } });
  const inlined = page.replace(/<(\/script|!--)/gi, '\\x3C$1');
  const files = {
    'triptych.js': elements,
    'page.js': page,
    'page.css': styles,
    'index.html': pageWith('<link rel="stylesheet" href="page.css">', '<script src="page.js"></script>'),
    'triptych-offline.html': pageWith(`<style>${styles}</style>`, `<script data-offline>${inlined}</script>`),
  };
  const dist = join(root, 'dist');
  rmSync(dist, { recursive: true, force: true });
  mkdirSync(dist);
  for (const [name, content] of Object.entries(files)) writeFileSync(join(dist, name), content);
  cpSync(join(root, 'examples'), join(dist, 'examples'), { recursive: true });
}

/**
 * @param {Record<string, string>} entry
 * @param {string} outDir
 * @param {string} [wasmModule]
 */
export async function buildModules(entry, outDir, wasmModule) {
  const { build } = await import('vite');
  await build({
    ...viteConfig(wasmModule),
    build: {
      outDir,
      target: TARGET,
      lib: { entry, formats: ['es'] },
      rolldownOptions: { external: /^lit\b/ },
    },
  });
}

export async function buildPackage() {
  announce('Bundling the package into lib/');
  await buildModules({ index: 'web/index.ts', elements: 'web/elements.ts' }, 'lib');
  await runPackaged('tsc', ['--project', 'tsconfig.package.json'], { quiet: true });
}
