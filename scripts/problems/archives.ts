// The zip files for a real judge: each puzzle's tests, and its Kattis problem package (legacy format).
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { strToU8, zipSync } from 'fflate';
import { type LoadedSolvers, loadSolvers, type PuzzleName } from '../../web/index.js';
import { type SuiteInput, suiteOf, withSizesTurned } from '../../web/judge/suite.js';
import { root } from '../lib/shell.mjs';
import { programsOf } from './programs.js';
import { statementOf } from './statement.js';

type Files = Record<string, string>;

interface Test extends SuiteInput {
  /** Padded, so that the files sort in order. */
  number: string;
  output: string;
}

const PUZZLES: PuzzleName[] = ['tictactoe', 'maze', 'ships'];

function testsOf(puzzle: PuzzleName, solvers: LoadedSolvers): Test[] {
  const suite = suiteOf(puzzle);
  const digits = Math.max(2, `${suite.length}`.length);
  return suite.map((test, index) => {
    const judged = solvers.judge(puzzle, test.input, { lang: 'en' });
    if (!judged.ok) throw new Error(`${puzzle} ${test.name}: ${judged.error.message}`);
    return { ...test, number: `${index + 1}`.padStart(digits, '0'), output: judged.output };
  });
}

/** Named as `triptych generate --mix judge` names them. */
function testFiles(tests: Test[]): Files {
  const files: Files = {};
  for (const { number, group, name, input, output } of tests) {
    files[`${number}-${group}-${name}.in`] = input;
    files[`${number}-${group}-${name}.out`] = output;
  }
  return files;
}

function problemFiles(puzzle: PuzzleName, tests: Test[]): Files {
  const { title, source, tex } = statementOf(puzzle);
  const settings = readFileSync(join(root, 'problems', puzzle, 'problem.yaml'), 'utf8');
  const files: Files = {
    'problem.yaml': `name: ${JSON.stringify(title)}\nsource: ${JSON.stringify(source)}\n${settings}`,
    // Kattis works the time limit out from the accepted programs. DOMjudge reads it here.
    '.timelimit': '1\n',
    'problem_statement/problem.en.tex': tex,
    ...programsOf(puzzle),
  };
  const groups = [...new Set(tests.map(({ group }) => group))];
  for (const { number, group, name, input, output } of tests) {
    const folder = group === 'samples' ? 'sample' : `secret/${groups.indexOf(group)}-${group}`;
    files[`data/${folder}/${number}-${name}.in`] = input;
    files[`data/${folder}/${number}-${name}.ans`] = output;
  }
  return files;
}

function zip(files: Files): Uint8Array {
  const entries = Object.entries(files).map(([path, text]) => [path, strToU8(text)]);
  // A zip holds local time, so this date gives the same bytes in every time zone.
  return zipSync(Object.fromEntries(entries), { level: 9, mtime: new Date(2000, 0, 1) });
}

const heightFirst = (test: Test): Test => ({ ...test, input: withSizesTurned(test.input) });

/** By file name. */
export async function archives(): Promise<Map<string, Uint8Array>> {
  const solvers = await loadSolvers();
  const made = new Map<string, Uint8Array>();
  for (const puzzle of PUZZLES) {
    const tests = testsOf(puzzle, solvers);
    made.set(`${puzzle}-problem.zip`, zip(problemFiles(puzzle, tests)));
    made.set(`${puzzle}-tests.zip`, zip(testFiles(tests)));
    if (puzzle === 'ships') made.set('ships-tests-height-first.zip', zip(testFiles(tests.map(heightFirst))));
  }
  return made;
}
