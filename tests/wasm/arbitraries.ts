// Seeded random puzzles for the property tests.
import fc from 'fast-check';
import { readCase } from '../cases';
import { readGames } from '../rules/ships.mjs';

export const runs = (numRuns) => ({ seed: 2026, numRuns, unbiased: true });

const paper = fc.stringMatching(/^[MOO][123][123]$/);

export const mazes = (most) =>
  fc.integer({ min: 3, max: most }).chain((size) => {
    const inside = size - 2;
    const cell = fc.oneof(paper, paper, fc.constant('...'), fc.constant('...'), fc.constant('###'));
    return fc
      .tuple(fc.array(cell, { minLength: inside ** 2, maxLength: inside ** 2 }), fc.nat(inside ** 2 - 1))
      .map(([cells, start]) => {
        const wall = Array(size).fill('###');
        const rows = Array.from({ length: inside }, (_, row) => [
          '###',
          ...cells.with(start, 'BBB').slice(row * inside, (row + 1) * inside),
          '###',
        ]);
        return [wall, ...rows, wall];
      });
  });

/** A reference board with a few squares scribbled on. */
export const shipBoards = (...files) =>
  fc
    .tuple(
      fc.constantFrom(...files.flatMap((file) => readGames(readCase(`ships/${file}.in`)))),
      fc.array(fc.tuple(fc.nat(999), fc.nat(999), fc.constantFrom('x', 'o', '.', '.')), { maxLength: 3 }),
    )
    .map(([rows, scribbles]) => {
      const cells = rows.map((row) => [...row]);
      for (const [row, column, letter] of scribbles)
        cells[row % rows.length][column % rows[0].length] = letter;
      return cells.map((row) => row.join(''));
    });

export const protocols = fc.stringMatching(/^[XOT]{9}$/);
