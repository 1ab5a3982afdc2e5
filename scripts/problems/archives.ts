// The zip files for a real judge: each puzzle's tests, and its Kattis problem package (legacy format).

import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { binary } from '#wasm/binary.js';
import { calls } from '../../web/calls.js';
import { solvedSuite } from '../../web/judge/tasks/suite.js';
import { zipOf } from '../../web/lessons/zips/zip.js';
import { Engine } from '../../web/solver/engine.js';
import { facts } from '../../web/solver/facts.js';
import { orThrow, type PuzzleName, type SuiteTest } from '../../web/solver/results.js';
import { root } from '../lib/shell.mjs';
import { programsOf } from './programs.mjs';
import { asHtml, asLatex, statementOf } from './statement.js';

type Files = Record<string, string>;

interface Test extends SuiteTest {
  /** Padded, so that the files sort in order. */
  number: string;
}

/** The format has a fixed list of licences, without MIT. This one grants nothing that MIT does not. */
const RIGHTS = `# The problem, and any sample taken from it, are the source's.
# The statement's wording, the other tests and the programs are under the MIT licence: see LICENSE.
license: educational
rights_owner: The Triptych contributors
`;

function testsOf(puzzle: PuzzleName, engine: Engine, heightFirst = false): Test[] {
  const { tests } = orThrow(solvedSuite(engine, puzzle, { lang: 'en' }, heightFirst));
  const digits = Math.max(2, `${tests.length}`.length);
  return tests.map((test, index) => ({ ...test, number: `${index + 1}`.padStart(digits, '0') }));
}

function programFiles(puzzle: PuzzleName): Files {
  const { validator, submissions } = programsOf(puzzle);
  const placed = [
    { ...validator, folder: 'input_validators' },
    ...submissions.flatMap((each) =>
      each.packaged === false ? [] : { ...each, folder: `submissions/${each.verdict}` },
    ),
  ];
  // Some judges take a Python file without this line for Python 2.
  const marked = (name: string, code: string): string =>
    name.endsWith('.py') && !code.startsWith('#!') ? `#!/usr/bin/env python3\n${code}` : code;
  return Object.fromEntries(
    placed.map(({ folder, name, code }) => [`${folder}/${name}`, marked(name, code)]),
  );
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
  const statement = statementOf(puzzle);
  const names = `name: ${JSON.stringify(statement.title)}\nsource: ${JSON.stringify(statement.source)}\n`;
  const samples = tests.filter(({ group }) => group === 'samples');
  const settings = readFileSync(join(root, 'problems', puzzle, 'problem.yaml'), 'utf8');
  const files: Files = {
    'problem.yaml': names + RIGHTS + settings,
    LICENSE: readFileSync(join(root, 'LICENSE'), 'utf8'),
    // Kattis works the time limit out from the accepted programs. DOMjudge reads it here.
    '.timelimit': '1\n',
    'problem_statement/problem.en.tex': asLatex(statement),
    'problem_statement/problem.html': asHtml(statement, samples),
    ...programFiles(puzzle),
  };
  const groups = [...new Set(tests.map(({ group }) => group))];
  for (const { number, group, name, input, output } of tests) {
    const folder = group === 'samples' ? 'sample' : `secret/${groups.indexOf(group)}-${group}`;
    files[`data/${folder}/${number}-${name}.in`] = input;
    files[`data/${folder}/${number}-${name}.ans`] = output;
  }
  return files;
}

async function zip(files: Files): Promise<Uint8Array> {
  // A zip holds local time, so this date gives the same bytes in every time zone.
  return new Uint8Array(await (await zipOf(files, undefined, new Date(2000, 0, 1))).arrayBuffer());
}

/** By file name. */
export async function archives(): Promise<Map<string, Uint8Array>> {
  const engine = await Engine.create(calls, binary);
  const zips = new Map<string, Uint8Array>();
  for (const puzzle of Object.keys(facts.puzzles) as PuzzleName[]) {
    const tests = testsOf(puzzle, engine);
    const files = problemFiles(puzzle, tests);
    // DOMjudge looks for the files at the top, and takes the problem's id and short name from this name.
    zips.set(`${puzzle}.zip`, await zip(files));
    // Kattis's specification asks for one folder, named as the archive is.
    const inFolder = Object.entries(files).map(([path, text]) => [`${puzzle}/${path}`, text]);
    zips.set(`${puzzle}.kpp`, await zip(Object.fromEntries(inFolder)));
    zips.set(`${puzzle}-tests.zip`, await zip(testFiles(tests)));
    if (facts.puzzles[puzzle].eitherSizeOrder)
      zips.set(`${puzzle}-tests-height-first.zip`, await zip(testFiles(testsOf(puzzle, engine, true))));
  }
  return zips;
}
