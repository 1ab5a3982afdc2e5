// What the maze's Why and Play mark on the board.
import { expect, test } from 'vitest';
import { EXAMPLES } from '../../web/maze/examples';
import { strokesOf, viewWith } from './drawn';

test('a paper does not hide the mark on its cell', async () => {
  const { at } = await viewWith('maze', EXAMPLES.spoiled, 'why');
  const onPaper = strokesOf(at().scene).filter(
    ([name, { row, column }]) => name === 'tile' && row === 3 && column === 3,
  );
  expect(onPaper.at(-1)[2]).toBe('mark');
});

test('a count of 0 names a paper that spoils the MOO', async () => {
  const { at } = await viewWith('maze', EXAMPLES.spoiled, 'why');
  expect(at().caption).toContain(
    'M11, O12, O13 make a MOO. But she must first step on O11 (row 2, column 4)',
  );
});
