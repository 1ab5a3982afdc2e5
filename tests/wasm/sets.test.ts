// The stored formats of sets, summaries and progress: the released ones, round trips, and seeded fuzzing.
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { readSettings, writeSettings } from '../../web/lessons/homework/settings';
import { writeFields } from '../../web/lessons/sets/fields';
import { readHandIn, writeHandIn } from '../../web/lessons/sets/hand-in';
import { readEarlierProgress } from '../../web/lessons/sets/progress-1-2';
import { readSet, writeSet } from '../../web/lessons/sets/set';
import { format as maze } from '../../web/maze/format';
import { PUZZLES as REGISTRY } from '../../web/panel/registry';
import { format as ships } from '../../web/ships/format';
import { format as tictactoe } from '../../web/tictactoe/format';
import { PUZZLES, readCase } from '../cases';

for (const format of [tictactoe, maze, ships]) REGISTRY[format.name] = { format };
const RELEASED = JSON.parse(readCase('sets-v1.json'));
const holds = (...property) => fc.assert(fc.property(...property), { seed: 13, numRuns: 400 });

const text = fc.string({ unit: 'binary', maxLength: 30 });
const marks = fc.array(
  fc.record({
    outcome: fc.constantFrom('solved', 'shown', undefined),
    attempts: fc.nat(999),
    hints: fc.nat(3),
  }),
  { minLength: 1, maxLength: 100, size: 'max' },
);
const item = fc.oneof(
  fc.record({
    puzzle: fc.constantFrom(...PUZZLES),
    difficulty: fc.constantFrom('easy', 'medium', 'hard'),
    seed: fc.nat(2 ** 32 - 1),
  }),
  fc.constantFrom(
    { puzzle: 'ships', board: '6x6.' },
    { puzzle: 'ships', board: '6x6._-A_' },
    { puzzle: 'tictactoe', board: 't10.wgHM4hHdwgHMK' },
  ),
);
const set = fc.record({ title: text, evidence: fc.boolean(), variants: fc.boolean(), items: fc.array(item) });
const summary = fc.record({
  set: fc.constant('a1'),
  title: text,
  name: text,
  marks: marks.map((all) => all.map((mark, index) => ({ ...mark, id: `b${index}` }))),
  id: fc.constant('x'),
  time: fc.nat(),
  login: text,
});

const FORMATS = [
  { kind: 'set', read: readSet, samples: RELEASED.sets },
  { kind: 'summary', read: readHandIn, samples: RELEASED.summaries },
  {
    kind: 'progress',
    read: (written) => readEarlierProgress(written) ?? 'damaged',
    samples: RELEASED.progress,
  },
];

test('a set and a summary come back as they were', () => {
  holds(set, (each) => void expect(readSet(writeSet(each))).toEqual(each));
  const identity = fc.record({
    id: fc.constant('a1'),
    formerly: fc.array(fc.constant('abcd')),
    mindsAccents: fc.boolean(),
  });
  holds(
    set,
    identity,
    (each, more) => void expect(readSet(writeSet({ ...each, ...more }))).toEqual({ ...each, ...more }),
  );
  holds(summary, (each) => void expect(readHandIn(writeHandIn(each))).toEqual(each));
  for (const { written, opens } of RELEASED.summaries) expect(readHandIn(written)).toMatchObject(opens);
});

describe.each(FORMATS)('a $kind', ({ kind, read, samples }) => {
  const sample = fc.constantFrom(...samples.map(({ written }) => written));

  test('that is cut short or mistyped is refused', () => {
    holds(sample, fc.nat(), fc.constantFrom('', 'q', '.', '-0'), (written, place, typed) => {
      const at = 1 + (place % (written.length - 1));
      const mistyped = written.slice(0, at) + typed + written.slice(at + 1);
      expect(read(written.slice(0, at))).toBe('damaged');
      if (mistyped !== written) expect(['damaged', 'newer']).toContain(read(mistyped));
    });
  });

  test('with any fields under a right check is read or refused, and never throws', () => {
    const field = fc.oneof(
      text,
      fc.stringMatching(/^[\w-]{0,12}$/),
      fc.constantFrom('bnVsbA', 'sb99x99_A', 'mezzzzzzzzz', '9'.repeat(400)),
    );
    const outcomes = new Set();
    holds(sample, fc.nat(), field, (written, place, changed) => {
      const fields = written.split('.').slice(1, -1);
      fields[place % (fields.length + 1)] = changed;
      outcomes.add(typeof read(writeFields(kind, fields, Number(written[0]))));
    });
    expect([...outcomes].sort()).toEqual(['object', 'string']);
  });
});

test('a newer version is told from damage', () => {
  expect([readSet('4.anything'), readHandIn('4.anything')]).toEqual(['newer', 'newer']);
});

test('any worksheet address is read, and written back to the same settings', () => {
  const key = fc.constantFrom(
    ...'puzzles count difficulty seed deal title evidence variants names ordered list id formerly accents'.split(
      ' ',
    ),
  );
  holds(
    fc.array(
      fc.tuple(key, fc.oneof(text, fc.constantFrom('true', 'false', '1e9', '-1', 'maze'), set.map(writeSet))),
    ),
    (entries) => {
      const fragment = new URLSearchParams(entries);
      const settings = readSettings(fragment);
      writeSettings(fragment, settings);
      expect(readSettings(fragment)).toEqual(settings);
    },
  );
});
