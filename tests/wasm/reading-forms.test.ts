// Files in every form that the reader takes: each cell is found, and each game can be replaced.
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { offsetsOf } from '../../web/ui/places';
import { readCase } from '../cases';
import { call } from './engine';

/** A game's lines, each as its fields: the size, then the rows. */
type Game = string[][];

const side = fc.integer({ min: 2, max: 5 });
const shipsGame = fc.tuple(side, side, fc.boolean()).chain(([width, height, heightFirst]) => {
  const row = fc.array(fc.constantFrom('x', 'o', '.'), { minLength: width, maxLength: width });
  const size = heightFirst ? [`${height}`, `${width}`] : [`${width}`, `${height}`];
  return fc.array(row, { minLength: height, maxLength: height }).map((rows): Game => [size, ...rows]);
});
const mazeGame = fc.constantFrom('sample', 'small-1', 'small-2', 'open-1').map((name): Game => {
  const lines = readCase(`maze/${name}.in`).trim().split('\n');
  return lines.map((line) => line.match(/.{1,3}/g) ?? []);
});

const plainLines = (lines: Game): string[] => lines.map((line) => line.join(/^\d/.test(line[0]) ? ' ' : ''));

const csv = fc
  .record({
    separator: fc.constantFrom(',', ';'),
    wrap: fc.constantFrom('$', '"$"', ' $ ', '" $ "'),
    before: fc.nat(1),
    after: fc.nat(3),
    lineEnd: fc.constantFrom('\n', '\r\n', '\n,,\n'),
  })
  .map(({ separator, wrap, before, after, lineEnd }) => ({
    separator,
    write: (lines: Game) =>
      lines
        .map((line) => [...Array(before).fill(''), ...line, ...Array(after).fill('')])
        .map((fields) => fields.map((field) => wrap.split('$').join(field)).join(separator))
        .join(lineEnd),
  }));

const reflowed = fc
  .array(fc.constantFrom(' ', ' ', '\u00a0', '\n', ' \r\n '), { minLength: 1 })
  .map((gaps) => ({
    separator: '',
    write: (lines: Game) => {
      let count = 0;
      return plainLines(lines)
        .join(' ')
        .replaceAll(' ', () => gaps[count++ % gaps.length]);
    },
  }));

const surroundings = fc.constantFrom(['', ''], ['Sample input\n', '\n'], ['```text\n', '\n```\n']);

function cellsOf(puzzle: string, text: string, game: number): string[] {
  const located = call('locate', puzzle, text, { game });
  expect(located, text).toMatchObject({ ok: true });
  return offsetsOf(text, located.cells).map((at) => text.slice(at, at + (puzzle === 'maze' ? 3 : 1)));
}

test.each([
  ['ships', shipsGame, 3, [['0', '0']]],
  ['maze', mazeGame, 1, []],
])('%s: cells are found before and after a game is replaced', (puzzle, anyGame, maxLength, ending) => {
  const anyGames = fc.array(anyGame, { minLength: 1, maxLength });
  const forms = fc.oneof(csv, reflowed);
  const property = fc.property(
    anyGames,
    forms,
    surroundings,
    anyGame,
    fc.nat(),
    (games, form, around, fresh, n) => {
      const expectGames = (text: string, expected: Game[]) =>
        expect(expected.map((_, game) => cellsOf(puzzle, text, game))).toEqual(
          expected.map((game) => game.slice(1).flat()),
        );
      const text = around.join(form.write([...games.flat(), ...ending]));
      expectGames(text, games);

      const game = n % games.length;
      const { start, end, separator } = call('locate', puzzle, text, { game });
      expect(separator).toBe(form.separator);
      const [from, to] = offsetsOf(text, [start, end]);
      expect(text.slice(from, to).split('"').length % 2).toBe(1);
      for (const lines of [plainLines(fresh), fresh.map((line) => line.join(separator || ' '))]) {
        const replaced = text.slice(0, from) + lines.join('\n') + text.slice(to);
        expectGames(
          replaced,
          games.map((each, index) => (index === game ? fresh : each)),
        );
      }
    },
  );
  fc.assert(property, { numRuns: 1000, seed: 1 });
});
