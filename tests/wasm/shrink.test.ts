import { expect, test } from 'vitest';
import { call, engine } from './engine';
import { PROBLEMS, shrunk } from './problems';

test.each(PROBLEMS)(
  '$puzzle $task shrinks only to inputs that a test could be',
  ({ puzzle, task, tests }) => {
    let tries = 0;
    shrunk(puzzle, task, tests[0].input, (input) => {
      expect(call('answer', puzzle, input, { task }).input).toBe(input);
      return ++tries % 3 === 0;
    });
    expect(tries).toBeGreaterThan(0);
  },
);

test('it ends where no simpler input fails', () => {
  expect(shrunk('tictactoe', undefined, 'OXOXXTOXO\n', (input) => input[4] === 'X')).toBe('TTTTXTTTT\n');
  const { tests } = PROBLEMS.find(({ puzzle }) => puzzle === 'maze');
  const small = shrunk('maze', undefined, tests[0].input, (input) => input.includes('M13'));
  expect(small.replace(/[#\n]/g, '')).toMatch(/^4(BBBM13|M13BBB)$/);
});

test('it drops games, cuts the grid, and keeps the order of the size line', () => {
  const blank = `2 16\n${'.'.repeat(16)}\n${'.'.repeat(16)}\n\n`;
  expect(shrunk('ships', undefined, `${blank}${blank}0 0\n`, () => true, true)).toMatch(
    /^2 15\n([xo]{15}\n){2}\n0 0\n$/,
  );
});

test('a step can be left unfinished', () => {
  // Nothing can be cut from this grid, and each cut takes a search to rule out.
  const failed = `15 2\n${'...............\n'.repeat(2)}`;
  const job = engine.start('shrink', ['ships', undefined, failed, false, '']);
  expect(job.advance(0)).toBeUndefined();
  job.dispose();
});
