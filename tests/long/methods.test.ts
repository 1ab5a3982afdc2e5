// The programs that the How view shows, in Python and C++, run and held to the traces.
import { readdirSync, readFileSync } from 'node:fs';
import fc from 'fast-check';
import { loadPyodide } from 'pyodide';
import { describe, expect, test } from 'vitest';
import { withoutTags } from '../../web/panel/how/program';
import { facts } from '../../web/solver/facts';
import { PUZZLES, ROOT, readCase } from '../cases';
import { writeMaze } from '../rules/maze.mjs';
import { writeGame } from '../rules/ships.mjs';
import { wholeTrace } from '../wasm/all-steps';
import { mazes, protocols, runs, shipBoards } from '../wasm/arbitraries';
import { call } from '../wasm/engine';
import { compileTagged } from './tagged-cpp';

const python = await loadPyodide();
python.runPython(readFileSync(`${ROOT}/tests/long/tagged_lines.py`, 'utf8'));

const methodsOf = (puzzle) => Object.keys(facts.puzzles[puzzle].methods);
const sourceOf = (puzzle, file) => readFileSync(`${ROOT}/web/${puzzle}/methods/${file}`, 'utf8');
const linesTagged = (notes, ...wanted) => notes.filter(([tags]) => wanted.includes(tags[0])).length;
const place = ({ row, column }) => [row, column];
const bitOf = ({ row, column }) => 16 * row + column;
const stateOf = ({ cell, board }) => [...place(cell), board];

// For each tag: an expression on that line in each language, and the same value from the step.
const probe = (py, cpp, fromStep) => ({ py, cpp, fromStep });
const ORDERS = {
  work: (notes) => linesTagged(notes, 'start', 'play') - linesTagged(notes, 'lookup'),
  probes: {
    start: probe('first', 'first', ({ first }) => first),
    play: probe('square', 'square', ({ squares }) => squares.at(-1)),
    skip: probe('[square, wins]', 'tuple(square, wins)', ({ square, wins }) => [square, wins]),
    lookup: probe('table[position]', 'table[board]', ({ count }) => count),
    back: probe('[square, games]', 'tuple(square, games)', ({ square, sum }) => [square, sum]),
  },
};
const QUEUE = {
  work: (notes) => notes.at(-1)[1],
  probes: {
    take: probe('queue[0]', 'to_do.front()', stateOf),
    seen: probe('[new_row, new_column, new_board]', 'tuple(new_row, new_column, new_board)', stateOf),
    push: probe(
      '[len(seen), new_row, new_column, new_board]',
      'tuple(seen.size(), new_row, new_column, new_board)',
      (step) => [step.work, ...stateOf(step)],
    ),
    won: probe(
      '[board not in found, len(found | {board})]',
      'tuple(!found.contains(board), with(found, board).size())',
      ({ fresh, found }) => [fresh, found],
    ),
    answer: probe('len(seen)', 'seen.size()', ({ work }) => work),
  },
};
const REGIONS = {
  probes: {
    set: probe(
      '[[s for s in range(9) if queue[0][s] == "*"], len(groups[queue[0]])]',
      `tuple(those(9, [&](int s) { return to_do.front()[s] == '*'; }), groups[to_do.front()].size())`,
      ({ filled, boards }) => [filled, boards],
    ),
    write: probe(
      '[paper, sum(has_moo(written(each, paper)) for each in groups[filled])]',
      'tuple(paper, ranges::count_if(groups[filled], [&](auto b) { return has_moo(written(b, paper)); }))',
      ({ paper, won }) => [paper, won],
    ),
  },
};
const CPP_SHIP = '"IOTSZJL"[piece.ship]';
const BACKTRACKING = {
  work: (notes) => linesTagged(notes, 'place'),
  probes: {
    game: probe('game', 'game', ({ game }) => game),
    choose: probe(
      '[need if need in SHIPS else 16 * need[0] + need[1], len(options_for(need, ships, covered))]',
      `tuple(Json{need < 256 ? json(need) : json("IOTSZJL"[need - 256])}, options_for(need, pieces).size())`,
      ({ ship, hit, options = 0 }) => [ship ?? bitOf(hit), options],
    ),
    'too-many-hits': probe(
      '[len(open_hits), len(ships)]',
      'tuple(open_hits.count(), ships.count())',
      ({ hits, ships }) => [hits, ships],
    ),
    place: probe(
      '[ship, sorted(16 * r + c for r, c in place), options.index((ship, place)) + 1, len(options)]',
      `tuple(${CPP_SHIP}, those(256, [&](int s) { return piece.place[s]; }),
        &piece - options.data() + 1, options.size())`,
      ({ ship, squares, option, options }) => [ship, squares.map(bitOf), option, options],
    ),
    back: probe('ship', CPP_SHIP, ({ ship }) => ship),
    layout: probe(
      '[covered not in layouts, len(after := layouts | {frozenset(covered)}), can_win(after)]',
      'tuple(!layouts.contains(covered), with(layouts, covered).size(), can_win(with(layouts, covered)))',
      ({ fresh, found, winnable }) => [fresh, found, winnable],
    ),
  },
};
const watchOf = (puzzle, method) =>
  ({ tictactoe: ORDERS, maze: method === 'regions' ? REGIONS : QUEUE, ships: BACKTRACKING })[puzzle];

const shipsFile = (...games) => `${games.map((rows) => `${writeGame(rows)}\n`).join('')}0 0\n`;
const filled = (letter, width, height) => Array(height).fill(letter.repeat(width));
const lesson = (puzzle, seed, options) => call('generate', puzzle, { seed, ...options }).input;

const INPUTS = {
  tictactoe: [
    ...['sample-1', 'sample-2', 'sample-3', 'empty', 'draw', 'move-after-win', 'o-starts-x-wins']
      .concat('no-masterly-game', 'too-short', 'too-long', 'lower-case')
      .map((name) => readCase(`tictactoe/${name}.in`)),
    'XXXXOOOTT',
    ...fc.sample(protocols, runs(20)),
    ...[1, 2, 3, 4].map((seed) => lesson('tictactoe', seed)),
  ],
  maze: [
    ...['sample', 'smallest', 'small-1', 'small-2', 'small-3', 'small-4', 'corridors-2'].map((name) =>
      readCase(`maze/${name}.in`),
    ),
    ...fc.sample(mazes(6), runs(25)).map(writeMaze),
  ],
  ships: [
    shipsFile(filled('x', 6, 6), filled('.', 2, 2), filled('o', 5, 3), ['xo..', 'o...', '....']),
    shipsFile(filled('.', 16, 16)),
    shipsFile(filled('.', 15, 2)),
    ...['yes', 'no'].flatMap((answer) =>
      [1, 2, 3, 4, 5].map((seed) => lesson('ships', seed, { answer, size: 7 })),
    ),
    ...fc.sample(shipBoards('endgame', 'packed'), runs(25)).map((rows) => shipsFile(rows)),
  ],
};

/** Longer runs would take Python too long. */
const MOST_STEPS = { tictactoe: 20_000, maze: 5000, ships: 2500, 'fewest-options': 1000 };

/** By a file's ending: makes a function from an input to the program's output and notes. */
const RUNNERS = {
  py: (source, probes) => (input) =>
    JSON.parse(python.globals.get('run')(source, input, JSON.stringify(probes))),
  cpp: compileTagged,
};

describe.each(PUZZLES)('%s', (puzzle) => {
  const files = methodsOf(puzzle).flatMap((method) => Object.keys(RUNNERS).map((end) => `${method}.${end}`));

  test('each method has a program in each language, narrow enough for its pane', () => {
    expect(readdirSync(`${ROOT}/web/${puzzle}/methods`)).toEqual(files.toSorted());
    const lines = files.flatMap((file) => withoutTags(sourceOf(puzzle, file)).split('\n'));
    expect(lines.filter((line) => line.length > 60)).toEqual([]);
  });

  test.each(files)('%s takes the steps of its trace', (file) => {
    const [method, ending] = file.split('.');
    const source = sourceOf(puzzle, file);
    // The floods of `regions` are inside a function. tests/wasm/trace.test.ts counts their cells.
    const { work, probes } = watchOf(puzzle, method);
    const expressions = Object.entries(probes).map(([tag, each]) => [tag, each[ending]]);
    const run = RUNNERS[ending](source, Object.fromEntries(expressions));
    const tagsMet = new Set();
    const short = INPUTS[puzzle].filter((input) => {
      const { finished, stepCount } = call('traceStart', puzzle, input, { method, count: 0 });
      return finished && stepCount <= (MOST_STEPS[method] ?? MOST_STEPS[puzzle]);
    });
    expect(short.length).toBeGreaterThanOrEqual(10);

    for (const input of short) {
      const trace = wholeTrace(puzzle, input, method);
      const ran = run(input);
      expect([ran.output, work?.(ran.notes) ?? trace.work, ran.notes.length], input).toEqual([
        trace.output,
        trace.work,
        trace.stepCount,
      ]);
      const firstWrong = trace.steps.find((step, index) => {
        const [tags, value] = ran.notes[index];
        const tag = step.reason ?? step.kind;
        tagsMet.add(tag);
        return (
          !tags.includes(tag) ||
          JSON.stringify(probes[tags[0]]?.fromStep(step) ?? null) !== JSON.stringify(value)
        );
      });
      expect(firstWrong, input).toBeUndefined();
    }
    expect([...tagsMet].sort()).toEqual(source.match(/(?<=@)[a-z-]+/g).sort());
  });
});
