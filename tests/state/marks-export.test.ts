// Class lists, and the files that go to a spreadsheet or a gradebook.
import './marks';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { asCsv } from '../../web/lessons/marks/csv';
import { readWorksheet } from '../../web/lessons/marks/moodle-worksheet';
import { cellsIn, readClassList } from '../../web/lessons/students/class-list';
import { en } from '../../web/locales/en';
import { answering, BOARD, file, given, inMoodle, linkOf, REACH, RIGHT, WRONG, zip } from './marks';

const CLASS = file(
  'class.csv',
  [
    '"First name","Last name","ID number","Email address",Groups,"Old grade"',
    'Līga,Ozola,101,lo@example.org,Group 7,7.00',
    'Anna,Liepa,102,al@example.org,,',
    'Anna Marija,Liepa,103,aml@example.org,,',
    'Bo,Ray,104,br@example.org,,',
  ].join('\r\n'),
);

test.each([
  ['names alone', 'Jānis Bērziņš\r\n\r\n', undefined],
  [
    'mixed line ends, in a fence',
    '```\r\nName,Email\nJānis Bērziņš,janis@example.com\r\n```',
    'janis@example.com',
  ],
  ['no headings', 'Jānis,Bērziņš,janis@example.com,', 'janis@example.com'],
  ['a spreadsheet’s cells', '1\tJānis\tBērziņš\tjanis@example.com\t9.b', 'janis@example.com'],
  [
    'Latvian headings',
    '\ufeffVārds;Uzvārds;E-pasta adrese\nJānis;Bērziņš;janis@example.com',
    'janis@example.com',
  ],
  ['a mail program’s form', 'Jānis Bērziņš <janis@example.com>', 'janis@example.com'],
])('a class list is read from %s', (_kind, text, email) => {
  expect(readClassList(text)).toEqual([{ name: 'Jānis Bērziņš', email, ids: [] }]);
});

test('only a name, an email or an id matches, and an exact name wins over a longer one', async () => {
  const links = ['7', 'ozola liga', 'Anna Liepa', '104'].map((name) => linkOf(name));
  const teacher = await given(CLASS, ...links);
  expect(teacher.grades()).toEqual(['al@example.org,100', 'br@example.org,100', 'lo@example.org,100']);
  expect(teacher.row('7').person).toBeUndefined();
  expect(teacher.table.sorting.absent.map(({ name }) => name)).toEqual(['Anna Marija Liepa']);
});

test('a doubtful match is asked about, and is graded only after the answer', async () => {
  const teacher = await given(CLASS, linkOf('Anna'));
  expect([teacher.row('Anna').doubts.length, teacher.grades()]).toEqual([2, []]);
  teacher.markbook.rename(teacher.row('Anna'), 'Anna Marija Liepa (aml@example.org)');
  expect(teacher.grades()).toEqual(['aml@example.org,100']);
});

test('grades are scaled to the gradebook’s maximum', async () => {
  const teacher = await given(CLASS, linkOf('Bo Ray', [{ item: BOARD }, answering(REACH, RIGHT)]));
  expect([teacher.grades(100), teacher.grades(11)]).toEqual([
    ['br@example.org,90.91'],
    ['br@example.org,10'],
  ]);
});

test('a class list in a code page, and an exported table, are refused with the cause', async () => {
  const teacher = await given(linkOf('Ann'));
  const { sorting, rows } = teacher.table;
  await teacher.gives(
    file('class.csv', Buffer.from('L\xeega,Ozola', 'latin1')),
    file('results.csv', asCsv(en, sorting, rows, ';')),
  );
  expect([teacher.refused, teacher.marks]).toEqual([['not-utf8', 'exported'], ['Ann: 10']]);
});

test('the table’s file leaves what is open empty, and says why', async () => {
  const files = { 'Bo Ray/maze-reach.pdf': '\0', 'Līga Ozola/maze-reach.py': WRONG };
  const { sorting, rows } = (await given(CLASS, zip(files))).table;
  expect(
    cellsIn(asCsv(en, sorting, rows, ','))
      .slice(1, 4)
      .map((cells) => [cells[0], cells[3], cells[4] !== '']),
  ).toEqual([
    ['Bo Ray', '', true],
    ['Līga Ozola', '0', false],
    ['Anna Liepa', '', true],
  ]);
});

const WORKSHEET = [
  '\ufeffIdentifikators,"Pilns vārds",E-pasts,Statuss,Vērtējums,Maksimums,Maināms,Iesniegts,Vērtēts,Komentāri',
  '"Dalībnieks 4","Anna Liepa",a1@example.org,Iesniegts,,"20,00",Jā,"2026. gada 3. maijs, 10:15",-,',
  '"Dalībnieks 5","Anna Liepa",a2@example.org,Iesniegts,,"20,00",Jā,"2026. gada 3. maijs, 10:16",-,',
  '"Dalībnieks 6","Bo Ray",br@example.org,Nav,"3,50","20,00",Jā,-,"2026. gada 4. maijs, 9:00",<p>Old</p>',
].join('\n');

test('Moodle’s worksheet is a class list, whose numbers tell namesakes apart', async () => {
  const files = { [inMoodle('Anna Liepa', 5)]: RIGHT, [inMoodle('Anna Liepa', 4)]: WRONG };
  const teacher = await given(zip(files));
  // A wrong guess, from before the worksheet was there.
  teacher.markbook.rename(teacher.table.rows[0], 'Anna Liepa (a1@example.org)');
  await teacher.gives(file('Grades.csv', WORKSHEET));
  expect(teacher.grades().sort()).toEqual(['a1@example.org,0', 'a2@example.org,100']);
});

test('the worksheet goes back with grades and comments as text, and every other cell as it was', () => {
  const worksheet = readWorksheet(WORKSHEET);
  const grades = { 4: { grade: 12.5, comment: '=a<b\n"c\\"' }, 5: { grade: 0, comment: '' } };
  const expected = cellsIn(WORKSHEET);
  Object.assign(expected[1], { 4: '12,5', 9: '&#61;a&#60;b<br>&#34;c&#92;&#34;' });
  expected[2][4] = '0';
  expect(cellsIn(worksheet.filled(({ participant }) => grades[participant]))).toEqual(expected);
  expect(worksheet.maximum).toBe(20);
});

test.each([',', ';'])(
  'with %s, names stay as they are, and no name or comment is a formula',
  async (separator) => {
    const teacher = await given(linkOf('Ann'));
    const lineWith = (text) => {
      teacher.markbook.decide(teacher.row('Ann'), 'maze-reach', { comment: text });
      const { sorting, rows } = teacher.table;
      const lines = asCsv(en, sorting, [{ ...rows[0], name: text }], separator).split('\r\n');
      expect(lines).toHaveLength(3);
      return [...lines[1].matchAll(/"((?:[^"]|"")*)"/g)].map(([, cell]) => cell);
    };
    for (const name of ['s3', '007', 'liga@example.org', 'Ozola, Līga', '-5'])
      expect(lineWith(name)[0]).toBe(name);
    const formula = separator === ',' ? /(^|;)[\s"]*[=+@-]/ : /(^|,)[\s"]*[=+@-]/;
    const text = fc.string({ unit: fc.constantFrom(...'=+-@;,"\t\r\n a') });
    const isSafe = (each) => lineWith(each).every((cell) => !formula.test(cell));
    fc.assert(fc.property(text, isSafe), { seed: 13, numRuns: 400 });
  },
);
