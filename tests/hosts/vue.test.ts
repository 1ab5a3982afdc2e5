import { describe } from 'vitest';
import { createSSRApp } from 'vue';
import { compileTemplate } from 'vue/compiler-sfc';
import { renderToString } from 'vue/server-renderer';
import { open, SCRIPT, serve } from '../browser/harness';
import { ROOT } from '../cases';
import { asHtml, testEachForm, withoutScript } from './lessons';

const compilerOptions = { isCustomElement: (tag) => tag.startsWith('triptych-') };
const IMPORTS = { vue: '/vue/vue.runtime.esm-browser.prod.js' };

/** A template may not hold a script. */
const templateOf = (parts) => `<main>${asHtml(parts.map(withoutScript))}</main>`;

/** Compiles the template as Vue's bundler plugins do. `create` names the function that makes the app. */
async function openApp(source, create, rendered = '') {
  const { code, errors } = compileTemplate({ source, compilerOptions, id: 'lesson', filename: 'Lesson.vue' });
  if (errors.length) throw new AggregateError(errors);
  const body = `<!doctype html><title>Lesson</title>${SCRIPT}<div id="app">${rendered}</div>
    <script type="importmap">${JSON.stringify({ imports: IMPORTS })}</script>
    <script type="module">${code}
      import { ${create} } from 'vue';
      ${create}({ render }).mount('#app');
    </script>`;
  const folders = { '/vue/': `${ROOT}/node_modules/vue/dist` };
  const page = await open(await serve(folders, new Map([['/index.html', { body }]])));
  await page.waitForFunction(() => document.getElementById('app').__vue_app__);
  return page;
}

describe('a compiled template', () => {
  testEachForm((parts) => openApp(templateOf(parts), 'createApp'));
});

describe('rendered on a server that imports the elements, then hydrated', () => {
  testEachForm(async (parts) => {
    await import('triptych/elements');
    const template = templateOf(parts);
    const rendered = await renderToString(createSSRApp({ template, compilerOptions }));
    return openApp(template, 'createSSRApp', rendered);
  });
});
