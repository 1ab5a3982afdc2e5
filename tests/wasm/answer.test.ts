// What a program is given when the student types an input of their own.
import { expect, test } from 'vitest';
import { readCase } from '../cases';
import { call } from './engine';
import { PROBLEMS } from './problems';

const ROWS = '...............\n'.repeat(2);
const NARROW = `15 2\n${ROWS}\n0 0\n`;
const NO_FLEET = '2 2\n..\n..\n\n0 0\n';

test.each(PROBLEMS)(
  'each test of $puzzle $task keeps its promises and is clean',
  ({ puzzle, task, tests }) => {
    for (const { input } of tests)
      expect(call('answer', puzzle, input, { task })).toEqual({
        ...call('judge', puzzle, input, { task }),
        input,
      });
  },
);

test.each([
  ['ships', undefined, NO_FLEET, 'fleet-expected'],
  ['ships', undefined, `15 2\n${ROWS}${NO_FLEET}`, 'fleet-expected'],
  ['ships', undefined, '0 0\n', 'empty-input'],
  ['ships', 'hidden', NO_FLEET, 'fleet-expected'],
  ['ships', 'layouts', '..........\n'.repeat(3), 'too-many-layouts'],
])(
  '%s %s refuses what its statement rules out, though judge answers it (%#)',
  (puzzle, task, input, code) => {
    expect(call('answer', puzzle, input, { task }).error.code).toBe(code);
    expect(call('judge', puzzle, input, { task }).ok).toBe(true);
  },
);

test.each(['places', 'fits', 'layouts'])('ships %s promises no fleet', (task) => {
  expect(call('answer', 'ships', NO_FLEET, { task }).input).toBe(NO_FLEET);
});

test.each([undefined, 'hidden', 'places', 'fits', 'layouts'])('ships %s gets a clean grid', (task) => {
  const csv = `${[...'.'.repeat(15)].join()}\r\n`.repeat(2);
  for (const typed of [ROWS, csv, `Week one\n2 15\n${ROWS}`])
    expect(call('answer', 'ships', typed, { task }).input).toBe(NARROW);
});

test('the size line is in the order that was asked for, and the warnings are about what was typed', () => {
  expect(call('answer', 'ships', ROWS, { lang: 'en' }, true)).toMatchObject({
    input: NARROW.replace('15 2', '2 15'),
    output: 'Game #1\nyes.\n\n',
    warnings: [{ code: 'no-size-line' }],
  });
});

test.each([undefined, 'reach'])('maze %s gets a clean maze', (task) => {
  const maze = readCase('maze/sample.in');
  const typed = maze.slice(2).toLowerCase().replace(/.../g, '$& ');
  expect(call('answer', 'maze', typed, { task }).input).toBe(maze);
});

test('a protocol is cleaned only if it is well formed', () => {
  for (const task of [undefined, 'count', 'games'])
    expect(call('answer', 'tictactoe', '\n OXOXXTOXO \r\nmore', { task }).input).toBe('OXOXXTOXO\n');
  for (const typed of ['oxoxxtoxo\n', '1 2\n'])
    expect(call('answer', 'tictactoe', typed, undefined, true).input).toBe(typed);
});
