// What tic-tac-toe's Play says on the way to a position.
import { expect, test } from 'vitest';
import { en } from '../../web/locales/en';
import { Moves } from '../../web/panel/state/moves';
import { boardOf, EMPTY } from '../../web/tictactoe/format';
import { play } from '../../web/tictactoe/play';
import { call } from '../wasm/engine';

const SAMPLE = 'OXOXXTOXO';

/** Play, with queries that are answered at once. */
function playing(protocol, secret = false) {
  const answer = call('explainProtocol', protocol);
  const navigation = { notes: {} };
  const moves = new Moves({}, { get: () => '' });
  const context = {
    words: en,
    text: protocol,
    grid: boardOf(answer.cells, EMPTY),
    queries: { get: call },
    answer,
    navigation,
    moves,
    secret,
  };
  const at = (choice, hint?) => {
    navigation.notes = { hint };
    return play({ ...context, choice }).caption;
  };
  return { answer, moves, at, hintAt: (choice) => at(choice, choice) };
}

test('hints lead to each game once, and then say that all are found', () => {
  const { answer, moves, at, hintAt } = playing(SAMPLE);
  for (let game = 1; game <= answer.masterly; game++) {
    let choice = '';
    for (let move = 0; move < 8; move++) {
      const [, symbol, row, column] = /Play (.) on row (.), column (.)/.exec(hintAt(choice));
      choice = `${choice || symbol}${3 * (row - 1) + (column - 1)}`;
    }
    moves.restore([...moves.found, choice]);
    expect(at(choice).includes('found them all')).toBe(game === answer.masterly);
    expect(new Set(moves.found).size).toBe(game);
  }
  expect(hintAt('')).toBe('You have found them all!');
});

test('a hint turns back where every game ahead is found', () => {
  const { moves, hintAt } = playing(SAMPLE);
  const [{ first, squares }] = call('masterlyGames', SAMPLE).games;
  const game = `${first}${squares.join('')}`;
  moves.restore([game]);
  expect(hintAt(game.slice(0, -1))).toContain('found every masterly game that goes on from here');
});

test.each([
  [SAMPLE, 'O', 'X1', 'X wins with the last move, and both have the same number of marks. So O must start.'],
  ['XXXOOTTTT', 'X', 'O3', 'X has one mark more in this position, so X must start.'],
])('%s says that %s starts, and why', (protocol, starter, wrong, reason) => {
  const { at, hintAt } = playing(protocol);
  expect(at('')).toContain(`${starter} starts.`);
  expect(at(wrong)).toContain(reason);
  expect(hintAt(wrong)).toContain(reason);
});

test('a dead end says why', () => {
  const { at, hintAt } = playing(SAMPLE);
  expect(at('O012467')).toContain('The game is over too soon');
  expect(hintAt('O01246')).toMatch(/has a missed win.*Move 6: X.*row 3, column 2 would have won/);
});

test('an exercise names no starter, but says what stops an order', () => {
  const { at } = playing('XXXOOTTTT', true);
  expect(`${at('')} ${at('O3')}`).not.toMatch(/start/i);
  expect(at('O3041')).toContain('O is to move, but no O is left to press.');
});

test.each(['XXOOTXTXO', 'XXXTTTOOO', 'XOXOXOXOX'])('%s has no goal, and Play says so', (protocol) => {
  expect(playing(protocol).at('')).toMatch(/nothing to reach.*free play/s);
});
