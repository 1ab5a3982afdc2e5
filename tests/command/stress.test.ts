import { readFileSync, writeFileSync } from 'node:fs';
import { loadSolvers } from 'triptych';
import { expect, test } from 'vitest';
import { ROOT } from '../cases';
import { COMMAND, scratch, triptych } from './command';

const solvers = await loadSolvers();

function stress(puzzle, options, ...command) {
  const run = triptych(['stress', puzzle, '--time-limit', '60', ...options, '--', ...command], { cwd: ROOT });
  return { ...run, input: /--- input\n(.*?)--- expected/s.exec(run.stdout)?.[1] };
}

const student = (...args) => [process.execPath, 'tests/programs/student.mjs', ...args];

test.each([
  ['tictactoe', []],
  ['maze', ['--size', '6']],
  ['ships', ['--size', '7']],
])('a right %s program passes', (puzzle, options) => {
  const run = stress(puzzle, [...options, '--runs', '15'], ...student(puzzle));
  expect(run).toMatchObject({
    status: 0,
    stdout: 'The program agreed on all 15 inputs.\n',
    stderr: expect.stringContaining('input 1 of 15'),
  });
});

test.each([
  ['tictactoe', 'x-starts', [], /^T*OT*\n$/],
  ['maze', 'no-oom', ['--size', '7'], /^[45]\n/],
  ['ships', 'fleets', ['--size', '7'], /^\d \d\n[xo\n]+0 0\n$/],
  ['ships', 'mirrored', ['--size', '7'], /^\d \d\n[xo.\n]+0 0\n$/],
])('%s with the mistake "%s" is caught on a small, lawful input', (puzzle, mistake, options, shrunk) => {
  const { status, stdout, input } = stress(puzzle, options, ...student(puzzle, mistake));
  expect([status, stdout]).toEqual([1, expect.stringContaining('wrong answer on line')]);
  expect(input).toMatch(shrunk);
  expect(solvers.judge(puzzle, input)).toMatchObject({ ok: true, warnings: [] });
});

test('feeds a program that reads desum.in and writes desum.out', () => {
  expect(stress('tictactoe', ['--files', '--runs', '10'], ...student('tictactoe', 'files')).status).toBe(0);
  expect(stress('tictactoe', ['--files'], ...student('tictactoe', 'files', 'x-starts')).stdout).toContain(
    'wrong answer',
  );
  expect(stress('tictactoe', ['--files'], 'true').stdout).toContain('wrote no desum.out');
});

test('leaves a desum.in and a desum.out of the user’s own alone', () => {
  const cwd = scratch();
  for (const name of ['desum.in', 'desum.out']) writeFileSync(`${cwd}/${name}`, 'mine');
  const program = [COMMAND, 'tictactoe', './desum.in', '-o', 'desum.out'];
  expect(triptych(['stress', 'tictactoe', '--files', '--runs', '5', '--', ...program], { cwd }).status).toBe(
    0,
  );
  expect(readFileSync(`${cwd}/desum.out`, 'utf8')).toBe('mine');
});

test('reports a crash, a time-out and a missing program', () => {
  expect(stress('maze', [], 'sh', '-c', 'echo oops >&2; exit 7').stdout).toMatch(/exit status 7.*oops/s);
  const slow = triptych(['stress', 'tictactoe', '--time-limit', '0.05', '--', 'sh', '-c', 'sleep 60']);
  expect(slow).toMatchObject({ status: 1, stdout: expect.stringContaining('no answer within 0.05 s') });
  expect(stress('maze', [], './no-such-program')).toMatchObject({
    status: 3,
    stderr: expect.stringContaining('cannot run ./no-such-program'),
  });
});
