// How the judge comes to its verdict, with programs that are functions.
import { spawnSync } from 'node:child_process';
import { expect, test } from 'vitest';
import { Examination } from '../../web/judge/grading/examination';
import { triptych, variant } from '../command/command';
import { call } from '../wasm/engine';
import './solver';

const right = (puzzle) => (input) => call('judge', puzzle, input).output;
const compiled =
  ([program, ...args]) =>
  (input) =>
    spawnSync(program, args, { input, encoding: 'utf8' }).stdout;

/** `answer` gives the output, or else the fields of a run that did not finish. */
async function examine(puzzle, answer, options) {
  const run = async (input) => {
    const output = answer(input);
    return {
      end: 'finished',
      output: '',
      errors: '',
      milliseconds: 1,
      ...(typeof output === 'string' ? { output } : output),
    };
  };
  const candidate = {
    puzzle,
    lang: 'en',
    program: { run },
    limit: { milliseconds: 8, brief: 1, enforce: (runFor) => runFor(8) },
    heightFirst: false,
    signal: new AbortController().signal,
  };
  const examination = new Examination({ ...candidate, ...options }, () => {});
  await examination.runSuite();
  return examination;
}

test('a right program passes every test', async () => {
  const { failure, trials, tests } = await examine('tictactoe', right('tictactoe'));
  expect([failure, trials.size]).toEqual([undefined, tests.length]);
});

test('a classic mistake is named, and shrunk to the input that the command finds', async () => {
  const program = variant('maze', 'forwards-only');
  const { failure, classic } = await examine('maze', compiled(program));
  expect([failure.verdict, classic]).toEqual(['wrong-answer', 'forwards-only']);
  expect(triptych(['stress', 'maze', '--', ...program]).stdout).toContain(`--- input\n${failure.input}---`);
});

test('a wrong answer outranks an earlier time-out', async () => {
  const answer = (input) => (input.startsWith('XXOOTXTXO') ? { end: 'time-limit' } : 'no');
  expect((await examine('tictactoe', answer)).failure.verdict).toBe('wrong-answer');
});

test('an endless loop is shrunk', async () => {
  const answer = (input) => (input.startsWith('XXOO') ? { end: 'time-limit' } : right('tictactoe')(input));
  expect((await examine('tictactoe', answer)).failure).toMatchObject({
    verdict: 'time-limit',
    input: 'XXOOTTTTT\n',
  });
});

test('a program that reads the height first is told so, but only if that is its one fault', async () => {
  const heightFirst = compiled(variant('ships', 'height-first'));
  expect((await examine('ships', heightFirst)).readsOtherOrder).toBe(true);
  expect((await examine('ships', compiled(variant('ships', 'no-miss')))).readsOtherOrder).toBe(false);
});

test('a program is solved if it fails only for want of time or memory, and only on large tests', async () => {
  const { tests } = await examine('maze', right('maze'));
  const failing = async (group, run) => {
    const { input: failed } = tests.find((each) => each.group === group);
    return (await examine('maze', (input) => (input === failed ? run : right('maze')(input)))).solved;
  };
  const error = (kind) => ({ end: 'error', problem: { kind, text: '' } });
  expect(await failing('large', { end: 'time-limit' })).toBe(true);
  expect(await failing('large', error('memory'))).toBe(true);
  expect(await failing('large', error('index'))).toBe(false);
  expect(await failing('large', '-1')).toBe(false);
  expect(await failing('edge', { end: 'time-limit' })).toBe(false);
});

test.each([
  ['spacing', (input) => [...right('maze')(input)].join('\n')],
  ['among-prints', (input) => `debug\n${right('maze')(input)}7\n`],
  ['after-prompt', (input) => `Enter n${right('maze')(input)}`],
  ['other-files', () => ({ output: '0\n', opened: ['input.txt', 'maze.out'] })],
  [undefined, (input) => `1${right('maze')(input)}`],
  [undefined, (input) => ({ output: `${input.length}`, opened: ['local.txt'] })],
])('an answer in the wrong place is told from a wrong one: %s', async (kind, answer) => {
  const { misplaced, inputMatters } = await examine('maze', answer);
  expect([misplaced?.kind, inputMatters]).toEqual([kind, !kind]);
});

test('an index out of range is the cause of a wrong answer, and no fault beside a right one', async () => {
  const suspect = { kind: 'index', text: '', line: 3 };
  expect((await examine('maze', (input) => ({ output: right('maze')(input), suspect }))).failure).toBe(
    undefined,
  );
  const { failure } = await examine('maze', () => ({ output: '-1', suspect }));
  expect([failure.verdict, failure.run.problem]).toEqual(['run-error', suspect]);
});

test('a missing module is not blamed on an input', async () => {
  const missing = await examine('maze', () => ({ end: 'error', problem: { kind: 'no-module', text: '' } }));
  expect([missing.inputMatters, missing.shrunk]).toEqual([false, false]);
});
