// Every error and warning: what brings it about, where it points, and its words in each language.
import { loadSolvers } from 'triptych';
import { expect, test } from 'vitest';
import { LANGUAGES } from '../../web/locales/index';
import { ask, provideSolver } from '../../web/solver/client';
import { facts } from '../../web/solver/facts';
import { call } from './engine';

const solvers = await loadSolvers();
const [maze, ships, protocol] = ['maze', 'ships', 'tictactoe'].map(
  (puzzle) => (text) => () => solvers.judge(puzzle, text),
);
const WALL = '#########';
const SMALLEST = `3\n${WALL}\n###BBB###\n${WALL}\n`;
const GAME = '2 2\n..\n..\n';
const generate = (puzzle, options) => () => solvers.generate(puzzle, { seed: 1, ...options });

function withBrokenSolver() {
  provideSolver({ newWorker: () => new Worker(), serve: (port) => port.postMessage('no memory') });
  return ask('judge', ['maze', ''], { signal: new AbortController().signal });
}

/** The call, and the line, column and message that it gives. */
const CAUSES = {
  'empty-input': [maze(' \n'), '1:1 the input is empty'],
  'input-too-large': [maze(' '.repeat(2 ** 24 + 1)), '1:1 the input is larger than the limit of 16 MB'],
  'not-text': [
    maze(Uint8Array.from([0x89, 0x50, 0x4e, 0x47, 13, 10, 26, 10, 0, 0, 0, 13])),
    '1:1 this is not text in UTF-8',
  ],
  'too-many-games': [ships(GAME.repeat(100_001)), '300001:1 this is game 100001'],
  'bad-size-line': [ships(`${GAME}2 2 2\n..\n..`), '4:1 found "2 2 2"'],
  'size-out-of-range': [ships('2 17\n..'), '1:3 found size 17; expected 2–16'],
  'size-mismatch': [ships('2 3\n..\n..'), '1:1 the size line says 2×3, but the grid below it is 2×2'],
  'bad-cell': [ships('2 2\n..\n.?'), '3:2 found "?"'],
  'empty-cell': [ships('3,2\nx,,x\n.,.,.'), '2:3 found an empty cell'],
  'row-length': [ships('2 2\n..\n...'), '3:3 cells in this row: 3; expected 2'],
  'row-count': [
    maze(`3\n${WALL}\n###BBB###`),
    '1:1 rows in this maze: 2; expected 3, because a maze is square',
  ],
  'cell-count': [ships('2 2 . . . . .'), '1:1 cells in this grid: 5; expected 4'],
  'rows-run-together': [maze(`${WALL} ###BBB### ${WALL}`), '1:1 the rows are run together, with no size'],
  'row-ends-unclear': [
    ships('2 3 . . . . . .'),
    '1:1 the rows are run together, and could have 2 or 3 cells',
  ],
  'trailing-text': [maze(`${SMALLEST}more`), '5:1 found "more"'],
  'open-border': [maze(SMALLEST.replace('BBB###', 'BBB...')), '3:7 found "..." on the border'],
  'second-start': [
    maze(`4\n${WALL}###\n###BBBBBB###\n${WALL}###\n${WALL}###`),
    '3:7 found a second start (BBB); the first is on line 3',
  ],
  'no-start': [maze(SMALLEST.replace('BBB', '...')), '1:1 the maze has no start'],
  'one-game-expected': [() => solvers.countLayouts(GAME + GAME), '4:1 games in this input: ≥ 2'],
  'bad-argument': [() => solvers.judge('chess', ''), '0:0 puzzle: found "chess"'],
  'not-a-winning-board': [
    () => solvers.shortestWalk(SMALLEST, 'MOO......'),
    '0:0 Bessie cannot stop on the board MOO......',
  ],
  'bad-move': [() => solvers.walkMaze(SMALLEST, 'N'), '0:0 move 1 is not allowed'],
  'no-fleet-at-size': [generate('ships', { size: 5 }), '0:0 no fleet fits on a 5×5 grid'],
  'too-small': [generate('maze', { size: 4, difficulty: 'hard' }), '0:0 size 4×4 is too small'],
  'nothing-generated': [
    generate('maze', { seed: 962, difficulty: 'hard' }),
    '0:0 this seed gave no such puzzle',
  ],
  'not-finished': [
    () => solvers.judge('tictactoe', 'XXOOTXTXO', { task: 'games' }),
    '0:0 no game ends in XXOOTXTXO',
  ],
  'too-many-hits': [
    () => solvers.judge('ships', 'xxxxxx\n'.repeat(5), { task: 'hidden' }),
    '0:0 uncovered ship squares: 30',
  ],
  'too-many-layouts': [
    () => solvers.judge('ships', '........\n'.repeat(8), { task: 'layouts' }),
    '0:0 this grid has more than 10000 layouts',
  ],
  'fleet-expected': [() => call('answer', 'ships', `\n${GAME}`), '2:1 no fleet fits in game 1, but'],
  'solver-failed': [withBrokenSolver, '0:0 the solver failed: no memory'],
  'title-skipped': [maze(`Week one\n${SMALLEST}`), '1:1 skipped the title "Week one"'],
  'fence-skipped': [maze(`~~~\n${SMALLEST}~~~`), '1:1 skipped a code fence'],
  'no-size-line': [maze(SMALLEST.slice(2)), '1:1 there is no size line; read the rows as one 3×3 grid'],
  'no-fleet': [ships(GAME), '1:1 no fleet fits in game 1'],
  'protocol-letter': [protocol('XOXOXOXO0'), '1:9 found "0"'],
  'protocol-length': [protocol('XO'), '1:1 characters in this protocol: 2'],
  'extra-lines': [protocol('TTTTTTTTT\nmore'), '2:1 only the first line is the protocol'],
  'more-warnings': [ships(GAME.repeat(103)), '301:1 further warnings, not shown: 3'],
};

test('each code has a cause here', () => {
  expect(Object.keys(CAUSES)).toEqual(Object.keys(facts.diagnostics));
});

test.each(Object.entries(CAUSES))('%s', async (code, [cause, said]) => {
  const { error, warnings } = await cause();
  const diagnostic = error ?? warnings.find((warning) => warning.code === code);
  const { line, column, message } = diagnostic;
  expect(`${diagnostic.code} ${line}:${column} ${message}`).toContain(`${code} ${said}`);
  const sentences = LANGUAGES.map((words) => words.diagnostic(diagnostic));
  expect(new Set(sentences).size).toBe(LANGUAGES.length);
  for (const sentence of sentences) expect(sentence).not.toMatch(/undefined|\$[fe]/);
});
