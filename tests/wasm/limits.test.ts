// The limits hold for every argument, and what is too long is reported as it is.
import { loadSolvers } from 'triptych';
import { expect, test } from 'vitest';
import { readCase } from '../cases';

const solvers = await loadSolvers();
const MEGABYTE = 2 ** 20;
const [maze, ships] = [readCase('maze/sample.in'), '6 6\n' + '......\n'.repeat(6)];

test.each([150, 700, 5000])('a grid of %i rows is said to have them', (rows) => {
  const found = (text) => solvers.judge('ships', text).error.found;
  const grid = '....\n'.repeat(rows);
  expect(
    [grid, `4 4\n${grid}`, `4 4\n${grid}\n2 2\n..\n..`, `4 4 ${'.... '.repeat(rows)}`].map(found),
  ).toEqual(Array(4).fill(`4×${rows}`));
  expect(found(`4 4 ${'. '.repeat(rows)}`)).toBe(`${rows}`);
});
