// `vite` serves the page. `vite build` makes dist/ (the site) and lib/ (the package); with
// `--mode site` only the first, and with `--mode scalar` only a package without SIMD, for timing.
import { cpSync } from 'node:fs';
import { join } from 'node:path';
import { defineConfig, type EnvironmentOptions } from 'vite';
import { compile } from './scripts/lib/cmake.mjs';
import { announce, root, runPackaged } from './scripts/lib/shell.mjs';
import { bareRuntime } from './scripts/vite/bare-runtime.mjs';
import { classicScripts } from './scripts/vite/classic-scripts.mjs';
import { writeCopyTexts } from './scripts/vite/copy-texts.mjs';
import { devServer } from './scripts/vite/dev-server.mjs';
import { judgeRuntimes } from './scripts/vite/judge-runtimes.mjs';
import { manual } from './scripts/vite/manual.mjs';
import { PACKAGES_FILE } from './scripts/vite/notices.mjs';
import { problemPackages } from './scripts/vite/problem-packages.mjs';
import { writeServiceWorker } from './scripts/vite/service-worker.mjs';
import { taskTranslations } from './scripts/vite/task-translations.mjs';

function classicScript(entry: string, name: string, fileName: string): EnvironmentOptions {
  return {
    consumer: 'client',
    build: { emptyOutDir: false, lib: { entry, name, formats: ['iife'], fileName: () => fileName } },
  };
}

function bundles(packageFolder: string): Record<string, EnvironmentOptions> {
  return {
    client: {
      build: {
        cssCodeSplit: false,
        modulePreload: false,
        // One script is meant: the offline file is made from it.
        chunkSizeWarningLimit: 3000,
        rolldownOptions: {
          output: { format: 'iife', entryFileNames: 'page.js', assetFileNames: 'page[extname]' },
        },
      },
    },
    script: classicScript('web/elements.ts', 'Triptych', 'triptych.js'),
    judge: classicScript('web/judge-element.ts', 'TriptychJudge', 'triptych-judge.js'),
    editor: classicScript('web/judge/editor/element.ts', 'TriptychEditor', 'judge/editor.js'),
    package: {
      consumer: 'client',
      build: {
        outDir: packageFolder,
        license: { fileName: 'licences.md' },
        lib: {
          entry: { index: 'web/index.ts', elements: 'web/elements.ts', judge: 'web/judge-element.ts' },
          formats: ['es'],
        },
        rolldownOptions: { external: /^(lit|valibot|micromark)\b/ },
      },
    },
  };
}

export default defineConfig(({ command, mode }) => {
  const scalar = mode === 'scalar';
  const preset = scalar ? 'wasm-scalar' : 'wasm';
  return {
    base: './',
    publicDir: false,
    clearScreen: false,
    // `npm pack --json` owns standard output.
    logLevel: command === 'build' ? 'warn' : 'info',
    worker: { plugins: () => [bareRuntime()] },
    plugins: [
      bareRuntime(),
      classicScripts(),
      problemPackages(),
      judgeRuntimes(),
      manual(),
      taskTranslations(),
      devServer(),
    ],
    // Vite's `import()` looks at it, but has nothing to fetch here.
    define: command === 'build' ? { 'import.meta.url': '""', 'import.meta.resolve': 'undefined' } : {},
    resolve: { alias: { '#wasm': join(root, 'build', preset) } },
    optimizeDeps: { entries: ['index.html'] },
    server: { watch: { ignored: ['build', 'dist', 'lib'].map((folder) => join(root, folder, '**')) } },
    // Browsers older than these must still be able to parse the script, so that it can tell them so.
    build: {
      target: 'es2018',
      cssTarget: ['chrome105', 'firefox121', 'safari16.4'],
      license: { fileName: PACKAGES_FILE },
    },
    environments: command === 'build' ? bundles(scalar ? 'build/wasm-scalar/lib' : 'lib') : {},
    builder: {
      async buildApp(builder): Promise<void> {
        const bundle = async (name: string): Promise<void> => {
          const environment = builder.environments[name];
          if (environment) await builder.build(environment);
        };
        await compile(preset);
        if (scalar) return bundle('package');
        announce('Bundling the page into dist/');
        for (const name of ['client', 'script', 'judge', 'editor']) await bundle(name);
        writeCopyTexts(join(root, 'dist/judge'));
        await writeServiceWorker(join(root, 'dist'));
        cpSync(join(root, 'examples'), join(root, 'dist/examples'), { recursive: true });
        if (mode === 'site') return;
        announce('Bundling the package into lib/');
        await bundle('package');
        await runPackaged('tsc', ['--project', 'tsconfig.package.json'], { quiet: true });
      },
    },
  };
});
