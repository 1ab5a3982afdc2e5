// The suites, against the right, wrong and slow programs of tests/programs.
import { execFile, spawnSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { loadSolvers } from 'triptych';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { PUZZLES, ROOT } from '../cases';

const GROUPS = ['samples', 'small', 'edge', 'large', 'hard'];
const MISTAKES = join(ROOT, 'suites/mistakes.json');
/** The exit status of a program that has run out of steps, as in variant.h. */
const GAVE_UP = 9;

/** How each variant first fails. The one with no name is the textbook method. */
const FATES = {
  tictactoe: {
    passes: [''],
    'wrong in samples': [
      'all-games',
      'x-starts',
      'must-block',
      'own-squares-only',
      'filled-squares-only',
      'only-x-is-masterly',
      'first-win-only',
      'one-diagonal',
      'plays-on',
    ],
    'wrong in small': ['three-empty-win'],
    'wrong in edge': [
      'counts-letters',
      'zero-is-invalid',
      'one-line-only',
      'empty-is-invalid',
      'first-nine',
      'pads-short',
      'any-case',
      'others-are-empty',
    ],
    'wrong in large': ['draw-not-over', 'counts-to-999'],
  },
  maze: {
    passes: [''],
    'wrong in samples': [
      'cells-once',
      'forwards-only',
      'no-diagonals',
      'eight-ways',
      'may-skip-papers',
      'walks-on',
      'counts-arrivals',
      'start-is-wall',
      'exactly-one-line',
    ],
    'wrong in small': [
      'one-diagonal',
      'across-rows',
      'three-alike',
      'filled-blocks',
      'forgets-letters',
      'overwrites',
      'any-order',
    ],
    'wrong in edge': ['short-walks'],
    'wrong in large': ['few-states'],
    'slow in small': ['every-walk'],
    'slow in large': ['ordered-set', 'seen-list'],
  },
  ships: {
    passes: ['fewest-options'],
    'wrong in samples': [
      'no-turns',
      'no-miss',
      'two-layouts',
      'one-ship-there',
      'mirrors',
      'ships-repeat',
      'counts-fleets',
    ],
    'wrong in small': [
      'one-turn-missing',
      'counts-layouts',
      'first-shot-only',
      'plans-ahead',
      'one-sweep',
      'every-ship-is-hit',
      'height-first',
      'keeps-layouts',
      'first-game-only',
      'two-turns',
      'fifteen-wide',
      'wraps',
    ],
    'wrong in edge': ['ten-layouts', 'twenty-layouts'],
    'wrong in large': ['gives-up'],
    'slow in large': ['in-order', 'every-layout'],
    'slow in hard': ['', 'thirty-layouts'],
  },
};

/** The mistakes that suites/mistakes.json knows by their outputs. */
const CLASSICS = {
  tictactoe: [
    'x-starts',
    'all-games',
    'must-block',
    'own-squares-only',
    'plays-on',
    'zero-is-invalid',
    'draw-not-over',
  ],
  maze: [
    'cells-once',
    'overwrites',
    'walks-on',
    'forwards-only',
    'no-diagonals',
    'one-diagonal',
    'counts-arrivals',
  ],
  ships: [
    'counts-fleets',
    'mirrors',
    'no-miss',
    'two-layouts',
    'first-shot-only',
    'plans-ahead',
    'ten-layouts',
  ],
};

const solvers = await loadSolvers();
const suites = Object.fromEntries(
  PUZZLES.map((puzzle) => [puzzle, solvers.testSuite(puzzle, { lang: 'en' }).tests]),
);
const folder = mkdtempSync(join(tmpdir(), 'triptych-test-'));

beforeAll(async () => {
  const flags = ['-std=c++20', '-O2', '-static-libstdc++', '-static-libgcc'];
  const compile = (puzzle) =>
    promisify(execFile)(join(ROOT, 'build/toolchain/bin/clang++'), [
      ...flags,
      join(ROOT, `tests/programs/${puzzle}.cpp`),
      '-o',
      join(folder, puzzle),
    ]);
  await Promise.all(PUZZLES.map(compile));
});

afterAll(() => rmSync(folder, { recursive: true, force: true }));

/** The program's output, or `null` if it gave up. */
function run(puzzle, variant, input) {
  const { status, stdout } = spawnSync(join(folder, puzzle), [variant], { input, encoding: 'utf8' });
  expect([0, GAVE_UP]).toContain(status);
  return status === GAVE_UP ? null : stdout;
}

function fateOf(puzzle, variant) {
  for (const { group, input, output } of suites[puzzle]) {
    const printed = run(puzzle, variant, input);
    if (printed !== output) return `${printed === null ? 'slow' : 'wrong'} in ${group}`;
  }
  return 'passes';
}

/** A mistake in the textbook method has no output where that method has none. */
function wrongOutputs(puzzle, mistake) {
  const wrong = {};
  for (const { name, input, output } of suites[puzzle].filter(({ group }) => group !== 'hard')) {
    const printed = run(puzzle, mistake, input);
    expect(printed, `${mistake} on ${name}`).not.toBeNull();
    if (printed !== output) wrong[name] = printed;
  }
  return wrong;
}

describe.each(PUZZLES)('%s', (puzzle) => {
  const tests = suites[puzzle];

  test('testSuite gives the whole file, in the order of the groups, under unique names', () => {
    const text = tests.map(({ group, name, input }) => `=== ${group} ${name}\n${input}`).join('');
    expect(text).toBe(readFileSync(join(ROOT, `suites/${puzzle}.txt`), 'utf8'));
    const groups = tests.map(({ group }) => group).filter((group, index, all) => group !== all[index - 1]);
    expect(groups).toEqual(GROUPS.slice(0, puzzle === 'ships' ? 5 : 4));
    expect(new Set(tests.map(({ name }) => name)).size).toBe(tests.length);
    for (const { name } of tests) expect(name).toMatch(/^[a-z0-9-]+$/);
  });

  const fates = Object.entries(FATES[puzzle]).flatMap(([fate, all]) => all.map((variant) => [variant, fate]));
  test.each(fates)('"%s": %s', (variant, fate) => expect(fateOf(puzzle, variant)).toBe(fate));

  test('mistakes.json has what the classic mistakes print, and tells them apart', () => {
    const printed = Object.fromEntries(CLASSICS[puzzle].map((name) => [name, wrongOutputs(puzzle, name)]));
    const known = JSON.parse(readFileSync(MISTAKES, 'utf8'));
    if (process.env.TRIPTYCH_WRITE_MISTAKES) {
      known[puzzle] = printed;
      writeFileSync(MISTAKES, `${JSON.stringify(known, null, 2)}\n`);
    }
    expect(known[puzzle]).toEqual(printed);
    const distinct = new Set([{}, ...Object.values(printed)].map((outputs) => JSON.stringify(outputs)));
    expect(distinct.size).toBe(CLASSICS[puzzle].length + 1);
  });
});

test('each protocol is one bare line', () => {
  for (const { input } of suites.tictactoe) expect(input).toMatch(/^\S(.*\S)?\n$/);
});

test('each maze keeps the statement’s promises', () => {
  for (const { name, input } of suites.maze) {
    const size = Number.parseInt(input, 10);
    const wall = `#{${3 * size}}\n`;
    const row = `###(###|\\.{3}|BBB|[MO][1-3]{2}){${size - 2}}###\n`;
    expect(input, name).toMatch(new RegExp(`^${size}\n${wall}(${row}){${size - 2}}${wall}$`));
    expect(solvers.judge('maze', input).warnings, name).toEqual([]);
  }
});

test('each ships game gives its width first, and a fleet fits', () => {
  for (const { name, input } of suites.ships) {
    const games = input.split('\n\n');
    expect(games.pop(), name).toBe('0 0\n');
    for (const game of games) {
      const [width, height] = game.split(/\s/);
      expect(game, name).toMatch(new RegExp(`^${width} ${height}(\n[xo.]{${width}}){${height}}$`));
    }
    expect(solvers.judge('ships', input).verdicts, name).toMatch(/^[yn]+$/);
  }
});

test('testSuite words its outputs and refuses its arguments as judge does', () => {
  const { tests, ...rest } = solvers.testSuite('ships');
  expect(rest).toEqual({ ok: true, warnings: [] });
  expect(tests[0].output).toBe('Game #1\nbəli.\n\n');
  for (const [puzzle, options] of [['chess'], [undefined], [Symbol('maze')], ['maze', { lang: 'lv' }]]) {
    expect(solvers.testSuite(puzzle, options)).toEqual(solvers.judge(puzzle, '', options));
    expect(solvers.testSuite(puzzle, options).error.code).toBe('bad-argument');
  }
});

test('the suites are not in triptych.js', () => {
  expect(readFileSync(join(ROOT, 'dist/triptych.js'), 'utf8')).not.toContain('=== samples');
});
