import { randomUUID } from 'node:crypto';
import { cpSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { ensureLessonTools } from '../../scripts/lib/lesson-tools.mjs';
import { open, sees } from '../browser/harness';
import { ROOT } from '../cases';
import { asHtml, reach, testEachForm, withoutScript } from './lessons';
import { freePort, scratchFolder, start } from './programs';

const EXAMPLE = JSON.parse(readFileSync(`${ROOT}/examples/notebook.ipynb`, 'utf8'));

const home = scratchFolder();
const course = join(home, 'course');
mkdirSync(join(course, 'examples'), { recursive: true });
cpSync(`${ROOT}/dist/triptych.js`, join(course, 'triptych.js'));

const token = randomUUID();
const port = await freePort();
const LAB = `http://127.0.0.1:${port}`;
const OPTIONS = [
  '--no-browser',
  '--allow-root',
  '--ip=127.0.0.1',
  `--port=${port}`,
  '--ServerApp.port_retries=0',
  // These three would go to the network.
  '--LabApp.news_url=',
  '--LabApp.check_for_updates_class=jupyterlab.NeverCheckForUpdate',
  '--LabApp.extension_manager=readonly',
];
await start('jupyter-lab', OPTIONS, {
  cwd: course,
  env: { PATH: (await ensureLessonTools()).PATH, HOME: home, JUPYTER_TOKEN: token },
  ready: () => fetch(`${LAB}/api`).catch(() => false),
});

async function choose(page, menu, item) {
  await page.getByRole('menuitem', { name: menu, exact: true }).click();
  await page.locator('.lm-Menu').getByText(item, { exact: true }).click();
}

/** Runs every cell, and waits for the last one's number. */
async function runAll(page, lastNumber) {
  await choose(page, 'Run', 'Run All Cells');
  await sees(page.locator('.jp-CodeCell .jp-InputPrompt'), `[${lastNumber}]`);
}

/** Each notebook has a workspace of its own, so that no other is open beside it. */
async function openNotebook(path) {
  const page = await open(`${LAB}/lab/workspaces/${randomUUID()}/tree/${path}?token=${token}`);
  await page.getByText(/^Python 3.* \| Idle$/).waitFor({ timeout: 120_000 });
  return page;
}

async function runNotebook(notebook, folder = '') {
  const path = `${folder}${randomUUID()}.ipynb`;
  writeFileSync(join(course, path), JSON.stringify(notebook));
  const page = await openNotebook(path);
  const count = notebook.cells.filter((cell) => cell.cell_type === 'code').length;
  await runAll(page, count);
  return { page, path, count };
}

async function expectPanels(page) {
  await (await reach(page, 'tictactoe')).answers('16 masterly');
  await (await reach(page, 'maze')).answers('2 winning boards');
  await (await reach(page, 'ships')).button('Check').waitFor();
}

describe('in %%html cells', () => {
  const loader = EXAMPLE.cells.find(({ id }) => id === 'script');
  const cell = (part, index) => ({ ...loader, id: `html-${index}`, source: `%%html\n${asHtml([part])}` });
  testEachForm(async (parts, form) => {
    // Share's snippets bring the hosted script; the others use the one beside the notebook.
    const cells = form === 'shared' ? parts.map(cell) : [loader, ...parts.map(withoutScript).map(cell)];
    return (await runNotebook({ ...EXAMPLE, cells })).page;
  });
});

describe('examples/notebook.ipynb', () => {
  test('is stored without outputs', () => {
    expect(EXAMPLE.cells.flatMap((cell) => cell.outputs ?? [])).toEqual([]);
  });

  test('beside the script, runs twice, and keeps the shortcuts out of the board', async () => {
    const { page, count } = await runNotebook(EXAMPLE);
    await expectPanels(page);
    const panel = await reach(page, 'tictactoe');
    await panel.cell(1, 2).click();
    await panel.holds('OXOXXXOXO');
    // To JupyterLab, these cut the cell, add two, make one Markdown and delete one.
    for (const key of ['ArrowUp', 'x', 'a', 'b', 'm', 'd', 'd', 'ArrowLeft', 'o'])
      await page.keyboard.press(key);
    await panel.holds('OOXXXXOXO');
    await page.keyboard.press('Control+z');
    await panel.holds('OXXXXXOXO');
    const cells = ['.jp-Cell', '.jp-CodeCell'].map((kind) => page.locator(kind).count());
    expect(await Promise.all(cells)).toEqual([EXAMPLE.cells.length, count]);

    await runAll(page, 2 * count);
    await expectPanels(page);
    expect(page.requested.filter((url) => !url.startsWith(LAB) && !/^(blob|data):/.test(url))).toEqual([]);
  });

  test('in the folder below the script, runs, and once saved opens with its panels', async () => {
    const { page, path } = await runNotebook(EXAMPLE, 'examples/');
    await expectPanels(page);
    await choose(page, 'File', 'Save Notebook');
    await expect.poll(() => readFileSync(join(course, path), 'utf8').includes('"output_type"')).toBe(true);
    await expectPanels(await openNotebook(path));
  });
});
