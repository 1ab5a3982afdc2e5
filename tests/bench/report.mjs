// Prints the tables of docs/performance.md. To time other programs as well:
//   npm run bench -- --maze PATH --ships PATH      (each may be given more than once)
import { execFileSync, spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { cpus } from 'node:os';
import { basename } from 'node:path';
import { parseArgs } from 'node:util';
import { chromium } from 'playwright-core';
import { facts } from '../../build/wasm/facts.js';
import { loadSolvers as loadScalar } from '../../build/wasm-scalar/lib/index.js';
import { loadSolvers } from '../../lib/index.js';
import { findBrowser } from '../../scripts/lib/browser.mjs';
import { writeGame } from '../rules/ships.mjs';
import { timeLessons } from './crowd.mjs';
import { timeJudge, timeSolved } from './judge.mjs';
import { timeLoading } from './loading.mjs';
import { timeMarking } from './marking.mjs';
import { timeOutside } from './outside.mjs';
import { timePainting, timeProofs } from './page.mjs';
import { measureRefutations } from './refutations.mjs';
import { timeStepper } from './stepper.mjs';
import { gamesOf, median, printTable, quantile, readCase, sum } from './timing.mjs';

const paths = { type: 'string', multiple: true, default: [] };
const { values: outside } = parseArgs({ options: { maze: paths, ships: paths } });
const [solvers, scalar] = [await loadSolvers(), await loadScalar()];

const GROUPS = [
  { puzzle: 'maze', names: ['open', 'sparse', 'half', 'dense'] },
  { puzzle: 'ships', names: ['opening', 'midgame', 'endgame', 'packed'] },
  { puzzle: 'ships', names: ['hard'] },
];

function filesOf({ puzzle, names }) {
  const stems =
    puzzle === 'maze' ? names.flatMap((name) => [1, 2, 3, 4].map((number) => `${name}-${number}`)) : names;
  return stems.map((stem) => readCase(`${puzzle}/${stem}.in`));
}

function speed() {
  const { benchmarks } = JSON.parse(execFileSync('build/native/tests/bench', ['--benchmark_format=json']));
  const rows = [];
  const others = [];
  for (const group of GROUPS) {
    const { puzzle, names } = group;
    const label = `${puzzle}: ${names.join(', ')}`;
    const files = filesOf(group);
    const natively = (kind) =>
      sum(
        benchmarks
          .filter(({ name }) => names.some((each) => name === `${kind}/${puzzle}/${each}`))
          .map((run) => run.real_time),
      );
    const [wasm, withoutSimd] = [solvers, scalar].map((module) =>
      median(() => files.map((file) => module.judge(puzzle, file)), 101),
    );
    const baseline = natively('baseline') || undefined;
    rows.push([label, natively('native'), wasm, withoutSimd, baseline, baseline && baseline / wasm]);
    for (const executable of outside[puzzle]) {
      const { milliseconds, cutOff, wrong } = timeOutside(executable, puzzle, files, solvers);
      others.push([label, basename(executable), milliseconds, cutOff, wrong, milliseconds / wasm]);
    }
  }
  printTable(
    'Milliseconds in total',
    ['Work', 'Native', 'WASM', 'WASM without SIMD', 'Baseline', 'Baseline / WASM'],
    rows,
  );
  if (others.length)
    printTable('Other programs', ['Work', 'Program', 'ms', 'Cut off', 'Wrong', 'Program / WASM'], others);
}

function slowestBoards() {
  const sides = Array.from({ length: 15 }, (_, index) => index + 2);
  const blanks = sides.flatMap((width) =>
    sides.map((height) => writeGame(Array(height).fill('.'.repeat(width)))),
  );
  const files = ['hunted', 'hard', 'packed', 'opening', 'midgame', 'endgame', 'long-plans'];
  const games = [...files.flatMap(gamesOf), ...blanks];
  const calls = {
    solveShips: [],
    fewestMisses: [],
    playShips: [[], { misses: 3 }],
    explainShips: [],
    countLayouts: [],
  };
  const rows = Object.entries(calls).map(([call, args]) => {
    const times = games.map((game) => median(() => solvers[call](game, ...args), 3));
    return [call, quantile(times, 0.5), quantile(times, 0.99), Math.max(...times)];
  });
  printTable(
    `${games.length} ships boards, in WASM`,
    ['Call', 'Median, ms', '99th percentile', 'Slowest'],
    rows,
  );
  const cramped = { size: { width: 5, height: 6 }, answer: 'no', seed: 7 };
  console.log(`
Generating a no on 5×6, seed 7: ${median(() => solvers.generate('ships', cramped), 3).toFixed(0)} ms`);
  console.log(`\nWASM heap after all of the above: ${(solvers.heapBytes() / 2 ** 20).toFixed(1)} MB`);
}

/** Each puzzle's methods on a board that costs them much. */
async function methods() {
  const boards = [
    ['tictactoe', 'most-games', readCase('tictactoe/most-games.in')],
    ['maze', 'open-1', readCase('maze/open-1.in')],
    ['ships', 'the first of hunted', gamesOf('hunted')[0]],
  ];
  const rows = [];
  for (const [puzzle, name, input] of boards) {
    for (const method of Object.keys(facts.puzzles[puzzle].methods)) {
      const fresh = await loadSolvers();
      const trace = () => fresh.trace(puzzle, input, { method });
      rows.push([name, method, trace().work ?? 'capped', median(trace, 3), fresh.heapBytes() / 2 ** 20]);
    }
  }
  printTable('Traces, to the end', ['Board', 'Method', 'Work', 'WASM, ms', 'WASM heap, MB'], rows);
}

async function longFiles() {
  const games = ['opening', 'midgame', 'endgame', 'packed'].flatMap(gamesOf);
  const rows = [];
  for (const count of [2000, 20_000, 100_000]) {
    const input = Array.from({ length: count }, (_, index) => games[index % games.length]).join('\n');
    const fresh = await loadSolvers();
    const native = median(
      () => spawnSync('build/native/triptych', ['ships', '-o', '/dev/null'], { input }),
      3,
    );
    // GNU time gives the peak resident size, in KB.
    const peak =
      existsSync('/usr/bin/time') &&
      Number(
        spawnSync('/usr/bin/time', ['-f%M', 'build/native/triptych', 'ships', '-o', '/dev/null'], { input })
          .stderr,
      );
    rows.push([
      count,
      input.length / 2 ** 20,
      native,
      peak ? peak / 1024 : undefined,
      median(() => fresh.judge('ships', input), 1),
      fresh.heapBytes() / 2 ** 20,
    ]);
  }
  printTable(
    'Long files',
    ['Games', 'File, MB', 'Command, ms', 'Command, MB', 'WASM, ms', 'WASM heap, MB'],
    rows,
  );
}

console.log(`${cpus()[0].model}, ${cpus().length} cores, Node ${process.version}`);
speed();
slowestBoards();
printTable(
  'explainShips on hard boards that an edit or two has made impossible',
  ['Size', 'Boards', 'With a reason, %', 'Median cases', 'Median, ms', '99th percentile', 'Slowest'],
  [8, 16].map((side) => measureRefutations(solvers, side)),
);
await methods();
await longFiles();
const browser = await chromium.launch({ executablePath: await findBrowser() });
printTable(
  'Painting across a 25×25 maze: from pointer event to answer',
  ['Edits', 'Median, ms', '95th percentile', 'Slowest', 'Tasks over 50 ms'],
  [await timePainting(browser)],
);
printTable(
  'From a stroke to the redrawn proof',
  ['Puzzle', 'Boards', 'Median, ms', 'Slowest'],
  [
    await timeProofs(browser, 'maze', filesOf(GROUPS[0])),
    await timeProofs(browser, 'ships', gamesOf('hunted')),
  ],
);
printTable(
  'Loading',
  ['What', 'From', 'Processor slowed by', 'First answer, ms', 'All three'],
  await timeLoading(browser),
);
printTable(
  'A lesson at pixel ratio 2',
  ['Panels', 'Main thread, ms', 'Canvas, MB', 'Time / that of 6', 'Canvas / that of 6'],
  await timeLessons(browser),
);
printTable(
  'The judge, on a classic mistake',
  ['Puzzle', 'Language', 'Lines', 'Compiled, s', 'Shrunk and on screen, s'],
  await timeJudge(browser),
);
printTable(
  'The stepper, on the maze’s search over states',
  ['Language', 'Input', 'Steps', 'Plain run, s', 'First step, s', 'More memory, MB'],
  [...(await timeStepper(browser, 'python')), ...(await timeStepper(browser, 'cpp'))],
);
printTable(
  'A right Python program for the maze that is too slow for the large tests',
  ['“Solved”, s', 'The large tests done, s'],
  [await timeSolved(browser)],
);
const marked = [];
for (const [students, last, withEndless] of [
  [30, 'nearest', false],
  [300, 'nearest', false],
  [30, 'nearest', true],
  [30, 'whole', true],
]) {
  const times = await timeMarking(browser, students, ['start', 'reach', last], withEndless);
  marked.push([students, last, withEndless ? 'yes' : 'no', ...times]);
}
printTable(
  'Marking Python programs for the maze’s `start`, `reach` and one more task',
  ['Students', 'Third task', 'Endless programs', 'All points shown, s', 'Large tests done, s'],
  marked,
);
await browser.close();
