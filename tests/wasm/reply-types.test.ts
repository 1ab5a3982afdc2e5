// C++ writes the replies and TypeScript describes them, so tsc is given real ones to check.
import { expect, test } from 'vitest';
import { calls } from '../../web/calls';
import { readCase } from '../cases';
import { writeGame } from '../rules/ships.mjs';
import { call } from './engine';
import { typeErrors } from './type-errors';

const maze = readCase('maze/sample.in');
const corridor = (...cells: string[]): string => {
  const wall = '###'.repeat(cells.length + 3);
  return [wall, `###BBB${cells.join('')}###`, ...Array(cells.length + 1).fill(wall)].join('\n');
};
const blank = (width: number, height: number): string[] => Array(height).fill('.'.repeat(width));
const [yes, no] = ['yes', 'no'].map((answer) => call('generate', 'ships', { seed: 1, answer }).input);
const impossible = [
  Array(6).fill('xxxxxx'),
  blank(4, 2),
  Array(16)
    .fill('.'.repeat(16))
    .map((row, index) => (index % 2 ? 'o'.repeat(16) : row)),
  ['xo......', 'o.......', ...blank(8, 6)],
  blank(7, 4),
  // The first two have case analyses with every kind of question. The third's would be too long.
  ['xx', 'o.', 'xx', 'xx', '..', 'xx', 'xx', '.x', '..', 'xx', 'x.', 'ox', 'o.', 'xx', '.x', 'x.'],
  'oo.oxxoo/xxo.xo.o/xx.o..xx/oooo..oo/oxx..xx./oxxxoxxo/.x.xox.o/oxxxo.oo'.split('/'),
  ['.xx.x.', 'x...xo', 'xx.x..', 'xx.x.o', '.xx.xx'],
].map(writeGame);

/** A match to its end, with `aim` choosing each shot. */
function playedOut(game, misses, aim) {
  const shots = [];
  for (let match = call('playShips', game, shots, { misses }); match.status === 'playing'; ) {
    shots.push(aim(match, shots.length));
    match = call('playShips', game, shots, { misses });
  }
  return [game, shots, { misses }];
}

const each = (...inputs: unknown[]): unknown[][] => inputs.map((input) => [input]);

/** For every call, arguments that bring out each variant of its reply. */
const EXAMPLES = {
  judge: [
    ['ships', `Title\n${yes}`],
    ['maze', '?'],
  ],
  check: ['8', '', '8\n9', '7'].map((output) => ['maze', maze, output]),
  generate: [
    ['maze', { seed: 1 }],
    ['maze', {}],
  ],
  trace: [
    ['tictactoe', 'XXXOOTTTT', { method: 'positions', count: 400 }],
    ['tictactoe', 'XXXOOXTOT', { method: 'games' }],
    ['maze', maze, { method: 'cells' }],
    ['maze', maze, { method: 'regions' }],
    ['ships', [...impossible.slice(0, 4), yes].join('\n'), { method: 'fewest-options' }],
  ],
  traceStart: [
    ['maze', maze, { method: 'states', count: 1 }],
    ['ships', impossible[3], { method: 'in-order', count: 1 }],
  ],
  compare: [['1', '2']],
  readSuite: [['=== samples one\n1\n', false]],
  sketchTask: [['maze', maze, 'nearest']],
  freshInputs: [['maze', 'moo', '', 1, false]],
  seededInput: [['maze', undefined, 1, 0]],
  answer: [['maze', maze]],
  shrink: [maze, '?'].map((failed) => ['maze', undefined, failed, false, '']),
  probeSizeOrder: [['', '2 3\n', false, '1']],
  gameAt: [['ships', '2 2\n..\n..\n', 1]],
  locate: [
    ['tictactoe', 'XO'],
    ['ships', yes],
  ],
  recognise: each('OXOXXTOXO', maze, yes, '?'),
  explainProtocol: each('OXOXXTOXO', 'XXOOTXTXO', 'XXXXTTTTT', 'XXXOOOTTT', 'XXXOOTOOT', 'oxoxxtoxo', 'XO'),
  masterlyGames: each('XXXOOTTTT'),
  completeGame: each('OXOXXTOXO'),
  playGame: each({ first: 'X', squares: [0] }, { first: 'O', squares: [0, 3, 1, 4, 2] }),
  solveMaze: each(maze),
  winningBoards: each(
    maze,
    corridor('...'),
    corridor('O11'),
    corridor('M11'),
    corridor('M11', 'O22', 'O23'),
    corridor('O11', 'M11', 'O12', 'O13'),
  ),
  shortestWalk: [[maze, call('winningBoards', maze).boards[0]]],
  walkMaze: [[maze, '']],
  solveShips: each(yes, no, impossible[0]),
  explainShips: each(yes, no, ...impossible),
  countLayouts: each(yes, writeGame(blank(9, 9))),
  listLayouts: each(yes, no),
  checkLayouts: [[yes, call('explainShips', yes).layouts]],
  fewestMisses: each(yes, no, impossible[0]),
  playShips: [
    [yes, []],
    playedOut(yes, 1, ({ hint }) => hint),
    playedOut(writeGame(blank(9, 9)), 0, (_, column) => ({ row: 0, column })),
  ],
  shipShapes: [[]],
};

const replies = Object.entries(EXAMPLES).flatMap(([name, examples]) =>
  examples.map((args) => ({ name, reply: call(name, ...args) })),
);

/** Written as literals, so that a field too many is an error as well. */
function errorsIn(checked): string {
  const lines = checked.map(({ name, reply }) => `(${JSON.stringify(reply)}) satisfies Reply<'${name}'>;`);
  return typeErrors(
    ["import 'triptych';", "import type { Reply } from '../../lib/types/solver/api.js';", ...lines].join(
      '\n',
    ),
  );
}

test('the examples cover every call and every variant', () => {
  expect(Object.keys(EXAMPLES).sort()).toEqual(Object.keys(calls).sort());
  const succeeded = replies.filter(({ reply }) => reply.ok);
  expect(new Set(succeeded.map(({ name }) => name)).size).toBe(Object.keys(calls).length);
  const seen = (pick) =>
    [...new Set(succeeded.map(({ reply }) => pick(reply)))].filter(Boolean).sort().join(' ');
  expect(seen(({ verdict }) => verdict)).toBe('finished impossible invalid no unfinished yes');
  const steps = succeeded.flatMap(({ name, reply }) => (name === 'trace' ? reply.steps : []));
  expect([...new Set(steps.map(({ kind, reason }) => reason ?? kind))].sort().join(' ')).toBe(
    'answer back choose flood game hit-uncoverable layout lookup no-place over place play push ' +
      'reached seen set skip start take too-many-hits verdict won write',
  );
  expect(seen(({ lack }) => lack)).toBe('line m o order papers');
  expect(seen(({ status }) => status)).toBe('lost playing won');
  const reasons = succeeded.map(({ reply }) => reply.reason ?? {});
  expect(reasons.flatMap(Object.keys)).toEqual(expect.arrayContaining(['colouring', 'cases', 'tried']));
  const questions = reasons.flatMap(({ cases = [] }) => cases.map(({ question }) => question.kind));
  expect(new Set(questions)).toEqual(new Set(['hit', 'ship', 'square', 'room', 'points']));
  expect(seen(({ reason }) => reason?.kind).split(' ')).toEqual([
    'foreign-character',
    'hit-uncoverable',
    'move-after-win',
    'no-arrangement',
    'ship-fits-nowhere',
    'too-little-room',
    'too-many',
    'too-many-hits',
    'two-winners',
    'wrong-length',
  ]);
});

test('every reply has its type, and one with a field too many would not', () => {
  const spoiled = { name: 'solveMaze', reply: { ...call('solveMaze', maze), surplus: 1 } };
  expect(errorsIn([...replies, spoiled]).match(/error TS.*/g)).toEqual([expect.stringContaining('surplus')]);
});
