import fc from 'fast-check';
import { loadSolvers } from 'triptych';
import { expect, test } from 'vitest';
import { format as maze } from '../../web/maze/format';
import { fileText } from '../../web/panel/state/format';
import { readLink, writeLink } from '../../web/panel/state/link';
import { format as ships } from '../../web/ships/format';
import { format as tictactoe } from '../../web/tictactoe/format';
import { readCase } from '../cases';
import { mazes, protocols, runs, shipBoards } from './arbitraries';

const solvers = await loadSolvers();
const formats = { tictactoe, maze, ships };
const gridOf = (rows) => ({
  width: rows[0].length,
  height: rows.length,
  cells: rows.flatMap((row) => [...row]),
});

const boards = fc.oneof(
  protocols.map((protocol) => [tictactoe, gridOf(protocol.match(/.../g))]),
  mazes(25).map((rows) => [maze, gridOf(rows)]),
  shipBoards('opening', 'packed').map((rows) => [ships, gridOf(rows)]),
);
const views = fc.record(
  { mode: fc.constantFrom('edit', 'why', 'play'), choice: fc.stringMatching(/^[\w-]*$/), step: fc.nat(5000) },
  { noNullPrototype: true },
);

test('a board written as text is read back as the same board', () => {
  const read = { tictactoe: solvers.explainProtocol, maze: solvers.solveMaze, ships: solvers.solveShips };
  fc.assert(
    fc.property(boards, ([format, grid]) => {
      expect(read[format.name](fileText(format, grid)).cells).toEqual(grid.cells);
    }),
    runs(300),
  );
});

test('a link brings back its board and its view, and needs no escaping', () => {
  fc.assert(
    fc.property(boards, views, fc.boolean(), ([format, grid], view, exercise) => {
      const link = writeLink(format, grid, view, exercise);
      expect(encodeURIComponent(link)).toBe(link);
      expect(readLink(format, link)).toEqual({ ...view, exercise, text: fileText(format, grid) });
    }),
    runs(300),
  );
});

test('a link carries a malformed protocol as it was typed', () => {
  fc.assert(
    fc.property(fc.string({ unit: 'grapheme', maxLength: 20 }), views, (text, view) => {
      expect(readLink(tictactoe, writeLink(tictactoe, text, view, false)).text).toBe(text);
    }),
    runs(300),
  );
});

test('a link that is cut short or mistyped is noticed', () => {
  fc.assert(
    fc.property(boards, views, fc.nat(), ([format, grid], view, place) => {
      const link = writeLink(format, grid, view, false);
      const at = place % link.length;
      expect(readLink(format, link.slice(0, at))).toBe('damaged');
      expect(readLink(format, link.slice(0, at) + (link[at] === 'A' ? 'B' : 'A') + link.slice(at + 1))).toBe(
        'damaged',
      );
    }),
    runs(500),
  );
  expect(readLink(maze, '2.whatever')).toBe('newer');
});

// Never edit these: add to them.
test.each(JSON.parse(readCase('links-v1.json')))(
  'the released link $link still opens',
  ({ puzzle, link, opens }) => {
    expect(readLink(formats[puzzle], link)).toEqual(opens);
  },
);
