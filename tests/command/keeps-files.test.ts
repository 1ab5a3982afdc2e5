// The command loses no file.
import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { linkSync, mkdirSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { readCase } from '../cases';
import { COMMAND, scratch, triptych } from './command';

test.each([
  'm.in -o m.in',
  'm.in -o sub/../m.in',
  'm.in -o soft',
  'soft -o hard',
  '-o m.in < m.in',
  'm.in >> m.in',
  '/dev/stdin -o soft < hard',
])('maze %s is refused', (args) => {
  const [cwd, maze] = [scratch(), readCase('maze/sample.in')];
  writeFileSync(join(cwd, 'm.in'), maze);
  mkdirSync(join(cwd, 'sub'));
  symlinkSync('m.in', join(cwd, 'soft'));
  linkSync(join(cwd, 'm.in'), join(cwd, 'hard'));
  const { status, stderr } = spawnSync('sh', ['-c', `"$0" maze ${args}`, COMMAND], { cwd, encoding: 'utf8' });
  expect([status, stderr]).toEqual([2, expect.stringContaining('is the input file')]);
  for (const name of ['m.in', 'hard']) expect(readFileSync(join(cwd, name), 'utf8')).toBe(maze);
});

test('generate sets aside what it would overwrite or leave mixed in, and nothing else', () => {
  const cwd = scratch();
  const generate = (...args) => triptych(['generate', 'maze', '-o', 'd', ...args], { cwd });
  const listed = (folder) => readdirSync(join(cwd, folder)).sort().join(' ');
  for (let run = 0; run < 2; run++) expect(generate('--count', '4')).toMatchObject({ status: 0, stderr: '' });
  for (const name of ['01.in', 'notes.txt', '09-mine.in']) writeFileSync(join(cwd, 'd', name), 'mine');

  expect(generate('--count', '2', '--size', '99').status).toBe(2);
  expect(generate('--count', '2')).toMatchObject({
    status: 0,
    stderr: 'triptych: set 6 earlier files aside, in d/earlier-1\n',
  });
  expect(listed('d')).toBe('01.in 01.out 02.in 02.out 09-mine.in earlier-1 notes.txt');
  expect(listed('d/earlier-1')).toBe('01.in 01.out 03.in 03.out 04.in 04.out');

  expect(generate('--mix', 'judge').stderr).toContain('4 earlier files aside, in d/earlier-2');
  expect(generate('--count', '1').stderr).toContain('108 earlier files aside, in d/earlier-3');
  expect(readFileSync(join(cwd, 'd/earlier-1/01.in'), 'utf8')).toBe('mine');
});

test.each(['SIGINT', 'SIGTERM', 'SIGHUP'])('generate leaves only whole tests after %s', async (signal) => {
  // Most of the time goes into writing, so a few tries are sure to hit a write.
  for (let tries = 0; tries < 4; tries++) {
    const cwd = scratch();
    const child = spawn(COMMAND, ['generate', 'tictactoe', '--count', '100000', '-o', '.'], { cwd });
    await expect.poll(() => readdirSync(cwd).length).toBeGreaterThan(4);
    child.kill(signal);
    await once(child, 'exit');
    expect(readdirSync(cwd).sort().join(' ')).toMatch(/^((\d+)\.in \2\.out ?)+$/);
  }
});
