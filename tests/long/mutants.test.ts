// The suites accept no wrong mutant of a model program. docs/suites.md says how to act on a failure.
import { execFile } from 'node:child_process';
import { promisify } from 'node:util';
import { loadSolvers } from 'triptych';
import { expect, test } from 'vitest';
import { ROOT } from '../cases';
import { MODELS } from '../course/programs';
import { poolOf } from './mutants/pools';
import { SLIP_TEXTS, slipsOf } from './mutants/slips';

/** The fixed groups that decide "Solved". */
const DECIDING = ['samples', 'small', 'edge'];
const PYTHON_MODELS = MODELS.filter(({ language }) => language === 'python');

const solvers = await loadSolvers();

async function examine(request) {
  const running = promisify(execFile)(
    `${ROOT}/build/toolchain/bin/python3`,
    ['-B', `${ROOT}/tests/long/mutants/survivors.py`],
    // The order of a set of strings, and so a mutant's fate, must be the same in every run.
    { env: { ...process.env, PYTHONHASHSEED: '0' } },
  );
  running.child.stdin.end(JSON.stringify(request));
  return JSON.parse((await running).stdout);
}

function requestFor({ puzzle, task: name, code }) {
  const task = ['whole', 'fast'].includes(name) ? undefined : name;
  const tests = solvers
    .testSuite(puzzle, { task, lang: 'en' })
    .tests.filter(({ group }) => DECIDING.includes(group));
  return { code, slips: slipsOf(code), tests, pool: poolOf(puzzle, task) };
}

const advice = (testsToAdd) =>
  testsToAdd.map(({ input, kills }) => `Add this test:\n${input}It kills:\n${kills.join('\n')}\n\n`).join('');

test.for(PYTHON_MODELS)('$puzzle $task: no wrong mutant passes the suite', async (model, { annotate }) => {
  const { mutants, killed, poolSize, survivors, testsToAdd } = await examine(requestFor(model));
  await annotate(
    `${mutants} mutants, ${killed} killed, ${survivors.length} wrong survivors, a pool of ${poolSize}`,
  );
  expect(poolSize).toBeGreaterThan(100);
  expect(survivors, advice(testsToAdd)).toEqual([]);
});

test('a weak suite is found out, and the advised tests mend it', async () => {
  const request = requestFor(PYTHON_MODELS.find(({ task }) => task === 'moo'));
  const [sample] = request.tests;
  const { survivors, testsToAdd } = await examine({ ...request, tests: [sample] });
  expect(survivors.map(({ mutant }) => mutant)).toEqual(
    expect.arrayContaining([expect.stringContaining('`7` becomes `8`'), 'OOM is missed on the line 3,4,5']),
  );
  const added = request.pool.filter(({ input }) => testsToAdd.some((each) => each.input === input));
  expect((await examine({ ...request, tests: [sample, ...added] })).survivors).toEqual([]);
});

test.each(SLIP_TEXTS)('some model still has the text of the slips in %s', (text) => {
  expect(PYTHON_MODELS.some(({ code }) => code.includes(text))).toBe(true);
});
