import { describe, expect, test } from 'vitest';
import { call } from './engine';
import { PROBLEMS } from './problems';

const SEEDS = [0, 1, 2, 3, 2 ** 32 - 1];
/** The tasks whose last line is one of a few verdicts. */
const VERDICTS = { tictactoe: 3, lines: 4, status: 3, moo: 2, ships: 2, fits: 2 };

function tally(values: string[]): number[] {
  return [...new Set(values)].map((value) => values.filter((each) => each === value).length);
}

describe.each(PROBLEMS)('$puzzle $task', ({ puzzle, task, suite }) => {
  const fresh = (seed, known = suite): string[] =>
    call('freshInputs', puzzle, task, known, seed, false).inputs;
  const groups = SEEDS.map((seed) => fresh(seed));

  test('has twenty different tests, the smallest first', () => {
    for (const inputs of groups) {
      expect(new Set(inputs).size).toBe(20);
      expect(inputs).toEqual([...inputs].sort((a, b) => a.length - b.length));
      for (const input of inputs)
        expect(call('answer', puzzle, input, { task })).toMatchObject({ input, warnings: [] });
    }
  });

  test('they depend on the seed alone, and none is in the suite', () => {
    expect(fresh(SEEDS[0])).toEqual(groups[0]);
    expect(groups[1]).not.toEqual(groups[0]);
    const grown = suite + groups[0].map((input) => `=== small known\n${input}`).join('');
    expect(fresh(SEEDS[0], grown).filter((input) => groups[0].includes(input))).toEqual([]);
  });

  test('no answer is right for more than half, and the verdicts share them evenly', () => {
    const verdicts = VERDICTS[task ?? puzzle];
    for (const inputs of groups) {
      const outputs = inputs.map((input) => call('judge', puzzle, input, { task }).output);
      expect(Math.max(...tally(outputs))).toBeLessThanOrEqual(10);
      if (!verdicts) continue;
      const shares = tally(outputs.map((output) => output.trim().replace(/.*\n|\d/g, '')));
      expect([shares.length, Math.max(...shares)]).toEqual([verdicts, Math.ceil(20 / verdicts)]);
    }
  });
});

test('some ships files have several games, and the size lines can give the height first', () => {
  const [usual, turned] = [false, true].map(
    (order) => call('freshInputs', 'ships', undefined, '', 1, order).inputs,
  );
  expect(usual.some((input) => call('judge', 'ships', input).verdicts.length > 1)).toBe(true);
  expect(turned).toEqual(usual.map((input) => input.replace(/(\d+) (\d+)/g, '$2 $1')));
});
