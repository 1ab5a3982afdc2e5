// Seeded, lawful inputs beyond the suites, the simplest first. They tell a wrong mutant from a harmless one.
import fc from 'fast-check';
import { loadSolvers } from 'triptych';
import { writeMaze } from '../../rules/maze.mjs';
import { writeGame } from '../../rules/ships.mjs';
import { LINES } from '../../rules/tictactoe.mjs';
import { mazes, runs } from '../../wasm/arbitraries';

const solvers = await loadSolvers();

/** For a deeper search, the pools can be made this many times larger. */
const SCALE = Number(process.env.TRIPTYCH_POOL_SCALE ?? 1);
const sample = (arbitrary, count) => fc.sample(arbitrary, runs(count * SCALE));

const POSITIONS = Array.from({ length: 3 ** 9 }, (_, number) =>
  number
    .toString(3)
    .padStart(9, '0')
    .replace(/./g, (digit) => 'TXO'[digit]),
);

function protocols(task) {
  if (task) return POSITIONS;
  // The contest problem is dear to solve, and its statement asks about malformed protocols too.
  const mistyped = fc
    .tuple(fc.constantFrom(...POSITIONS), fc.nat(9), fc.nat(2), fc.stringMatching(/^[XOTxot0.]{0,2}$/))
    .map(([marks, at, lost, typed]) => marks.slice(0, at) + typed + marks.slice(at + lost));
  return [...sample(fc.constantFrom(...POSITIONS), 4000), ...sample(mistyped, 300)];
}

/** Few random mazes have a MOO. These have three papers on a line, in any order among a few other cells. */
const mazesWithLine = fc
  .tuple(
    fc.constantFrom(...LINES),
    fc.constantFrom('MOO', 'OOM', 'MOO', 'OOM', 'OMO', 'MOM', 'MMO', 'OMM', 'OOO', 'MMM'),
    mazes(5).filter((rows) => rows.length > 3),
    fc.shuffledSubarray([0, 1, 2, 3, 4, 5, 6, 7, 8], { minLength: 9 }),
  )
  .map(([line, word, rows, order]) => {
    const inside = rows.length - 2;
    const places = order.filter((place) => place < inside ** 2);
    const papers = line.map(
      (square, index) => `${word[index]}${Math.floor(square / 3) + 1}${(square % 3) + 1}`,
    );
    const cells = rows.map((row) => row.map((cell) => (cell === 'BBB' ? '...' : cell)));
    for (const [index, cell] of ['BBB', ...papers].entries())
      cells[Math.floor(places[index] / inside) + 1][(places[index] % inside) + 1] = cell;
    return cells;
  });

const generatedGames = fc
  .record({
    seed: fc.nat(),
    size: fc.record({ width: fc.integer({ min: 5, max: 9 }), height: fc.integer({ min: 6, max: 8 }) }),
    answer: fc.constantFrom('yes', 'no'),
    difficulty: fc.constantFrom('easy', 'medium'),
  })
  .map((options) => solvers.generate('ships', options))
  .filter(({ ok }) => ok)
  .map(({ input }) => input.match(/^[xo.]+$/gm));

const scribbledGames = fc
  .tuple(generatedGames, fc.array(fc.tuple(fc.nat(999), fc.constantFrom(...'xo..')), { maxLength: 4 }))
  .map(([rows, scribbles]) => {
    const squares = [...rows.join('')];
    for (const [square, letter] of scribbles) squares[square % squares.length] = letter;
    return squares.join('').match(new RegExp(`.{${rows[0].length}}`, 'g'));
  });

const tinyGames = fc
  .integer({ min: 2, max: 5 })
  .chain((width) =>
    fc.array(fc.stringMatching(new RegExp(`^[xo.]{${width}}$`)), { minLength: 2, maxLength: 5 }),
  );

function shipsFiles(task) {
  const games = [...sample(tinyGames, 50), ...sample(scribbledGames, 250)].map(writeGame);
  const pairs = task ? [] : games.slice(-20).map((game, index) => `${game}\n${games.at(-21 - index)}`);
  const files = [...games, ...pairs].map((file) => `${file}\n0 0\n`);
  const fleetFits = (file) => /^[yn]+$/.test(solvers.judge('ships', file).verdicts);
  return !task || task === 'hidden' ? files.filter(fleetFits) : files;
}

const INPUTS = {
  tictactoe: (task) => protocols(task).map((marks) => `${marks}\n`),
  maze: () => [...sample(mazes(7), 200), ...sample(mazesWithLine, 300)].map(writeMaze),
  ships: shipsFiles,
};

const marksIn = (input) => input.replace(/[T.#]/g, '').length;

/** `task` is undefined for the contest problem. The solver refuses what breaks a task's promise. */
export const poolOf = (puzzle, task) =>
  [...new Set(INPUTS[puzzle](task))]
    .sort((one, other) => one.length - other.length || marksIn(one) - marksIn(other))
    .flatMap((input) => {
      const { ok, output } = solvers.judge(puzzle, input, { task, lang: 'en' });
      return ok ? [{ input, output }] : [];
    });
