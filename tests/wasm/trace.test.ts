// The trace calls themselves. methods.test.ts holds their steps to the Python programs.

import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { binary } from '#wasm/binary.js';
import { calls } from '../../web/calls';
import { EXAMPLES as SEAS } from '../../web/ships/examples';
import { Engine } from '../../web/solver/engine';
import { facts } from '../../web/solver/facts';
import { cases, PUZZLES, ROOT, readCase } from '../cases';
import { explore, isWon, readMaze, writeMaze } from '../rules/maze.mjs';
import { readGames, writeGame } from '../rules/ships.mjs';
import { wholeTrace } from './all-steps';
import { mazes, protocols, runs, shipBoards } from './arbitraries';
import { call, engine } from './engine';

const methodsOf = (puzzle) => Object.keys(facts.puzzles[puzzle].methods);
const sample = readCase('maze/sample.in');
const open = readCase('maze/open-1.in');
const fleet = call('generate', 'ships', { seed: 1, answer: 'yes' }).input;
const SMALL = { tictactoe: 'OXOXXTOXO', maze: sample, ships: fleet };
/** The hit in the corner cannot be covered, which `in-order` finds out only with its last ship. */
const hopeless = writeGame(['xo'.padEnd(16, '.'), 'o'.padEnd(16, '.'), ...Array(14).fill('.'.repeat(16))]);

describe('every method but cells answers as the judge does', () => {
  function expectAnswer(puzzle, input, method) {
    const { output, warnings } = call('judge', puzzle, input);
    expect(call('trace', puzzle, input, { method, count: 0 })).toMatchObject({ output, warnings });
  }

  test.each(methodsOf('tictactoe'))('%s', (method) => {
    fc.assert(
      fc.property(protocols, (protocol) => expectAnswer('tictactoe', protocol, method)),
      runs(1000),
    );
  });

  test.each(['states', 'regions'])('%s', (method) => {
    fc.assert(
      fc.property(mazes(8), (maze) => expectAnswer('maze', writeMaze(maze), method)),
      runs(150),
    );
  });

  test('regions, on the largest mazes', () => {
    for (const { puzzle, stem, output } of cases) {
      if (puzzle === 'maze' && output && !stem.includes('typed')) {
        expect(call('trace', puzzle, readCase(`${stem}.in`), { method: 'regions' }).output).toBe(output);
      }
    }
  });

  test.each(methodsOf('ships'))('%s', (method) => {
    const games = fc.sample(shipBoards('endgame', 'packed'), runs(100)).map(writeGame);
    const quick = games.filter((game) => call('traceStart', 'ships', game, { method }).finished);
    expect(quick.length).toBeGreaterThan(20);
    for (const game of quick) expectAnswer('ships', game, method);
  });
});

test('a ships file sums its games', () => {
  const games = readGames(readCase('ships/endgame.in')).slice(0, 5).map(writeGame);
  const trace = (input) => call('trace', 'ships', input, { method: 'fewest-options', lang: 'en' });
  expect(trace(games.join('\n'))).toMatchObject({
    output: call('judge', 'ships', games.join('\n'), { lang: 'en' }).output,
    work: games.reduce((sum, game) => sum + trace(game).work, 0),
  });
});

test('states counts every (cell, board), and six million fit in 64 MB', async () => {
  const fresh = await Engine.create(calls, binary);
  const trace = (maze) => fresh.run('trace', ['maze', maze, { method: 'states' }]);
  expect(trace(sample)).toMatchObject({ output: '8\n', work: 353 });
  expect(trace(open)).toMatchObject({ output: '6996\n', work: 6_175_635 });
  expect(fresh.heapBytes()).toBeLessThan(64 * 2 ** 20);
});

test('cells blames the first step that loses a board', () => {
  const keyOf = ({ board, cell }) => `${cell.row},${cell.column},${board}`;
  let wrong = 0;
  for (const maze of [readMaze(sample), ...fc.sample(mazes(6), runs(150))]) {
    const { steps } = wholeTrace('maze', writeMaze(maze), 'cells');
    const had = new Set(steps.filter(({ kind }) => kind === 'take').map(keyOf));
    const found = new Set(
      steps.filter((step) => step.kind === 'take' && isWon(step.board)).map((step) => step.board),
    );
    const missedFrom = (start) =>
      [...explore(maze, start).distances.keys()].filter((board) => !found.has(board));
    const lostAt = ({ cell, board }) => missedFrom({ ...cell, board });
    const blamed = steps.filter(({ loses }) => loses);
    if (missedFrom(undefined).length === 0) {
      expect(blamed).toEqual([]);
      continue;
    }
    wrong++;
    const first = steps.find((step) => step.kind === 'seen' && !had.has(keyOf(step)) && lostAt(step).length);
    expect(blamed).toHaveLength(1);
    expect(blamed[0]).toBe(first);
    expect(lostAt(first)).toContain(first.loses);
  }
  expect(wrong).toBeGreaterThan(10);
});

test('a flood names the unwritten papers beside its region', () => {
  const maze = readMaze(sample);
  const { steps } = wholeTrace('maze', sample, 'regions');
  for (const [index, { kind, rows, papers }] of steps.entries()) {
    if (kind !== 'flood') continue;
    const inside = (row, column) => (rows[row] >> column) & 1;
    const beside = maze.flatMap((cells, row) =>
      cells
        .map((_, column) => ({ row, column }))
        .filter(({ column }) => cells[column] !== '###' && !inside(row, column))
        .filter(({ column }) => [-1, 1].some((by) => inside(row + by, column) || inside(row, column + by))),
    );
    expect(papers).toEqual(beside);
    const { filled, boards, examples } = steps[index - 1];
    expect(new Set(examples).size).toBe(Math.min(boards, 6));
    for (const board of examples)
      expect([...board.matchAll(/[MO]/g)].map((mark) => mark.index)).toEqual(filled);
  }
});

test('a move is skipped just when it misses a win', () => {
  const { steps } = wholeTrace('tictactoe', 'OXOXXTOXO', 'positions');
  const moves = steps.filter(({ kind }) => kind === 'play' || kind === 'skip');
  expect(moves.some(({ kind }) => kind === 'skip')).toBe(true);
  for (const { first, squares, square = [], wins = [] } of moves)
    expect(wins).toEqual(
      call('playGame', { first, squares: squares.concat(square) }).moves.at(-1).missedWins,
    );
});

test('what the look-ups save is the difference between the two methods', () => {
  const [games, positions] = ['games', 'positions'].map((method) =>
    wholeTrace('tictactoe', 'XOXOXXOXO', method),
  );
  const saved = positions.steps.reduce((sum, { saves = 0 }) => sum + saves, 0);
  expect(games.work - positions.work).toBe(saved);
});

test('the maze’s methods count the same thing, so a flood for each set is never more work', () => {
  for (const maze of [sample, ...fc.sample(mazes(7), runs(100)).map(writeMaze)]) {
    const [states, regions] = ['states', 'regions'].map((method) => wholeTrace('maze', maze, method));
    const flooded = regions.steps.flatMap(({ rows = [] }) => rows).map((row) => row.toString(2));
    expect(regions.work).toBe(flooded.join('').replaceAll('0', '').length);
    expect(regions.work).toBeLessThanOrEqual(states.work);
  }
});

describe.each(PUZZLES.flatMap((puzzle) => methodsOf(puzzle).map((method) => [puzzle, method])))(
  '%s, %s',
  (puzzle, method) => {
    const trace = (options) => call('trace', puzzle, SMALL[puzzle], { method, lang: 'en', ...options });

    test('any page is that part of the whole', () => {
      const whole = trace({ count: 10_000 });
      const { stepCount, work } = whole;
      expect(trace({}).steps).toEqual(whole.steps.slice(0, 100));
      for (const [from, count] of [
        [0, 0],
        [1, 1],
        [17, 30],
      ]) {
        expect(trace({ from, count })).toEqual({ ...whole, steps: whole.steps.slice(from, from + count) });
      }
      expect(trace({ from: stepCount - 1 }).steps).toEqual([{ kind: 'answer', work }]);
      expect(trace({ from: stepCount }).steps).toEqual([]);
      expect(trace({ from: 2 ** 31 - 1, count: 10_000 }).steps).toEqual([]);
    });
  },
);

test('a method stopped at its cap gives no answer', () => {
  const { cap } = facts.puzzles.ships.methods['in-order'];
  const trace = (options) => call('trace', 'ships', hopeless, { method: 'in-order', ...options });
  expect(trace({})).toMatchObject({ ok: true, output: null, work: null, stepCount: null });
  // A piece takes three steps, or a few more: place, what that leads to, and back.
  const last = trace({ from: 3 * cap - 100, count: 1000 }).steps.at(-1);
  expect(last).toMatchObject({ work: cap });
  expect(last.kind).not.toBe('answer');
  expect(trace({ method: 'first-hit' })).toMatchObject({ work: 0, output: 'Game #1\nxeyr.\n\n' });
});

test.each([
  ['maze', open, 'states'],
  ['ships', hopeless, 'in-order'],
])('a long %s trace comes in slices, with progress', (puzzle, input, method) => {
  const job = engine.start('trace', [puzzle, input, { method }]);
  const shares = [];
  while (!job.advance(0)) shares.push(job.progress());
  job.dispose();
  expect(shares.length).toBeGreaterThan(1000);
  expect(shares.every((share, index) => share >= (shares[index - 1] ?? 0) && share <= 1)).toBe(true);
  expect(shares.at(-1)).toBeGreaterThan(0.5);
});

test.each([
  ['maze', open, 'states'],
  ['ships', hopeless, 'in-order'],
])('traceStart gives up on a long %s run, but has its steps', (puzzle, input, method) => {
  const { steps } = call('trace', puzzle, input, { method, count: 4000 });
  expect(call('traceStart', puzzle, input, { method, count: 4000 })).toMatchObject({
    finished: false,
    output: null,
    work: null,
    stepCount: null,
    steps,
  });
});

test('traceStart finishes a short run', () => {
  const args = ['maze', sample, { method: 'states', count: 5 }];
  expect(call('traceStart', ...args)).toEqual({ ...call('trace', ...args), finished: true });
});

test.each([
  ['puzzle', 'chess', { method: 'states' }],
  ['method', 'maze', undefined],
  ['method', 'maze', { method: 'games' }],
  ['options', 'maze', 'states'],
  ['from', 'maze', { method: 'states', from: -1 }],
  ['count', 'maze', { method: 'states', count: 10_001 }],
  ['count', 'maze', { method: 'states', count: 1.5 }],
  ['lang', 'maze', { method: 'states', lang: 'lv' }],
])('a bad %s is refused', (name, puzzle, options) => {
  const { error } = call('trace', puzzle, sample, options);
  expect([error.code, error.message.split(':')[0]]).toEqual(['bad-argument', name]);
});

test.each(PUZZLES)('bad %s input is refused as by the judge', (puzzle) => {
  const input = puzzle === 'ships' ? `${hopeless}\n2 2\n.?\n..\n` : '';
  const refusal = call('judge', puzzle, input);
  expect(refusal.ok).toBe(false);
  expect(call('trace', puzzle, input, { method: methodsOf(puzzle)[0] })).toEqual(refusal);
});

test.each([
  ['tictactoe', ['OXOXXTOXO', 'XOXOXXOXO']],
  ['maze', [readCase('maze/sample.in'), readCase('maze/open-1.in')]],
  ['ships', [SEAS.methods]],
])('docs/%s.md gives each method’s work as the page does', (puzzle, inputs) => {
  const rows = readFileSync(`${ROOT}/docs/${puzzle}.md`, 'utf8').match(/^\| `[\w-]+`: \[Python.*/gm);
  for (const row of rows) {
    const method = row.split('`')[1];
    const figures = row.match(/(?<=\| )[\d,]*\d/g).map((figure) => Number(figure.replaceAll(',', '')));
    expect(figures).toEqual(inputs.map((input) => call('trace', puzzle, input, { method, count: 0 }).work));
  }
});
