import fc from 'fast-check';
import { loadSolvers } from 'triptych';
import { expect, test } from 'vitest';
import { readCase } from '../cases';
import {
  canWin,
  fleetFits,
  layoutsOf,
  placementsOn,
  readGames,
  squareOf,
  squaresWhere,
  writeGame,
} from '../rules/ships.mjs';
import { runs, shipBoards } from './arbitraries';

const solvers = await loadSolvers();
const gamesOf = (...files) => files.flatMap((file) => readGames(readCase(`ships/${file}.in`)));
const untouched = (width, height) => Array(height).fill('.'.repeat(width));
const names = (layouts) => layouts.map(String).sort();

const checks = {
  yes(rows, layouts, { shots }) {
    expect(names(layouts)).toEqual(names(layoutsOf(rows, 29)));
    let left = layouts;
    for (const shot of shots) {
      expect(rows[shot.row][shot.column]).toBe('.');
      expect(left.filter((layout) => !layout.includes(squareOf(shot)))).toEqual(
        shot.ifMiss === undefined ? [] : [layouts[shot.ifMiss]],
      );
      left = left.filter((layout) => layout.includes(squareOf(shot)));
    }
    expect(left).toEqual([[...squaresWhere(rows, /x/), ...shots.map(squareOf)].sort((a, b) => a - b)]);
  },
  no(_rows, layouts, { disputed }) {
    expect(canWin(layouts, 1)).toBe(false);
    for (const dropped of layouts)
      expect(
        canWin(
          layouts.filter((layout) => layout !== dropped),
          1,
        ),
      ).toBe(true);
    const differing = [...new Set(layouts.flat())].filter(
      (square) => !layouts.every((layout) => layout.includes(square)),
    );
    expect(new Set(disputed.map(squareOf))).toEqual(new Set(differing));
    for (const square of disputed) {
      expect(square.ifMiss.map((index) => layouts[index])).toEqual(
        layouts.filter((layout) => !layout.includes(squareOf(square))),
      );
      expect(square.ifMiss.length).toBeGreaterThan(1);
    }
  },
  impossible(rows, _layouts, { reason: { kind, ship, squares } }) {
    const placements = placementsOn(rows);
    const room = new Set(placements.flatMap((placement) => placement.squares));
    const holds = {
      'too-many-hits': () => squaresWhere(rows, /x/).length > 28,
      'too-little-room': () => room.size <= squares.length && squares.length < 28,
      'ship-fits-nowhere': () => placements.every((placement) => placement.ship !== ship),
      'hit-uncoverable': () =>
        squares.length > 0 &&
        squares.every((hit) => rows[hit.row][hit.column] === 'x' && !room.has(squareOf(hit))),
      'no-arrangement': () => layoutsOf(rows, 0).length === 0,
    };
    expect(holds[kind](), kind).toBe(true);
  },
};

function checkProof(rows) {
  const explanation = solvers.explainShips(writeGame(rows));
  expect(explanation.layouts.filter((fleet) => !fleetFits(fleet, rows))).toEqual([]);
  const layouts = explanation.layouts.map((fleet) => squaresWhere(fleet, /[^.]/));
  expect(new Set(names(layouts)).size).toBe(layouts.length);
  checks[explanation.verdict](rows, layouts, explanation);
  return explanation.reason?.kind ?? explanation.verdict;
}

test('the proofs of the reference boards hold', () => {
  const boards = [...gamesOf('opening', 'midgame', 'long-plans'), untouched(15, 2), untouched(16, 16)];
  expect(new Set(boards.map(checkProof))).toEqual(new Set(['yes', 'no']));
});

test('the proofs of scribbled boards hold, with every kind of obstacle', () => {
  const boards = [
    ...fc.sample(shipBoards('endgame', 'packed'), runs(300)),
    untouched(5, 5),
    Array(6).fill('xxxxx'),
    Array(8).fill('.o.o.o.o'),
  ];
  expect(new Set(boards.map(checkProof)).size).toBe(7);
});

test('the shading counts every layout, or none past 10,000', () => {
  for (const rows of gamesOf('endgame')) {
    const layouts = layoutsOf(rows, 300);
    if (layouts.length > 300) continue;
    const covering = squaresWhere(rows, /./).map(
      (square) => layouts.filter((layout) => layout.includes(square)).length,
    );
    expect(solvers.countLayouts(writeGame(rows))).toMatchObject({ count: layouts.length, covering });
  }
  expect(solvers.countLayouts(writeGame(untouched(8, 8)))).toMatchObject({
    count: null,
    covering: null,
    limit: 10_000,
  });
});

test('fewestMisses gives the reference values', () => {
  for (const file of ['opening', 'midgame', 'endgame', 'packed', 'long-plans']) {
    const expected = readCase(`ships/${file}.facts`)
      .trim()
      .split('\n')
      .map((line) => line.split(' ')[2]);
    expect(gamesOf(file).map((rows) => `${solvers.fewestMisses(writeGame(rows)).misses ?? '4+'}`)).toEqual(
      expected,
    );
  }
  expect(solvers.fewestMisses(writeGame(untouched(7, 4))).misses).toBeNull();
});

function playOut(rows, misses, aim) {
  const shots = [];
  for (;;) {
    const match = solvers.playShips(writeGame(rows), shots, { misses });
    if (match.status !== 'playing') return match.status;
    const free = squaresWhere(rows, /\./).filter(
      (square) => !shots.some((shot) => squareOf(shot) === square),
    );
    const square = aim(match, free, shots);
    shots.push({ row: square >> 4, column: square & 15 });
  }
}

test('the hints always win with enough misses', () => {
  for (const rows of gamesOf('endgame', 'long-plans')) {
    const { misses } = solvers.fewestMisses(writeGame(rows));
    if (misses !== null) expect(playOut(rows, misses, ({ hint }) => squareOf(hint))).toBe('won');
  }
});

test('the opponent is honest, and leaves a lost position whenever it can', () => {
  let craftyHits = 0;
  for (const rows of gamesOf('endgame', 'packed')) {
    const all = layoutsOf(rows, 14);
    if (all.length > 14) continue;
    const outcome = playOut(rows, 1, ({ hits, missesLeft, hint }, free, shots) => {
      const left = all.filter((layout) =>
        shots.every((shot, index) => layout.includes(squareOf(shot)) === hits[index]),
      );
      expect([left.length > 0, hint !== null]).toEqual([true, canWin(left, missesLeft)]);
      // A greedy player: the likeliest square that is still in doubt, if there is one.
      const odds = (square) => left.filter((layout) => layout.includes(square)).length;
      const [square] = free.toSorted(
        (a, b) => (odds(b) % left.length) - (odds(a) % left.length) || odds(b) - odds(a),
      );
      const [ifHit, ifMiss] = [true, false].map((hit) =>
        left.filter((layout) => layout.includes(square) === hit),
      );
      const hurts = [ifMiss.length > 0 && !canWin(ifMiss, missesLeft - 1), !canWin(ifHit, missesLeft)];
      const answer = solvers
        .playShips(writeGame(rows), [...shots, { row: square >> 4, column: square & 15 }])
        .hits.at(-1);
      expect(hurts[Number(answer)]).toBe(hurts[0] || hurts[1]);
      if (ifMiss.length > 0 && !hurts[0] && hurts[1]) craftyHits++;
      return square;
    });
    expect(outcome).toBe(canWin(all, 1) ? 'won' : 'lost');
  }
  expect(craftyHits).toBeGreaterThan(0);
});

test('nothing wins on a board with countless layouts', () => {
  expect(playOut(untouched(16, 16), 3, (_match, free) => free[free.length >> 1])).toBe('lost');
});

test('listLayouts and checkLayouts agree with the proof', () => {
  for (const game of gamesOf('endgame').slice(0, 40).map(writeGame)) {
    const { verdict, layouts } = solvers.explainShips(game);
    const count = solvers.countLayouts(game).count ?? 10_001;
    const listed = solvers.listLayouts(game, { most: 3 });
    expect([listed.layouts.length, listed.complete]).toEqual([Math.min(3, count), count <= 3]);
    const spoiled = layouts[0].map((row) => row.replace(/[IOT]/, '.'));
    const checked = solvers.checkLayouts(game, [spoiled, ...layouts, layouts[0], []]);
    expect(checked).toMatchObject({ layouts, winnable: verdict === 'yes' });
    expect(solvers.checkLayouts(game, layouts.slice(1)).winnable).toBe(true);
  }
});

test('the blunder is the shot after which there is no more hint', () => {
  const seen = new Set();
  for (const rows of gamesOf('endgame').slice(0, 40)) {
    const unknown = rows.flatMap((letters, row) =>
      [...letters].flatMap((letter, column) => (letter === '.' ? [{ row, column }] : [])),
    );
    const matches = [solvers.playShips(writeGame(rows), [])];
    while (matches.at(-1).status === 'playing')
      matches.push(solvers.playShips(writeGame(rows), unknown.slice(0, matches.length)));
    const hopeless = matches.findIndex(({ hint, status }) => !hint && status !== 'won');
    expect(matches.at(-1).blunder).toBe(hopeless > 0 ? hopeless - 1 : null);
    seen.add(Math.sign(hopeless));
  }
  expect(seen.size).toBe(3);
});

test('where no fleet fits, the opponent refuses to play, or bluffs that every shot misses', () => {
  const game = writeGame(['x...', '....']);
  const shots = [0, 1, 2].map((column) => ({ row: 1, column }));
  const bluffed = (count) => solvers.playShips(game, shots.slice(0, count), { bluff: true });
  expect(solvers.playShips(game, []).error.code).toBe('no-fleet');
  expect(bluffed(1)).toMatchObject({ status: 'playing', hits: [false], missesLeft: 0, squaresLeft: 27 });
  expect(bluffed(2)).toMatchObject({ status: 'lost', hits: [false, false], hint: null, blunder: null });
  expect(bluffed(3).error.code).toBe('bad-move');
  expect(solvers.playShips(writeGame(Array(6).fill('xxxxx.')), [], { bluff: true }).squaresLeft).toBe(0);
});
