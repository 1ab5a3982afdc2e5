// How the judge comes to its verdict and its points.
import './programs';
import { spawnSync } from 'node:child_process';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Marking, simplerFailures } from '../../web/judge/grading/marking';
import { suiteOf } from '../../web/judge/grading/run-suite';
import { counts, PASSES } from '../../web/judge/grading/schedule';
import { score } from '../../web/judge/grading/score';
import { Submission } from '../../web/judge/grading/submission';
import { builtInTask } from '../../web/judge/tasks/built-in';
import { tasksOf } from '../../web/judge/tasks/course';
import { hashOf } from '../../web/ui/hash';
import { PUZZLES } from '../cases';
import { triptych, variant } from '../command/command';
import { runs } from '../wasm/arbitraries';
import { BRIEF, FULL, failing, rightFor, sourceOf, TIMED_OUT } from './programs';

const TASKS = PUZZLES.flatMap((puzzle) => tasksOf(puzzle).map((task) => ({ puzzle, task })));
const [TICTACTOE, MAZE, SHIPS] = PUZZLES.map((puzzle) => ({ puzzle, task: 'whole' }));
const REACH = { puzzle: 'maze', task: 'reach' };
const { signal } = new AbortController();

const compiled =
  ([program, ...args]) =>
  (input) =>
    spawnSync(program, args, { input, encoding: 'utf8' }).stdout;

const submit = (assigned, program, options, changed = () => {}) =>
  new Submission({ task: builtInTask(assigned), ...sourceOf(program), seed: 1, ...options }, changed);

async function judged(...args) {
  const submission = submit(...args);
  await submission.run();
  return submission;
}

const inputsOf = async (assigned, group) =>
  (await builtInTask(assigned).tests(1)).filter((each) => each.group === group).map(({ input }) => input);

/** Right, except on these inputs. */
const except = (assigned, runsByInput) => (input) => runsByInput[input] ?? rightFor(assigned)(input);

test('a right program passes every test, the fresh ones too', async () => {
  const { groups, ...result } = await submit(TICTACTOE, rightFor(TICTACTOE)).run();
  expect(result).toMatchObject({ verdict: 'accepted', solved: true, points: 10, input: '' });
  expect(groups.map(({ name }) => name)).toEqual(['samples', 'small', 'edge', 'fresh', 'large']);
  expect(groups.filter(({ passed, total }) => passed < total)).toEqual([]);
});

test('the student’s judge and the teacher’s agree, however the teacher’s is stopped', async () => {
  const behaviours = {
    wrong: () => 'wrong',
    crashes: () => failing('index'),
    fillsMemory: () => failing('memory'),
    endless: () => TIMED_OUT,
    slow: (right, { milliseconds }) => (milliseconds < FULL ? TIMED_OUT : right),
    slowAndWrong: (_right, { milliseconds }) => (milliseconds < FULL ? TIMED_OUT : 'wrong'),
  };
  const fault = fc.record({
    kind: fc.constantFrom(...Object.keys(behaviours)),
    oneIn: fc.constantFrom(1, 3, 20, 80),
    onlyLarge: fc.boolean(),
  });
  const tasks = fc.constantFrom(REACH, MAZE, { ...MAZE, task: 'fast' }, TICTACTOE);
  const verdicts = new Set();
  const agree = async (assigned, faults, seed, stopEvery) => {
    const task = builtInTask(assigned);
    const large = await inputsOf(assigned, 'large');
    const program = (input, options) => {
      const met = faults.find(
        ({ kind, oneIn, onlyLarge }) =>
          hashOf(kind + input) % oneIn === 0 && (!onlyLarge || large.includes(input)),
      );
      return met ? behaviours[met.kind](rightFor(assigned)(input), options) : rightFor(assigned)(input);
    };
    const student = await submit(assigned, program, { seed }).run();
    let [turn, mark] = [0];
    const source = sourceOf((...run) => (++turn % stopEvery ? program(...run) : Promise.reject('stopped')));
    const marking = new Marking(task, source, seed);
    for (const pass of PASSES) {
      do mark = await marking.run(pass, signal).catch(() => undefined);
      while (!mark);
    }
    let { failure } = mark;
    if (failure) for await (failure of simplerFailures(task, sourceOf(program), mark.failure, signal));
    const { verdict, solved, points, mistake = null } = mark;
    expect(student).toMatchObject({ verdict, solved, points, mistake, input: failure?.input ?? '' });
    const passedIn = (name) =>
      mark.tests.filter(([group, end]) => group === name && end === 'accepted').length;
    const groups = [...new Set(mark.tests.map(([name]) => name))].map((name) => ({
      name,
      passed: passedIn(name),
      total: mark.tests.filter(([group]) => group === name).length,
    }));
    expect(student.groups).toEqual(groups);
    verdicts.add(`${verdict} ${solved}`);
  };
  const faults = fc.array(fault, { maxLength: 3 });
  await fc.assert(
    fc.asyncProperty(tasks, faults, fc.nat(), fc.integer({ min: 2, max: 40 }), agree),
    runs(80),
  );
  expect(verdicts.size).toBe(6);
});

test.each(TASKS)(
  '$puzzle $task: no constant and no table of the public tests earns a point',
  async (assigned) => {
    const tests = await builtInTask(assigned).tests(1);
    const answers = tests.filter(({ group }) => group === 'fresh').map(({ expected }) => expected);
    const count = (answer) => answers.filter((other) => other === answer).length;
    const [commonest] = answers.toSorted((first, second) => count(second) - count(first));
    const table = new Map(
      tests.filter(({ group }) => group !== 'fresh').map((each) => [each.input, each.expected]),
    );
    const submission = submit(
      assigned,
      (input) => table.get(input) ?? commonest,
      {},
      () => {
        if (submission.stage === 'shrinking') submission.stop();
      },
    );
    expect(await submission.run()).toMatchObject({ verdict: 'wrong-answer', solved: false, points: 0 });
  },
);

test('one slip earns most of the points, and never all', async () => {
  const [edge] = await inputsOf(REACH, 'edge');
  const fresh = await inputsOf(REACH, 'fresh');
  const pointsWith = async (runsByInput) => (await judged(REACH, except(REACH, runsByInput))).score.points;
  expect(await pointsWith({ [edge]: failing('index') })).toBe(9);
  expect(await pointsWith(Object.fromEntries(fresh.slice(-4).map((input) => [input, '0'])))).toBe(8);
  expect(await submit(REACH, () => '', { code: 'not a program' }).run()).toMatchObject({
    verdict: 'compile-error',
    points: 0,
  });
});

test('a program is solved if it fails only for want of time or memory, and only on large tests', async () => {
  const failingOn = async (group, run, task = 'whole') => {
    const [input] = await inputsOf(MAZE, group);
    const { solved, points } = (await judged({ ...MAZE, task }, except(MAZE, { [input]: run }))).score;
    return [solved, points];
  };
  expect(await failingOn('large', TIMED_OUT)).toEqual([true, 10]);
  expect(await failingOn('large', TIMED_OUT, 'fast')).toEqual([true, 9]);
  expect(await failingOn('large', failing('memory'))).toEqual([true, 10]);
  expect(await failingOn('large', failing('index'))).toEqual([false, 9]);
  expect(await failingOn('large', '-1')).toEqual([false, 9]);
  expect(await failingOn('edge', TIMED_OUT)).toEqual([false, 9]);
});

test('a right program has its points for "Make it fast" before its speed is known', async () => {
  const entries = await suiteOf(builtInTask(MAZE), 1);
  for (const entry of entries.filter(counts)) entry.outcome = { verdict: 'accepted', run: {} };
  expect(score({ needsSpeed: true }, entries)).toMatchObject({ verdict: undefined, points: 9 });
});

test('it is solved before any large test has run, and Stop does not hide a wrong answer on one', async () => {
  const large = await inputsOf(MAZE, 'large');
  const program = except(MAZE, { [large[0]]: TIMED_OUT, [large.at(-1)]: '-1' });
  let atSolved = null;
  const submission = submit(MAZE, program, {}, () => {
    if (atSolved || submission.score?.points !== 10) return;
    atSolved = submission.score.groups.at(-1);
    submission.stop();
  });
  expect(await submission.run()).toMatchObject({ verdict: 'wrong-answer', solved: false, points: 9 });
  expect(atSolved).toMatchObject({ name: 'large', passed: 0 });
});

test('an endless program gets a few brief runs, and the whole limit once', async () => {
  const limits = [];
  const { verdict } = await judged(
    MAZE,
    (_input, { milliseconds }) => limits.push(milliseconds) && TIMED_OUT,
  );
  expect([verdict, limits]).toEqual(['time-limit', [...Array(4).fill(BRIEF / 4), FULL]]);
});

test('a program that is slow on every input, but in time, is solved', async () => {
  const slow = (input, { milliseconds }) => (milliseconds < FULL ? TIMED_OUT : rightFor(REACH)(input));
  expect((await judged(REACH, slow)).verdict).toBe('accepted');
});

test('a kept input is tried under any seed, and is no part of the points', async () => {
  const [failed] = (await inputsOf(REACH, 'fresh')).slice(-1);
  const program = except(REACH, { [failed]: '0' });
  expect((await judged(REACH, program)).refutingInput).toBe(failed);
  expect((await judged(REACH, program, { seed: 2 })).verdict).toBe('accepted');
  const { verdict, score } = await judged(REACH, program, { seed: 2, kept: [failed, 'no maze'] });
  expect([verdict, score.points]).toEqual(['wrong-answer', 9]);
});

test('a failure of the judge is no verdict', async () => {
  const submission = submit(REACH, () => Promise.reject(new Error('broken')));
  await expect(submission.run()).rejects.toThrow('broken');
  expect([submission.verdict, submission.obstacle]).toEqual([undefined, { fault: 'Error: broken' }]);
});

test('Stop keeps what the program has printed', async () => {
  const submission = submit(REACH, (_input, { onPrinted, signal: stopped }) => {
    onPrinted({ output: 'so far', errors: '' });
    submission.stop();
    stopped.throwIfAborted();
  });
  await expect(submission.run()).rejects.toThrow();
  expect([submission.stage, submission.printed.output]).toEqual(['stopped', 'so far']);
});

test('an own input that the statement forbids is refused, and any other is given as the tests would give it', async () => {
  const refused = submit(SHIPS, rightFor(SHIPS), { ownInput: '2 2\n..\n..\n0 0\n' });
  await expect(refused.run()).rejects.toThrow();
  expect(refused.obstacle.refused.message).toContain('fleet');
  const { own } = await judged(REACH, rightFor(REACH), { ownInput: '### ### ###\n### bbb ###\n### ### ###' });
  expect(own.input).toBe('3\n#########\n###BBB###\n#########\n');
});

test('a classic mistake is named, and shrunk to the input that the command finds', async () => {
  const program = variant('maze', 'forwards-only');
  const { verdict, mistake, input } = await submit(MAZE, compiled(program)).run();
  expect([verdict, mistake]).toEqual(['wrong-answer', 'forwards-only']);
  expect(triptych(['stress', 'maze', '--', ...program]).stdout).toContain(`--- input\n${input}---`);
});

test('a wrong answer outranks an earlier time-out', async () => {
  const answer = (input) => (input.startsWith('XXOOTXTXO') ? TIMED_OUT : 'no');
  expect((await judged(TICTACTOE, answer)).verdict).toBe('wrong-answer');
});

test('an endless loop is shrunk', async () => {
  const answer = (input) => (input.startsWith('XXOO') ? TIMED_OUT : rightFor(TICTACTOE)(input));
  expect(await submit(TICTACTOE, answer).run()).toMatchObject({
    verdict: 'time-limit',
    input: 'XXOOTTTTT\n',
  });
});

test('a program that reads the height first is told so, but only if that is its one fault', async () => {
  const readsOtherOrder = async (name) =>
    (await judged(SHIPS, compiled(variant('ships', name)))).diagnosis.readsOtherOrder;
  expect([await readsOtherOrder('height-first'), await readsOtherOrder('no-miss')]).toEqual([true, false]);
});

test.each([
  ['spacing', (input) => [...rightFor(MAZE)(input)].join('\n')],
  ['among-prints', (input) => `debug\n${rightFor(MAZE)(input)}7\n`],
  ['after-prompt', (input) => `Enter n${rightFor(MAZE)(input)}`],
  ['other-files', () => ({ output: '0\n', opened: ['input.txt', 'maze.out'] })],
  [undefined, (input) => `1${rightFor(MAZE)(input)}`],
  [undefined, (input) => ({ output: `${input.length}`, opened: ['local.txt'] })],
])('an answer in the wrong place is told from a wrong one: %s', async (kind, answer) => {
  const { misplaced, inputMatters } = (await judged(MAZE, answer)).diagnosis;
  expect([misplaced?.kind, inputMatters]).toEqual([kind, !kind]);
});

test('an index out of range is the cause of a wrong answer, and no fault beside a right one', async () => {
  const suspect = { kind: 'index', text: '', line: 3 };
  expect((await judged(MAZE, (input) => ({ output: rightFor(MAZE)(input), suspect }))).verdict).toBe(
    'accepted',
  );
  const { failure } = await judged(MAZE, () => ({ output: '-1', suspect }));
  expect([failure.verdict, failure.run.problem]).toEqual(['run-error', suspect]);
});

test('a missing module is not blamed on an input', async () => {
  const { diagnosis, shrunk } = await judged(MAZE, () => failing('no-module'));
  expect([diagnosis.inputMatters, shrunk]).toEqual([false, undefined]);
});
