import { loadSolvers } from 'triptych';
import { expect, test } from 'vitest';
import {
  allProtocols,
  countGames,
  hasWon,
  isOver,
  other,
  replay,
  squaresOf,
  winningSquares,
} from '../rules/tictactoe.mjs';

const solvers = await loadSolvers();
const explained = allProtocols().map((protocol) => ({ protocol, ...solvers.explainProtocol(protocol) }));
const withVerdict = (wanted) => explained.filter(({ verdict }) => verdict === wanted);
const gameOf = (moves) => ({ first: moves[0].symbol, squares: moves.map(({ square }) => square) });

test('every masterly game of every finished protocol replays by the rules', () => {
  let listed = 0;
  for (const { protocol, masterly, total } of withVerdict('finished')) {
    const { games } = solvers.masterlyGames(protocol);
    const names = games.map(({ first, squares }) => `${'XO'.indexOf(first)}${squares.join('')}`);
    expect(names).toEqual([...new Set(names)].sort());
    expect(games.map(replay).filter((game) => game.board === protocol && game.masterly)).toHaveLength(
      masterly,
    );
    expect(total).toBeGreaterThanOrEqual(masterly);
    listed += games.length;
  }
  expect([withVerdict('finished').length, listed]).toEqual([1916, 111_296]);
});

test('the tree adds up at every move, and a missed win is shown wherever one exists', () => {
  for (const { protocol, masterly, total } of withVerdict('finished')) {
    for (const prefer of ['masterly', 'missed-win']) {
      const { moves } = solvers.completeGame(protocol, undefined, prefer);
      const played = replay(gameOf(moves));
      expect([played.board, played.missed]).toEqual([protocol, moves.map(({ missedWins }) => missedWins)]);
      expect(played.masterly).toBe(prefer === 'masterly' ? masterly > 0 : masterly === total);

      let parent = { masterly, total };
      for (const { branches, square, symbol } of moves) {
        const sum = (field) => branches.reduce((all, branch) => all + branch[field], 0);
        expect([sum('masterly'), sum('total')]).toEqual([parent.masterly, parent.total]);
        parent = branches.find((branch) => branch.square === square && branch.symbol === symbol);
      }
      expect(parent.total).toBe(1);
      expect(solvers.playGame(gameOf(moves)).moves.map(({ missedWins }) => missedWins)).toEqual(
        played.missed,
      );
    }
  }
});

test('every reason for an invalid protocol is true of it', () => {
  const marks = (protocol, symbol) => squaresOf(protocol, symbol).length;
  const holds = {
    'too-many': (protocol, symbol) => marks(protocol, symbol) > marks(protocol, other(symbol)) + 1,
    'two-winners': (protocol) => hasWon(protocol, 'X') && hasWon(protocol, 'O'),
    'move-after-win': (protocol, symbol) =>
      hasWon(protocol, symbol) && marks(protocol, symbol) < marks(protocol, other(symbol)),
  };
  const invalid = withVerdict('invalid');
  expect(invalid).toHaveLength(19_683 - 8533);
  expect(
    invalid.filter(
      ({ protocol, reason }) => !holds[reason.kind](protocol, reason.symbol) || reason.squares.length < 2,
    ),
  ).toEqual([]);
});

test('an unfinished protocol names who can be on move, and their wins', () => {
  for (const { protocol, movers } of withVerdict('unfinished')) {
    const played = 9 - squaresOf(protocol, 'T').length;
    const expected = [...'XO']
      .filter((mover) => countGames(protocol, played % 2 ? other(mover) : mover).total > 0)
      .map((symbol) => ({ symbol, wins: winningSquares(protocol, symbol) }));
    expect([isOver(protocol), movers]).toEqual([false, expected]);
  }
});

test('a malformed protocol is marked and corrected, and has no games', () => {
  expect(solvers.explainProtocol('0XOXXToXO').reason).toEqual({
    kind: 'foreign-character',
    squares: [0, 6],
    corrected: 'OXOXXTOXO',
  });
  expect(solvers.explainProtocol('XOX').reason).toMatchObject({
    kind: 'wrong-length',
    corrected: 'XOXTTTTTT',
  });
  expect(solvers.masterlyGames('oxoxxtoxo').games).toEqual([]);
});
