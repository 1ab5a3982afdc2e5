// The zip files in dist/judge, as a judge's keeper would use them.
import { execFileSync, spawnSync } from 'node:child_process';
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { loadSolvers } from 'triptych';
import { describe, expect, test } from 'vitest';
import { PUZZLES, ROOT } from '../cases';
import { scratch, triptych } from '../command/command';
import { textsInZip } from '../zips.mjs';

const TOOLCHAIN = join(ROOT, 'build/toolchain');
const LAWFUL = 42;
const solvers = await loadSolvers();

const unzip = (name) => textsInZip(readFileSync(join(ROOT, 'dist/judge', name)));

/** A function that runs the package's first program in this folder on an input. */
function programIn(files, folder) {
  const path = Object.keys(files).find((each) => each.startsWith(folder));
  const file = join(scratch(), path.split('/').at(-1));
  writeFileSync(file, files[path]);
  const run =
    (program, ...args) =>
    (input) =>
      spawnSync(program, args, { input, encoding: 'utf8' });
  if (file.endsWith('.py')) return run(join(TOOLCHAIN, 'bin/python3'), file);
  const flags = ['-std=c++17', '-O1', `-Wl,-rpath,${TOOLCHAIN}/lib`];
  execFileSync(join(TOOLCHAIN, 'bin/clang++'), [...flags, file, '-o', `${file}.exe`]);
  return run(`${file}.exe`);
}

const maze = (row) => `3\n#########\n${row}\n#########\n`;
const sea = (width, height, cell = '.') =>
  `${width} ${height}\n${`${cell.repeat(width)}\n`.repeat(height)}\n`;

const UNLAWFUL = {
  tictactoe: ['\n', ' XXOOTXTXO\n', 'XXOOTXTXŌ\n'],
  maze: [
    maze('###...###'),
    maze('###BBB...'),
    maze('###BBB### '),
    `0${maze('###BBB###')}`,
    '2\n######\n######\n',
    '4\n############\n###BBBM14###\n###......###\n############\n',
    '4\n############\n###BBBBBB###\n###......###\n############\n',
  ],
  ships: [
    '0 0\n',
    sea(8, 8),
    `${sea(17, 8)}0 0\n`,
    `${sea(7, 4)}0 0\n`,
    `${sea(8, 8, 'x')}0 0\n`,
    `${sea(8, 8).replace('.', 'X')}0 0\n`,
    `${sea(8, 9).replace('8 9', '9 8')}0 0\n`,
    `${sea(8, 8).trimEnd()}\n0 0\n`,
  ],
};

describe.each(PUZZLES)('the problem package of %s', async (puzzle) => {
  const files = await unzip(`${puzzle}.zip`);
  const inputs = Object.keys(files).filter((path) => path.endsWith('.in'));

  test('has the suite, and a statement that any LaTeX can read', () => {
    expect(inputs.toSorted().map((path) => files[path])).toEqual(
      solvers.testSuite(puzzle).tests.map(({ input }) => input),
    );
    expect(inputs[0]).toMatch(/^data\/sample\//);
    expect(files['problem_statement/problem.en.tex']).toMatch(/^\\problemname[ -~\n]+$/);
    expect(files['problem_statement/problem.en.tex']).not.toContain('desum');
  });

  test('has a statement that DOMjudge shows, with the samples', () => {
    const page = files['problem_statement/problem.html'];
    expect(page).toMatch(/^[ -~\n]+$/);
    expect(page).not.toContain('desum');
    expect(page).toMatch(/<h1>.*<h2>Input<.*<h2>Output<.*<h2>Limits</s);
    const samples = Object.keys(files).filter((path) => path.startsWith('data/sample/'));
    expect([...page.matchAll(/<pre>(.*?)<\/pre>/gs)].map(([, text]) => text)).toEqual(
      samples.map((path) => files[path]),
    );
  });

  test('has its files at the top for DOMjudge, and in one folder of its own name for Kattis', async () => {
    expect(Object.keys(files)).toContain('problem.yaml');
    const inFolder = Object.entries(files).map(([path, text]) => [`${puzzle}/${path}`, text]);
    expect(await unzip(`${puzzle}.kpp`)).toEqual(Object.fromEntries(inFolder));
  });

  test('names its source and its licence', () => {
    expect(files['problem.yaml']).toMatch(/^source: .*^license: educational\nrights_owner: \w/ms);
    expect(files.LICENSE).toMatch(/^MIT License/);
  });

  test('has a validator that takes every test, and nothing unlawful', () => {
    const validate = programIn(files, 'input_validators/');
    for (const path of inputs) expect(validate(files[path]).status, path).toBe(LAWFUL);
    const sample = files[inputs[0]];
    const spoiled = ['', sample.trimEnd(), `${sample}\n`, sample.replaceAll('\n', '\r\n'), `\ufeff${sample}`];
    for (const input of [...spoiled, ...UNLAWFUL[puzzle]]) {
      const { status, stderr } = validate(input);
      expect(status, input).not.toBe(LAWFUL);
      expect(stderr, input).toContain('expected');
    }
  });

  test('has an accepted program that gives every answer', () => {
    const solve = programIn(files, 'submissions/accepted/');
    for (const path of inputs)
      expect(solve(files[path]).stdout, path).toBe(files[path.replace(/in$/, 'ans')]);
  });
});

test.each([
  ...PUZZLES.map((puzzle) => [`${puzzle}-tests.zip`, [puzzle]]),
  ['ships-tests-height-first.zip', ['ships', '--size-order', 'height-first']],
])('%s holds what the command writes', async (name, args) => {
  const folder = scratch();
  expect(triptych(['generate', ...args, '--mix', 'judge', '--lang', 'en', '-o', folder]).status).toBe(0);
  const written = readdirSync(folder).map((file) => [file, readFileSync(join(folder, file), 'utf8')]);
  expect(await unzip(name)).toEqual(Object.fromEntries(written));
});
