// The subcommands and flags of version 0.1.0. More may be added, but none may go.
import { expect, test } from 'vitest';
import { triptych } from './command';

const REQUEST = ['--seed', '--size', '--difficulty', '--answer'];

test.each([
  ['', ['--version', 'tictactoe', 'maze', 'ships', 'generate', 'stress']],
  ['tictactoe', ['FILE', '-o', '--output']],
  ['maze', ['FILE', '-o', '--output']],
  ['ships', ['FILE', '-o', '--output', '--lang']],
  ['generate', ['PUZZLE', ...REQUEST, '--mix', '-o', '--output', '--count', '--lang']],
  ['stress', ['PUZZLE', 'COMMAND', ...REQUEST, '--runs', '--time-limit', '--files']],
])('triptych %s --help lists its options', (subcommand, options) => {
  const { status, stdout } = triptych([subcommand, '--help'].filter(Boolean));
  expect(status).toBe(0);
  expect(stdout.split(/[\s,]+/)).toEqual(expect.arrayContaining(['-h', '--help', ...options]));
});

test('only a puzzle with a yes-or-no answer takes --lang and --answer', () => {
  expect(triptych(['maze', '--lang', 'en'], { input: '' }).stderr).toContain('--lang');
  expect(triptych(['generate', 'maze', '--answer', 'yes'])).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('--answer: only ships has a yes or no answer'),
  });
});
