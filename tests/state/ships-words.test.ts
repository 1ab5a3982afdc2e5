// What the ships views say.
import { expect, test } from 'vitest';
import { en } from '../../web/locales/en';
import { Moves } from '../../web/panel/state/moves';
import { EXAMPLES } from '../../web/ships/examples';
import { textsIn } from '../../web/ships/locales/index';
import { ships } from '../../web/ships/puzzle';
import { writeGame } from '../rules/ships.mjs';
import { call } from '../wasm/engine';

const gameOf = (rows) => writeGame(rows.split('/'));

/** A view, with queries that are answered at once. */
function viewOf(view, text, choice = '', notes = {}) {
  const answer = call('solveShips', text);
  const [grid, moves] = [ships.boardIn(answer), new Moves({}, { get: () => '' })];
  const context = { words: en, text, grid, answer, choice, moves, queries: { get: call } };
  return ships.views[view]({ ...context, navigation: { notes } });
}

const hintAt = (text, choice) => viewOf('play', text, choice, { hint: choice }).caption;

test('a count of one is in the singular', () => {
  const colouring = viewOf('why', gameOf('x....../......./......./.......'));
  expect(colouring.at(2).caption).toContain('1 dark hit and 0 light');
  const { how, lostSquares } = textsIn(en);
  expect(how.verdicts.yes(1)).toContain('is 1 layout in');
  expect(how.tooManyHits(5, 1)).toContain('5 hits have no ship yet, and only 4 ship squares are left');
  expect(how.tooManyHits(1, 0)).toContain('1 hit has no ship yet, and no ship is left');
  expect(lostSquares(1)).not.toMatch(/squares/);
});

test('a case proof does not claim to start with the least choice', () => {
  const text = gameOf('......./o....../.oo...o/.....o./.o.....');
  const proof = viewOf('why', text);
  const places = call('judge', 'ships', text, { task: 'places' }).output.split(' ').map(Number);
  // Its first question is chosen for a short proof.
  expect(Math.min(...places)).toBeLessThan(29);
  expect(proof.at(1).caption).toContain('L has 29 places');
  expect(proof.at(0).caption).not.toMatch(/least|fewest/);
});

test('hits that no ship can cover are not told as one group', () => {
  const { caption } = viewOf('why', gameOf('xo....ox/o......o/......../......../o......./xo......'));
  expect(caption).toBe('No ship fits on the hit at row 1, column 1. The same is true of 2 more hits.');
});

test('where no shot can win, a hint says what to do', () => {
  expect(hintAt(EXAMPLES.twoMisses, '1')).toContain('Set “Misses” to 2.');
  expect(hintAt(EXAMPLES.plan, '0')).toContain('Set “Misses” to 1.');
  expect(hintAt(EXAMPLES.open, '3')).toContain('Try another board.');
  // Two layouts have water on row 1, column 7.
  expect(hintAt(EXAMPLES.narrow, '106')).toMatch(/^Shot 1, at row 1, column 7, .* Take it back\.$/);
});
