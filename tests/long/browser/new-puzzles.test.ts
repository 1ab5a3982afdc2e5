// The examples, and New puzzle.

import { loadSolvers } from 'triptych';
import { test } from 'vitest';
import { open, panelIn, panelOnSite, sees } from '../../browser/harness';

const solvers = await loadSolvers();

test('every example shows what its name says', async () => {
  const page = await open();
  const expected = {
    tictactoe: [
      '16 masterly',
      '1,064 masterly',
      / 0 masterly/,
      'not over',
      'Both players have a line',
      'moved after the win',
    ],
    maze: ['8 winning', '2 winning', / 0 winning/, '6,996 winning', '54 winning'],
    ships: [
      'Yes',
      'but two are',
      'Yes',
      'Yes',
      'like a chessboard',
      'Even three misses',
      'but two are',
      'every way of putting the seven together fails',
      'there is room on only',
      'Yes',
    ],
  };
  for (const [puzzle, answers] of Object.entries(expected)) {
    const panel = panelIn(page, puzzle);
    for (const [index, answer] of answers.entries()) {
      await panel.element.getByLabel('Examples').selectOption({ index: index + 1 });
      await panel.settled();
      await panel.answers(answer);
    }
  }
});

test('Enter in the seed field makes the puzzle', async () => {
  const { panel } = await panelOnSite('maze');
  await panel.element.getByText('Settings for new puzzles').click();
  await panel.element.getByLabel('Seed', { exact: true }).fill('42');
  await panel.element.getByLabel('Seed', { exact: true }).press('Enter');
  await panel.holds(solvers.generate('maze', { seed: 42 }).input);
});

test.each([
  ['ships', 'Easy', '6×6'],
  ['maze', 'Easy', '4×4'],
  ['maze', 'Hard', '5×5'],
])('the least size offered for a new %s puzzle, %s, is %s', async (puzzle, difficulty, least) => {
  const { panel } = await panelOnSite(puzzle);
  await panel.element.getByText('Settings for new puzzles').click();
  await panel.element.getByLabel('Grid').selectOption({ index: 1 });
  await panel.choose('Difficulty', difficulty);
  await sees(panel.element.getByLabel('Grid'), new RegExp(`^Usual${least}`));
  await panel.press('New puzzle');
  await panel.holds(new RegExp(`^${least[0]}\\s`));
});
