// The calls that only read: decode, locate and recognise.
import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { loadSolvers } from 'triptych';
import { describe, expect, test } from 'vitest';
import { cases, ROOT, readCase } from '../cases';
import { call, engine } from './engine';

const maze = readCase('maze/sample.in');
const at = (line: number, column: number) => ({ line, column });
const utf16be = (text: string): Buffer => Buffer.from(text, 'utf16le').swap16();
const noise = (seed: number, outputLength: number): Buffer =>
  createHash('shake128', { outputLength }).update(`${seed}`).digest();

describe('decode', () => {
  const text = 'ə😀\r\nb\rc\n';

  test.each([
    ['utf-8', (typed) => Buffer.from(typed)],
    ['utf-16le', (typed) => Buffer.from(typed, 'utf16le')],
    ['utf-16be', utf16be],
  ])('tells how a %s file was saved', (encoding, encode) => {
    for (const byteOrderMark of [true, false]) {
      const bytes = encode(`${byteOrderMark ? '\ufeff' : ''}7${text}`);
      expect(call('decode', bytes, { keepLineEnds: true })).toMatchObject({
        text: `7${text}`,
        encoding,
        byteOrderMark,
      });
      expect(call('decode', bytes).text).toBe('7ə😀\nb\nc\n');
    }
  });

  const png = readFileSync(`${ROOT}/docs/screenshot.png`);
  test.each([
    ['a PNG', png],
    ['a PNG of the other parity', png.subarray(0, -1)],
    ['a JPEG that opens with text', Buffer.from(`\xff\xd8\xff\xe1${'<xmp/>'.repeat(999)}`, 'latin1')],
    ['a PDF', Buffer.from('%PDF-1.4\n1 0 obj\n<< /Type /Catalog >>\nendobj\n')],
    ['a zip', Buffer.from(`PK\x03\x04${'[Content_Types].xml'.repeat(99)}`)],
    ['a gzip', gzipSync(readCase('ships/endgame.in'))],
    ['a program', readFileSync(process.execPath).subarray(0, 100_000)],
    ['zeros', Buffer.alloc(2 ** 24)],
  ])('%s is not text', (_name, bytes) => {
    const refusal = { ok: false, error: { code: 'not-text' } };
    expect(call('decode', bytes)).toMatchObject(refusal);
    expect(call('judge', 'maze', bytes)).toMatchObject(refusal);
    expect(call('judge', 'ships', bytes)).toMatchObject(refusal);
    expect(call('recognise', bytes).puzzle).toBeNull();
  });

  test('random bytes are not text, even where they pass for UTF-16', () => {
    for (let seed = 0; seed < 500; seed++) {
      const bytes = noise(seed, 300 + seed);
      if (seed % 3 === 0) bytes[1] = 0;
      expect(call('decode', bytes).error?.code).toBe('not-text');
    }
  });

  test('tic-tac-toe keeps its contest verdict for any bytes', () => {
    expect(call('judge', 'tictactoe', png).output).toBe('NAV KOREKTS DESU PROTOKOLS.\n');
  });

  test('text passes, even with a stray NUL anywhere, in a code page, or from a terminal', () => {
    const texts = [
      ...cases.map(({ path }) => readFileSync(path)),
      ...Array.from(maze, (_, index) => `${maze.slice(0, index)}\0${maze.slice(index)}`),
      Buffer.from(`${'\xcf\xf0\xe8\xec\xe5\xf0 '.repeat(50)}\n${maze}`, 'latin1'),
      `${'\x1b[1mmaze\x1b[0m '.repeat(9)}\n${maze}${'\x1a'.repeat(99)}`,
      utf16be(`1 迷宫 лабиринт\n${maze}`),
    ];
    expect(texts.filter((each) => !call('decode', each).ok)).toEqual([]);
  });
});

describe('locate', () => {
  test('a protocol is its line', () => {
    expect(call('locate', 'tictactoe', '\n  XO😀T \r\nmore')).toMatchObject({
      start: at(2, 3),
      end: at(2, 7),
      heightFirst: false,
      cells: [],
    });
  });

  test('a maze, past its title, spaces and blank lines', () => {
    const { start, end, cells } = call(
      'locate',
      'maze',
      'Maze\n 4\n############\n\n### BBB…###\n###…M11###\n\t############ \r\n',
    );
    expect([start, end, cells.length]).toEqual([at(2, 2), at(7, 14), 16]);
    expect(cells.slice(4, 8)).toEqual([at(5, 1), at(5, 5), at(5, 8), at(5, 9)]);
  });

  test('a ships game, with the last for one past the end', () => {
    const file = '2 2\nxx\noo\n\n2 4\r\nх o . .\r\n…x  \r\n0 0\n';
    expect(call('locate', 'ships', file)).toMatchObject({ start: at(1, 1), end: at(3, 3) });
    expect(call('locate', 'ships', file, { game: 9 })).toMatchObject({
      start: at(5, 1),
      end: at(7, 3),
      cells: [at(6, 1), at(6, 3), at(6, 5), at(6, 7), at(7, 1), at(7, 1), at(7, 1), at(7, 2)],
    });
    expect(call('locate', 'ships', ' ...\n...')).toMatchObject({ start: at(1, 2), heightFirst: false });
  });

  test('CSV, with its quotes and without its padding', () => {
    expect(call('locate', 'ships', '"";"2";"2";""\n;"x";"o";""\n;" . ";" x ";""')).toMatchObject({
      start: at(1, 4),
      end: at(3, 13),
      separator: ';',
      cells: [at(2, 3), at(2, 7), at(3, 4), at(3, 10)],
    });
  });

  test('a square game follows the order of the other games', () => {
    const [square, wide, swapped] = ['2 2\n..\n..\n', '3 2\n...\n...\n', '2 3\n...\n...\n'];
    const orders = (...games: string[]) =>
      games.map((_, game) => call('locate', 'ships', games.join(''), { game }).heightFirst);
    expect(orders(square)).toEqual([false]);
    expect(orders(square, wide)).toEqual([false, false]);
    expect(orders(square, swapped, square)).toEqual([true, true, true]);
    expect(orders(wide, square, swapped, swapped)).toEqual([false, true, true, true]);
  });

  test.each(cases.filter(({ line }) => line))('refuses $stem as its reader does', ({ puzzle, path }) => {
    expect(call('locate', puzzle, readFileSync(path))).toEqual(call('judge', puzzle, readFileSync(path)));
  });
});

test.each([
  [' OXOXXTOXO\n', 'tictactoe'],
  ['oxoxxtoxo', null],
  ['OXO\nXXO\nOXO', null],
  [maze, 'maze'],
  [maze.replace('BBB', '...'), null],
  ['2 2\nxx\noo', 'ships'],
  ['OXOXXOOXO\n'.repeat(3), null],
  ['OXOXXOOXO\n'.repeat(4), 'ships'],
  ['.......\n'.repeat(4), 'ships'],
  ['', null],
])('recognise (%#)', (input, puzzle) => {
  expect(call('recognise', input)).toEqual({ ok: true, warnings: [], puzzle });
});

test.each([
  ['locate', ['ships']],
  ['recognise', []],
])('%s reads a long file in slices', (operation, first) => {
  for (const game of ['2 2\n..\n..\n', '2 2 .. .. ']) {
    const job = engine.start(operation, [...first, game.repeat(1000)]);
    let slices = 1;
    while (!job.advance(0)) slices++;
    job.dispose();
    expect(slices).toBeGreaterThan(10);
  }
});

test("the package does not offer the panels' own calls", async () => {
  expect(Object.keys(await loadSolvers()).filter((name) => /locate|recognise/.test(name))).toEqual([]);
});
