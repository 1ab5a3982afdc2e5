// Installs the package outside the checkout, and uses it as its users would.
import { execFile } from 'node:child_process';
import { cpSync, existsSync, mkdirSync, mkdtempSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { promisify } from 'node:util';
import { afterAll, expect, test } from 'vitest';
import { which } from '../../scripts/lib/shell.mjs';
import { open, panelIn, SITE, sees, serve } from '../browser/harness';
import { firstModel, judgeIn } from '../browser/judge';
import { ROOT } from '../cases';

const scratch = mkdtempSync(join(tmpdir(), 'triptych-package-'));
afterAll(() => rmSync(scratch, { recursive: true, force: true }));

// Without what `npm test` itself has put in the environment.
const env = Object.fromEntries(
  Object.entries(process.env).filter(
    ([name]) => !/^(npm_(package|lifecycle|command|config_local)|INIT_CWD|NODE_ENV|VITEST)/.test(name),
  ),
);
const start = (cwd, [program, ...args], more = {}) =>
  promisify(execFile)(program, args, { cwd, env: { ...env, ...more } });
const run = async (...args) => (await start(...args)).stdout;

const APP = {
  'package.json': '{ "type": "module", "private": true }',
  'solve.js': `import { judge, loadSolvers } from 'triptych';
    import 'triptych/judge';
    console.log((await judge('tictactoe', 'OXOXXTOXO')).output, (await loadSolvers()).masterlyGames('OXOXXTOXO').games.length);`,
  'judge-alone.ts': `import 'triptych/judge';`,
  'index.html': '<!doctype html><script type="module" src="./main.ts"></script>',
  'main.ts': `import { loadSolvers } from 'triptych';
    import 'triptych/elements';
    import { setSite } from 'triptych/judge';
    setSite('${SITE}');
    const judge = document.createElement('triptych-judge');
    judge.puzzle = 'maze';
    judge.task = 'start';
    // @ts-expect-error: this compiles only if the judge has lost its types.
    judge.nonsense;
    loadSolvers().then((solvers) => {
      const made = solvers.generate('ships', { seed: 1, answer: 'no' });
      const panel = document.createElement('triptych-ships');
      if (made.ok) panel.value = made.input;
      document.body.append(panel, judge);
      // @ts-expect-error: this compiles only if the calls have lost their types.
      solvers.judge('chess', '');
      // @ts-expect-error: and this, only if the elements have.
      panel.nonsense;
    });`,
};

/** Returns what npm warned of. */
async function useInstalled(name, installArgs, installEnv) {
  const app = join(scratch, name);
  mkdirSync(app);
  for (const [file, content] of Object.entries(APP)) writeFileSync(join(app, file), content);
  const { stderr } = await start(app, ['npm', 'install', ...installArgs], installEnv);

  expect(await run(app, ['node', 'solve.js'])).toBe('PROTOKOLAM ATBILST 16 MEISTARVARIANTI.\n 16\n');
  const tool = (program) => join(ROOT, 'node_modules/.bin', program);
  const options = ['--noEmit', '--strict', '--module', 'nodenext', '--target', 'es2022'];
  for (const file of ['main.ts', 'judge-alone.ts']) await run(app, [tool('tsc'), ...options, file]);
  await run(app, [tool('vite'), 'build']);
  const page = await open(await serve({ '/': join(app, 'dist') }));
  await panelIn(page, 'ships').answers('Game #1 no.');
  expect((await judgeIn(page).run(firstModel('py'))).verdict).toBe('accepted');

  const copy = await open(
    `${pathToFileURL(join(app, 'node_modules/triptych/dist/index.html'))}#show=checker`,
  );
  await sees(copy.locator('.no-editor'), 'lacks the files of its judge/ folder');
  return stderr;
}

/** The files of the working tree, committed in a new repository. */
async function freshRepository() {
  const repository = join(scratch, 'repository');
  const files = (await run(ROOT, ['git', 'ls-files', '--cached', '--others', '--exclude-standard']))
    .trim()
    .split('\n');
  for (const file of files.filter((each) => existsSync(join(ROOT, each))))
    cpSync(join(ROOT, file), join(repository, file));
  await run(repository, ['git', 'init', '--quiet']);
  await run(repository, ['git', 'add', '.']);
  await run(repository, [
    'git',
    '-c',
    'user.name=test',
    '-c',
    'user.email=test@example.com',
    '-c',
    'commit.gpgsign=false',
    'commit',
    '-qm',
    'Test',
  ]);
  return repository;
}

const repository = await freshRepository();

test('from a git URL, which builds it', async () => {
  await useInstalled('from-git', ['--allow-git=root', `git+file://${repository}`]);
});

test('from npm pack, with no compiler at hand', async () => {
  const packed = await run(repository, ['npm', 'pack', '--json', '--pack-destination', scratch]);
  // A list up to npm 11, and an object by name from npm 12.
  const [{ filename }] = Object.values<{ filename: string }>(JSON.parse(packed));
  const bare = join(scratch, 'bin');
  mkdirSync(bare);
  for (const program of ['node', 'npm', 'sh']) symlinkSync(which(program), join(bare, program));
  const warnings = await useInstalled('from-tarball', [join(scratch, filename)], {
    PATH: bare,
    XDG_CACHE_HOME: join(scratch, 'empty'),
  });
  expect(warnings).not.toContain('prepare');
  expect(await run(repository, ['git', 'status', '--short'])).toBe('');
});
