import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { judge, loadSolvers } from 'triptych';
import { describe, expect, test } from 'vitest';
import { cases, PUZZLES, readCase } from '../cases';
import { writeMaze } from '../rules/maze.mjs';
import { readGames, rotated, writeGame } from '../rules/ships.mjs';
import { mazes, protocols, runs, shipBoards } from './arbitraries';

const solvers = await loadSolvers();
const sample = readCase('maze/sample.in');
const narrow = writeGame(['.'.repeat(15), '.'.repeat(15)]);

test.each(cases)('judges $stem', ({ puzzle, path, output, line }) => {
  const expected = line ? { ok: false, error: { line } } : { ok: true, output };
  expect(solvers.judge(puzzle, readFileSync(path), { lang: 'en' })).toMatchObject(expected);
});

test('the ships verdict is in Azerbaijani unless English is asked for', async () => {
  expect((await judge('ships', narrow)).output).toBe('Game #1\nbəli.\n\n');
  expect((await judge('ships', new TextEncoder().encode(narrow).buffer, { lang: 'en' })).output).toBe(
    'Game #1\nyes.\n\n',
  );
});

test('a refusal has a code, a place in characters and a cause', () => {
  expect(solvers.judge('ships', '4 2\nхх.😀\n....').error).toMatchObject({
    code: 'bad-cell',
    line: 2,
    column: 4,
    message: 'found "😀"; expected one of: x o .',
  });
});

test.each([
  ['judge', ['chess', ''], 'bad-argument'],
  ['judge', ['maze', 7], 'bad-argument'],
  ['judge', ['maze'], 'bad-argument'],
  ['judge', ['ships', narrow, { lang: 'lv' }], 'bad-argument'],
  ['judge', ['ships', narrow, null], 'bad-argument'],
  ['judge', ['ships', new Uint8Array(2 ** 24 + 1)], 'input-too-large'],
  ['generate', ['maze'], 'bad-argument'],
  ['generate', ['maze', { seed: 1.5 }], 'bad-argument'],
  ['generate', ['maze', { seed: 1, answer: 'yes' }], 'bad-argument'],
  ['generate', ['maze', { seed: 1, size: 26 }], 'size-out-of-range'],
  ['generate', ['ships', { seed: 1, size: 5 }], 'no-fleet-at-size'],
  ['shortestWalk', [sample, 'MOO'], 'bad-argument'],
  ['shortestWalk', [sample, 'MOO......'], 'not-a-winning-board'],
  ['shortestWalk', [sample, '.........'], 'not-a-winning-board'],
  ['walkMaze', [sample, 'W'], 'bad-move'],
  ['playGame', [{ first: 'X', squares: [4, 4] }], 'bad-move'],
  ['playGame', [{ first: 'X', squares: [9] }], 'bad-argument'],
  ['completeGame', ['XXOOTXTXO'], 'bad-argument'],
  ['completeGame', ['OXOXXTOXO', { first: 'X', squares: [1] }], 'bad-move'],
  ['explainShips', [narrow + narrow], 'one-game-expected'],
  ['playShips', [narrow, [{ row: 5, column: 0 }]], 'bad-move'],
  ['playShips', [narrow, [null]], 'bad-argument'],
  ['playShips', [narrow, [], { misses: 4 }], 'bad-argument'],
  ['playShips', [narrow, [], { bluff: 'yes' }], 'bad-argument'],
])('%s refuses a bad call (%#)', (operation, args, code) => {
  expect(solvers[operation](...args)).toMatchObject({ ok: false, error: { code } });
});

const MAZE_BOARD = solvers.winningBoards(sample).boards[0];

test.each([
  ['shortestWalk', [sample, MAZE_BOARD, 'EE'], 'options: '],
  ['shortestWalk', [sample, MAZE_BOARD, ['E', 'E']], 'options: '],
  ['shortestWalk', [sample, MAZE_BOARD, { before: 'EE' }], 'options: found "before"'],
  ['solveShips', [narrow, { task: 'fits' }], 'options: found "task"'],
  ['trace', ['ships', narrow, { method: 'first-hit', task: 'fits' }], 'options: found "task"'],
  ['generate', ['ships', { seed: 1, task: 'fits' }], 'options: found "task"'],
  ['judge', ['ships', narrow, { language: 'en' }], 'options: found "language"'],
  ['check', ['ships', narrow, '', { game: 1 }], 'options: found "game"'],
  ['testSuite', ['ships', { group: 'small' }], 'options: found "group"'],
  ['listLayouts', [narrow, { limit: 1 }], 'options: found "limit"'],
  ['playShips', [narrow, [], { miss: 2 }], 'options: found "miss"'],
  ['completeGame', ['OXOXXTOXO', ''], 'game: '],
  ['solveMaze', [sample, { task: 'reach' }], 'options: found "task"'],
  ['explainShips', [narrow, { game: 1 }], 'options: found "game"'],
])('%s refuses what it would ignore (%#)', (operation, args, start) => {
  const { error } = solvers[operation](...args);
  expect([error?.code, error?.message.slice(0, start.length)]).toEqual(['bad-argument', start]);
});

test('a call may be given to map, and an option may be undefined', () => {
  expect([sample, sample].map(solvers.solveMaze)).toMatchObject([{ count: 8 }, { count: 8 }]);
  expect(solvers.solveShips(narrow, { task: undefined }).verdict).toBe('yes');
});

test('check names the first wrong line and its game', () => {
  const check = (output) => solvers.check('ships', narrow + narrow, output, { lang: 'en' }).difference;
  expect(check('Game #1 \r\nbəli.\r\n\r\nGame #2\r\nyes.')).toBeNull();
  expect(check('Game #1\nyes.\n\nGame #2\nno.\n')).toEqual({
    line: 5,
    game: 1,
    expected: 'yes.',
    found: 'no.',
  });
  expect(check('Game #1\nyes.\n')).toEqual({ line: 4, game: 1, expected: 'Game #2', found: null });
});

test('a replay says who is to move, and whether a win has been missed', () => {
  const play = (first, ...squares) => solvers.playGame({ first, squares });
  expect(play('O')).toMatchObject({ next: 'O', masterly: true });
  expect(play('X', 0, 3, 1)).toMatchObject({ next: 'O', masterly: true });
  expect(play('X', 0, 3, 1, 4, 2)).toMatchObject({ next: null, masterly: true });
  expect(play('X', 0, 3, 1, 4, 8, 7)).toMatchObject({ next: 'X', masterly: false });
  expect(solvers.completeGame('OXOXXTOXO')).toMatchObject({ next: null, masterly: true });
  expect(solvers.completeGame('OXOXXTOXO', undefined, 'missed-win').masterly).toBe(false);
});

test('any bytes get an answer or a refusal', () => {
  fc.assert(
    fc.property(fc.constantFrom(...PUZZLES), fc.uint8Array(), (puzzle, bytes) => {
      const result = solvers.judge(puzzle, bytes);
      expect(result.ok ? result.warnings.length : result.error.line).toBeGreaterThan(0);
    }),
    runs(1000),
  );
});

describe('what must not change an answer', () => {
  test('rotating a ships board', () => {
    const facts = (rows) => [
      solvers.solveShips(writeGame(rows)).verdict,
      solvers.fewestMisses(writeGame(rows)).misses,
    ];
    fc.assert(
      fc.property(shipBoards('midgame', 'endgame', 'packed', 'hard', 'hunted'), (rows) => {
        expect(facts(rotated(rows))).toEqual(facts(rows));
      }),
      runs(500),
    );
  });

  test('mirroring a whole maze, papers and all', () => {
    const mirrorPaper = (cell) => (/[MO]/.test(cell) ? cell.slice(0, 2) + (4 - cell[2]) : cell);
    fc.assert(
      fc.property(mazes(25), (rows) => {
        const mirrored = rows.map((row) => row.toReversed().map(mirrorPaper));
        expect(solvers.solveMaze(writeMaze(mirrored)).count).toBe(
          solvers.winningBoards(writeMaze(rows)).boards.length,
        );
      }),
      runs(150),
    );
  });

  test('swapping X and O', () => {
    fc.assert(
      fc.property(protocols, (protocol) => {
        const swapped = protocol.replace(/[XO]/g, (symbol) => (symbol === 'X' ? 'O' : 'X'));
        expect(solvers.judge('tictactoe', swapped)).toEqual(solvers.judge('tictactoe', protocol));
      }),
      runs(1000),
    );
  });
});

describe('memory', () => {
  test('stays flat over 10,000 edits', async () => {
    const fresh = await loadSolvers();
    const games = readGames(readCase('ships/endgame.in')).map(writeGame);
    const edit = (index) => [
      fresh.judge('maze', sample),
      fresh.explainShips(games[index % 100]),
      fresh.judge('ships', '?'),
    ];
    for (let index = 0; index < 100; index++) edit(index);
    const warm = fresh.heapBytes();
    for (let index = 0; index < 10_000; index++) edit(index);
    expect(fresh.heapBytes()).toBe(warm);
  });

  test('stays within 32 MB on the largest file', async () => {
    const fresh = await loadSolvers();
    const file = writeGame(Array(12).fill('o'.repeat(12))).repeat(100_000);
    expect(fresh.judge('ships', file).verdicts).toHaveLength(100_000);
    expect(fresh.heapBytes()).toBeLessThanOrEqual(32 * 2 ** 20);
  });
});
