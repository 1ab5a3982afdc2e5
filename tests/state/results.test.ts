// From the links that a class hands in to the teacher's table and CSV file.
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { asCsv } from '../../web/lessons/marks/csv';
import { readClassList } from '../../web/lessons/marks/links';
import { packText, writeFields } from '../../web/lessons/sets/fields';
import { readMarks, writeMarks, writeSummary } from '../../web/lessons/sets/summary';
import { en } from '../../web/locales/en';

const SITE = 'https://example.org/triptych/#show=results&summary=';
const summary = (name, marks = 's1h0', more = {}) => ({
  set: 'a',
  title: 'Homework 1',
  name,
  marks: readMarks(marks).map((mark, index) => ({ ...mark, id: `${index}` })),
  id: 'x',
  time: 1,
  ...more,
});
const link = (...fields) => SITE + writeSummary(summary(...fields));
const oldLink = (name, marks) => SITE + writeFields('summary', ['a', '', packText(name), marks], 1);
const read = (...links) => readClassList(links.join('\n'), 'en');
const rows = (...links) =>
  read(...links)
    .summaries.map(({ name, marks }) => `${name} ${writeMarks(marks)}`)
    .sort();

test.each(['', ' ', '.', ',', 'thanks', '\r\n'])('links with %j between them all count', (between) => {
  const links = [link('A', 's1h0', { id: 'a' }), oldLink('B', 's1h0'), link('C', 's1h0', { id: 'c' })];
  expect(read(links.join(between))).toMatchObject({ summaries: { length: 3 }, problems: [] });
});

test('a link that a mail program has wrapped counts, and one cut short is named', () => {
  const wrapped = link('A').replace(/.{70}/, '> $&\n> ');
  expect(read(wrapped, link('B').slice(0, -3), 'https://example.org/')).toMatchObject({
    summaries: [{ name: 'A' }],
    problems: [
      { line: 3, problem: 'damaged' },
      { line: 4, problem: 'other' },
    ],
  });
});

test.each([
  ['a corrected name', link('Lgia', 'o1h0'), link('Līga', 's2h0', { time: 2 })],
  [
    'two attempts in a platform',
    link('Līga', 'g1h0', { login: 's1' }),
    link('Līga', 's2h0', { id: 'y', login: 's1', time: 2 }),
  ],
  ['version 1', oldLink('līga', 'o1h0'), oldLink('Līga', 's2h0')],
  ['both versions', oldLink('Līga', 's2h0'), link('Līga', 's2h0')],
])('a student who hands in twice counts once, by the later link: %s', (_case, earlier, later) => {
  expect([rows(earlier, later), rows(later, earlier, later)]).toEqual([['Līga s2h0'], ['Līga s2h0']]);
});

test('nobody vanishes because their work was given another name', () => {
  expect(rows(link('Anna'), link('Bo', 's1h0', { time: 2 }))).toEqual(['Anna s1h0', 'Bo s1h0']);
});

test('two students of one name count twice, and the teacher is told', () => {
  expect(read(link('Anna'), link('Anna', 's1h0', { id: 'y' }))).toMatchObject({
    summaries: { length: 2 },
    namesakes: ['Anna'],
  });
  expect(rows(oldLink('Anna', 's1h0'), oldLink('Anna', 'g0h0'))).toHaveLength(2);
});

const rowOf = (name, separator, more) => asCsv(en, [summary(name, 's1h0', more)], separator).split('\r\n')[1];

test.each(['s3', '20417', '007', 'liga@example.org', 'Ozola, Līga', '-5'])(
  'the CSV has %s as it is',
  (name) => {
    expect(rowOf(name, ',')).toBe(`"${name}","Homework 1",1,1,1,0,"solved",1,0`);
    expect(rowOf(name, ';')).toBe(`"${name}";"Homework 1";1;1;1;0;"solved";1;0`);
  },
);

test('a platform’s usernames get a column', () => {
  expect(rowOf('Ozola, Līga', ',', { login: 's3' })).toMatch(/^"Ozola, Līga","s3","Homework 1"/);
});

test.each([',', ';'])(
  'no cell is a formula, whichever separator a spreadsheet expects of a file with %s',
  (separator) => {
    const name = fc.string({ unit: fc.constantFrom(...'=+-@;,"\t\r\n a') });
    const property = fc.property(name, (each) => {
      const lines = asCsv(en, [summary(each)], separator).split('\r\n');
      expect(lines).toHaveLength(3);
      const [, cell] = /^"((?:[^"]|"")*)"/.exec(lines[1]);
      expect(cell).not.toMatch(separator === ',' ? /(^|;)[\s"]*[=+@-]/ : /(^|,)[\s"]*[=+@-]/);
    });
    fc.assert(property, { seed: 13, numRuns: 400 });
  },
);
