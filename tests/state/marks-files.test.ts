// From a class's files to its rows: whose each file is, and which task it is for.
import './marks';
import { expect, test } from 'vitest';
import { readFiles } from '../../web/lessons/marks/reading';
import { filesOf } from '../../web/lessons/marks/students';
import { zipped } from '../zips.mjs';
import {
  answering,
  file,
  given,
  inMoodle,
  linkOf,
  REACH,
  RIGHT,
  RIGHT_START,
  START,
  WRONG,
  zip,
} from './marks';

const CLASS = file(
  'class.csv',
  'First name,Last name,Email address\nLīga,Ozola,lo@example.org\nBo,Ray,br@example.org\n',
);
const BOTH = ['Bo Ray: 0', 'Līga Ozola: 10'];

test.each([
  ['Moodle', inMoodle('Līga Ozola', 4), inMoodle('Bo Ray', 5)],
  [
    'Moodle, without folders',
    ...['Līga Ozola_4', 'Bo Ray_5'].map((s) => `${s}_assignsubmission_file_maze-reach.PY`),
  ],
  ['subfolders', 'Līga Ozola/src/maze-reach.py', 'Bo Ray/src/maze-reach.py'],
  ['a folder around all', '9b/Līga Ozola/maze-reach.py', '9b/Bo Ray/maze-reach.py'],
  [
    'Teams',
    ...['Līga Ozola', 'Bo Ray'].map((name) => `Submitted files/${name}/Mazes/Version 1/maze-reach.py`),
  ],
  ['Canvas', 'ozolaliga_11_901_maze-reach.py', 'raybo_LATE_12_902_maze-reach-1.py'],
  ['names in the files', 'Ozola_Liga_maze-reach.py', 'maze-reach - Bo Ray.py'],
  ['macOS', 'Līga Ozola/maze-reach.py'.normalize('NFD'), 'Bo Ray/maze-reach.py.txt'],
])('the layout of %s is understood', async (_layout, hers, his) => {
  const files = { [hers]: RIGHT, [his]: WRONG, '__MACOSX/._a.py': '', '.DS_Store': '' };
  expect((await given(CLASS, zip(files))).marks).toEqual(BOTH);
});

test('a file with only a task’s name is nobody’s, until the teacher says whose it is', async () => {
  const teacher = await given(file('maze-reach.py', RIGHT));
  const { nobodys } = teacher.table.sorting;
  expect([teacher.marks, nobodys.length]).toEqual([[], 1]);
  teacher.markbook.changeFiles([nobodys[0].file.id], { student: 'Ann' });
  expect((await teacher.waits()).marks).toEqual(['Ann: 10']);
});

test('the platform says who has handed a link in, and a name inside that disagrees is pointed out', async () => {
  const hers = linkOf('Liga Ozola');
  const teacher = await given(
    zip({
      [inMoodle('Līga Ozola', 4, 'a.txt')]: hers,
      [inMoodle('Bo Ray', 5, 'onlinetext.html')]: `<p>${hers}</p>`,
    }),
  );
  expect(teacher.table.rows.map(({ name, otherNames }) => [name, ...otherNames])).toEqual([
    ['Bo Ray', 'Liga Ozola'],
    ['Līga Ozola'],
  ]);
});

test('a stray file, or last week’s, changes no row and no total', async () => {
  const teacher = await given(
    zip({
      'Līga Ozola/maze-reach.py': RIGHT,
      'Līga Ozola/main.py': WRONG,
      'Bo Ray/maze-reach.py': WRONG,
      'Bo Ray/maze-start.py': RIGHT_START,
    }),
  );
  expect(teacher.marks).toEqual(BOTH);
});

test('a later zip replaces a student’s program, and removing it brings the first one back', async () => {
  const teacher = await given(
    zip({ [inMoodle('Līga Ozola', 4)]: WRONG, [inMoodle('Bo Ray', 5)]: WRONG }),
    zip({ [inMoodle('Līga Ozola', 4)]: RIGHT, [inMoodle('Eve', 6, 'a.txt')]: linkOf('Eve') }),
  );
  expect(teacher.marks).toEqual(['Bo Ray: 0', 'Eve: 10', 'Līga Ozola: 10']);
  teacher.markbook.removeBatch(teacher.table.homework.batches[1]);
  expect((await teacher.waits()).marks).toEqual(['Bo Ray: 0', 'Līga Ozola: 0']);
});

test('another assignment’s zip gets a table of its own', async () => {
  const teacher = await given(zip({ [inMoodle('Ann', 4)]: RIGHT }), zip({ [inMoodle('Ann', 9)]: WRONG }));
  expect([teacher.marks, teacher.markbook.book.homeworks.length]).toEqual([['Ann: 0'], 2]);
});

test('a file that is damaged, too large or no program leaves the mark open, and is not exported', async () => {
  const bytes = await zipped(
    {
      'Ann/maze-reach.py': `${RIGHT} `,
      'Bo Ray/maze-reach.pdf': '%PDF-1.7\0',
      'Cy/maze-reach.py': ' '.repeat(2 ** 21),
      'Līga Ozola/maze-reach.py': RIGHT,
    },
    { level: 0 },
  );
  bytes[bytes.indexOf(RIGHT)] ^= 1;
  const teacher = await given(CLASS, file('class.zip', bytes));
  expect(teacher.marks).toEqual(['Ann: unread', 'Bo Ray: unread', 'Cy: unread', 'Līga Ozola: 10']);
  expect(filesOf(teacher.table.homework).map((each) => each.file.unread)).toEqual([
    'damaged',
    'other',
    'large',
    undefined,
  ]);
  expect(teacher.grades()).toEqual(['lo@example.org,100']);
});

test('a program is read in any code page, from a notebook and from a zip inside the zip', async () => {
  const cells = [
    { cell_type: 'markdown', source: ['# Maze'] },
    { cell_type: 'code', source: ['a = 1\n', 'b = 2'] },
    { cell_type: 'code', source: 'print(a)' },
  ];
  const files = {
    'Ann/a.py': Buffer.from('# s\xe2kums\r\nx', 'latin1'),
    'Bo/a.ipynb': JSON.stringify({ cells }),
    'Cy/work.zip': await zipped({ 'a.py': '\ufeffy' }),
  };
  const { batches } = await readFiles([await zip(files)]);
  expect(batches[0].files.map(({ sender, program }) => [sender.names[0], program.code])).toEqual([
    ['Ann', '# s\ufffdkums\nx'],
    ['Bo', expect.stringMatching(/^a = 1\nb = 2\n+print\(a\)\n?$/)],
    ['Cy', 'y'],
  ]);
});

test('a whole year fits in one zip, and a file that is no zip is refused by itself', async () => {
  const paths = Array.from({ length: 1200 }, (_, index) => [inMoodle('A', index >> 2, `${index}.py`), '']);
  const { batches, refused } = await readFiles([file('b.zip', 'PK'), await zip(Object.fromEntries(paths))]);
  expect([batches[0].files.length, refused]).toEqual([1200, [{ name: 'b.zip', reason: 'zip' }]]);
});

test('a file that names no task, or the wrong one, counts for the task that it solves', async () => {
  const teacher = await given(
    linkOf('Ann Oak', [answering(START, RIGHT_START), { item: REACH }]),
    zip({
      'Oak Ann/task2.py': RIGHT,
      'Bo/task1.py': RIGHT,
      'Bo/Untitled-1.py': RIGHT_START,
      'Cy/maze-start.py': RIGHT,
      'Cy/maze-reach.py': RIGHT_START,
      'Di/a.py': RIGHT,
      'Di/test.py': WRONG,
    }),
  );
  expect(teacher.marks).toEqual(['Ann Oak: 10,10', 'Bo: 10,10', 'Cy: 10,10', 'Di: 0,10']);
});

test('a later version counts, and it is told if an earlier one had more points', async () => {
  const teacher = await given(...[RIGHT, WRONG].map((code) => zip({ [inMoodle('Ann', 4)]: code })));
  expect(teacher.row('Ann').cells[0]).toMatchObject({ points: 0, earlier: 10 });
});

test('the teacher can give a file another task, merge two students, and leave a file or a row out', async () => {
  const teacher = await given(zip({ 'Ann/a.py': RIGHT, 'Annie/b.py': RIGHT_START, 'Test/a.py': WRONG }));
  const { markbook } = teacher;
  const [a, b, test] = filesOf(teacher.table.homework).map((each) => each.file.id);
  markbook.changeFiles([a, test], { task: 'maze-reach' });
  markbook.changeFiles([b], { task: 'maze-start' });
  markbook.rename(teacher.row('Annie'), 'Ann');
  markbook.leaveOut(teacher.row('Test'), true);
  expect((await teacher.waits()).marks).toEqual(['Ann: 10,10']);
  markbook.changeFiles([b], { leftOut: true });
  expect(teacher.marks).toEqual(['Ann: 10']);
});

test('a student’s saved work is told from a hand-in', async () => {
  const saved = JSON.stringify({ triptych: 'work', version: 1, name: 'Ann', sets: [], tasks: [] });
  const teacher = await given(
    file('class.zip', await zip({ 'Ann/work.json': saved, 'Bo/maze-reach.py': RIGHT })),
  );
  expect(filesOf(teacher.table.homework).map((each) => each.file.unread)).toEqual(['saved-work', undefined]);
});
