import { spawnSync } from 'node:child_process';
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { loadSolvers } from 'triptych';
import { describe, expect, test } from 'vitest';
import { PUZZLES, ROOT } from '../cases';
import { shrunk } from '../wasm/problems';
import { COMMAND, scratch, triptych, variant } from './command';

const solvers = await loadSolvers();

function stress(puzzle, options, ...command) {
  const run = triptych(['stress', puzzle, '--time-limit', '60', ...options, '--', ...command], { cwd: ROOT });
  return { ...run, input: /--- input\n(.*?)--- expected/s.exec(run.stdout)?.[1] };
}

const suiteOf = (puzzle) => solvers.testSuite(puzzle).tests;

test.each([
  ['tictactoe', []],
  ['maze', ['--size', '6']],
  ['ships', ['--size', '7']],
])('a right %s program passes', (puzzle, options) => {
  const run = stress(puzzle, [...options, '--no-suite', '--runs', '15'], ...variant(puzzle));
  expect(run).toMatchObject({
    status: 0,
    stdout: 'The program agreed on all 15 inputs.\n',
    stderr: expect.stringContaining('input 1 of 15'),
  });
});

test.each([
  ['tictactoe', 'x-starts', ['--no-suite'], /^T*OT*\n$/],
  ['maze', 'forwards-only', ['--size', '7'], /^[45]\n/],
  ['ships', 'counts-fleets', ['--size', '7'], /^\d \d\n[xo\n]+0 0\n$/],
  ['ships', 'mirrors', ['--size', '7'], /^\d \d\n[xo.\n]+0 0\n$/],
])('%s with the mistake "%s" is caught on a small, lawful input', (puzzle, mistake, options, small) => {
  const { status, stdout, input } = stress(puzzle, options, ...variant(puzzle, mistake));
  expect([status, stdout]).toEqual([1, expect.stringContaining('wrong answer on line')]);
  expect(input).toMatch(small);
  expect(solvers.judge(puzzle, input)).toMatchObject({ ok: true, warnings: [] });
});

test.each(PUZZLES)('the suite of %s comes before the random inputs', (puzzle) => {
  const passed = `The program passed all ${suiteOf(puzzle).length} tests of the suite.\n`;
  expect(stress(puzzle, ['--runs', '3'], COMMAND, puzzle)).toMatchObject({
    status: 0,
    stdout: `${passed}The program agreed on all 3 inputs.\n`,
  });
  expect(stress(puzzle, ['--runs', '0'], COMMAND, puzzle)).toMatchObject({ status: 0, stdout: passed });
});

test('names the test that fails, and shrinks it', () => {
  const { status, stdout, input } = stress('tictactoe', [], 'echo', 'NAV KOREKTS DESU PROTOKOLS.');
  const [, number, name] = /^Test (\d+) \((\S+)\), shrunk: wrong answer/.exec(stdout);
  const failed = suiteOf('tictactoe')[number - 1];
  expect([status, name]).toEqual([1, `${failed.group}/${failed.name}`]);
  expect(input).toBe('TTTTTTTTT\n');
});

test('on a large test, a time-out is only reported, but a wrong answer counts', () => {
  const { group, name, input } = suiteOf('tictactoe').at(-1);
  const onLastTest = (action) => {
    const script = `IFS= read -r line; [ "$line" = ${input.trim()} ] && ${action}; echo "$line" | "$0" tictactoe`;
    return triptych([
      'stress',
      'tictactoe',
      '--runs',
      '0',
      '--time-limit',
      '5',
      '--',
      'sh',
      '-c',
      script,
      COMMAND,
    ]);
  };
  const slow = onLastTest('sleep 600');
  expect(slow.status).toBe(0);
  expect(slow.stdout).toContain(`(${group}/${name}): no answer within 5 s\n`);
  expect(slow.stdout).toContain('too slow for 1 of the large ones');
  expect(onLastTest('echo wrong').status).toBe(1);
});

describe('a maze program that is too slow for some random inputs', () => {
  const stressWith = (condition, ...options) => {
    const script = `maze=$(cat); ${condition} && sleep 600; echo "$maze" | "$0" maze`;
    const limits = ['--no-suite', ...options];
    return triptych(['stress', 'maze', ...limits, '--', 'sh', '-c', script, COMMAND]);
  };
  const MANY_PAPERS = '[ $(echo "$maze" | tr -cd MO | wc -c) -gt 20 ]';

  test('passes if they are large, and only three of them are waited for', () => {
    const { status, stdout } = stressWith(MANY_PAPERS, '--runs', '60');
    expect([status, stdout.match(/^Input .*: no answer within 2 s$/gm).length]).toEqual([0, 3]);
    expect(stdout).toMatch(/too slow for 3 of the large ones.* not run: \d+/);
  });

  test('fails if one is small, or if it ends on none', () => {
    expect(stressWith('true', '--size', '3').status).toBe(1);
    expect(stressWith('true', '--size', '25', '--difficulty', 'hard', '--runs', '1')).toMatchObject({
      status: 1,
      stdout: expect.stringContaining('ended on no input'),
    });
  });
});

test('a right output is never shown as no answer', () => {
  const endless = (script, ...options) =>
    triptych(['stress', ...options, '--', 'sh', '-c', `${script}; sleep 600`, COMMAND]);
  expect(endless('echo 0', 'maze', '--size', '3')).toMatchObject({
    status: 1,
    stdout: expect.stringContaining('the output is right, but the program did not end within 2 s'),
  });
  // It gets its answer out only on the empty board, which is where shrinking leads.
  const onEmptyBoard = 'read line; [ $line = TTTTTTTTT ] && echo $line | "$0" tictactoe';
  const { stdout } = endless(onEmptyBoard, 'tictactoe', '--time-limit', '0.2');
  expect(stdout).toContain('no answer within');
  expect(stdout).not.toContain('its output');
});

test.each([
  ['maze', 'forwards-only'],
  ['ships', 'mirrors'],
])('%s with the mistake "%s" is shrunk as on the page', (puzzle, mistake) => {
  const [program, ...args] = variant(puzzle, mistake);
  const fails = (input) =>
    solvers.check(puzzle, input, spawnSync(program, args, { input }).stdout).difference !== null;
  const failed = suiteOf(puzzle).find(({ input }) => fails(input));
  expect(stress(puzzle, [], program, ...args).input).toBe(shrunk(puzzle, undefined, failed.input, fails));
});

test('recognises a ships program that reads the height first, and can feed it that way', () => {
  const hint = 'add --size-order height-first';
  const program = variant('ships', 'height-first');
  expect(stress('ships', [], ...program)).toMatchObject({ status: 1, stdout: expect.stringContaining(hint) });
  const oblong = ['--size', '8x6', '--runs', '5'];
  expect(stress('ships', [...oblong, '--size-order', 'height-first'], ...program).status).toBe(0);
  expect(stress('ships', [...oblong, '--size-order', 'width-first'], ...program).stdout).not.toContain(hint);
  expect(stress('ships', oblong, 'false').stdout).not.toContain(hint);
});

test('shows a failing input as the program got it', () => {
  const { input } = stress('ships', ['--size', '15x2', '--size-order', 'height-first'], 'false');
  expect(input).toMatch(/^2 1\d\n/);
});

test.each([
  ['maze --size-order height-first', 'only ships'],
  ['maze --no-suite --runs 0', 'nothing to run'],
])('refuses %s', (args, reason) => {
  const [puzzle, ...options] = args.split(' ');
  expect(stress(puzzle, options, 'true')).toMatchObject({
    status: 2,
    stderr: expect.stringContaining(reason),
  });
});

test('judges the file that a program writes', () => {
  const program = ['sh', '-c', '"$@" < desum.in > desum.out', '-', ...variant('tictactoe', 'x-starts')];
  expect(stress('tictactoe', ['--files'], ...program).stdout).toContain('wrong answer');
  expect(stress('tictactoe', ['--files'], 'true').stdout).toContain('wrote no desum.out');
});

test.each([
  ['tictactoe', 'desum'],
  ['maze', 'maze'],
  ['maze', 'desum'],
  ['ships', 'ships'],
])('for %s, offers %s.in and leaves the user’s own files of that name alone', (puzzle, name) => {
  const cwd = scratch();
  const files = [`${name}.in`, `${name}.out`];
  for (const file of files) writeFileSync(`${cwd}/${file}`, 'mine');
  const program = [COMMAND, puzzle, `./${files[0]}`, '-o', files[1]];
  const options = ['--files', '--no-suite', '--runs', '5'];
  expect(triptych(['stress', puzzle, ...options, '--', ...program], { cwd }).status).toBe(0);
  for (const file of files) expect(readFileSync(`${cwd}/${file}`, 'utf8')).toBe('mine');
});

/** Runs a shell script, which gets the command as $0, and then a right solution. */
function withFiles(cwd, script, ...args) {
  const program = ['sh', '-c', `${script} && "$0" tictactoe desum.in -o desum.out`, COMMAND, ...args];
  return triptych(['stress', 'tictactoe', '--files', '--time-limit', '60', '--runs', '1', '--', ...program], {
    cwd,
  });
}

test('with --files, a program finds the files beside it and above it, as Java finds its classes', () => {
  const top = scratch();
  mkdirSync(`${top}/work`);
  for (const file of ['work/Desas.class', 'library.jar']) writeFileSync(`${top}/${file}`, '');
  expect(withFiles(`${top}/work`, 'test -f Desas.class -a -f ../library.jar').status).toBe(0);
});

test('with --files, an argument stays as it is even if a file has that name', () => {
  const cwd = scratch();
  writeFileSync(`${cwd}/fast`, '');
  expect(withFiles(cwd, 'test "$1" = fast', 'fast').status).toBe(0);
});

test('a program may make a long file that takes no room, as .NET does', () => {
  const script = 'dd if=/dev/null of=sparse bs=1048576 seek=4096 && exec 3>>sparse && sleep 0.02';
  expect(withFiles(scratch(), script).status).toBe(0);
});

test.each([
  ['its output', ''],
  ['a file of its own', '> log'],
])('stops a program that floods %s', (_where, redirection) => {
  // The flood has an end, so that a broken guard cannot fill the disk. Tic-tac-toe shrinks quickly.
  const script = `(head -c 70000000 /dev/zero; sleep 600) ${redirection}`;
  const args = ['stress', 'tictactoe', '--time-limit', '60', '--', 'sh', '-c', script];
  expect(triptych(args, { cwd: scratch() })).toMatchObject({
    status: 1,
    stdout: expect.stringContaining('it wrote more than 64 MB'),
  });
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
