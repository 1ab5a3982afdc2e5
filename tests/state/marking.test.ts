// From a class's files and links to its rows, its common mistakes and its grades.
import './programs';
import './storage';
import { strToU8, zipSync } from 'fflate';
import { expect, test } from 'vitest';
import { commonMistakes } from '../../web/lessons/marks/common-mistakes';
import { questionsOf, withFiles } from '../../web/lessons/marks/file-rows';
import { gradesOf } from '../../web/lessons/marks/gradebook';
import { readClassList } from '../../web/lessons/marks/links';
import { Marker } from '../../web/lessons/marks/marker';
import { tablesOf, withMarks } from '../../web/lessons/marks/rows';
import { readUploads } from '../../web/lessons/marks/uploads';
import { writeSummary } from '../../web/lessons/sets/summary';
import { en } from '../../web/locales/en';
import { FULL, rightFor, sourceOf, TIMED_OUT } from './programs';

const REACH = { puzzle: 'maze', task: 'reach' };
const reach = rightFor(REACH);

async function marked(...programs) {
  const handedIn = programs.map((program) => ({ ...REACH, ...sourceOf(program) }));
  const marker = new Marker(() => {});
  marker.mark(handedIn);
  const settled = () => expect.poll(() => marker.isWaiting || !marker.progress).toBe(true);
  await settled();
  return { marker, settled, states: () => handedIn.map((program) => marker.stateOf(program)) };
}

test('the class has its points while slow programs wait for their whole limit', async () => {
  const waiting = [];
  const endless = (_input, { milliseconds }) =>
    milliseconds < FULL ? TIMED_OUT : new Promise((end) => waiting.push(() => end(TIMED_OUT)));
  const handedIn = [endless, endless, endless, reach, reach].map((each) => ({ ...REACH, ...sourceOf(each) }));
  const marker = new Marker(() => {});
  marker.mark(handedIn);
  const points = () => handedIn.map((program) => marker.stateOf(program).mark?.points);
  await expect.poll(points).toEqual([undefined, undefined, undefined, 10, 10]);
  await expect.poll(() => (waiting.pop()?.() ?? true) && points()).toEqual([0, 0, 0, 10, 10]);
});

test('a failure of the judge leaves one mark open, says so, and can be tried again', async () => {
  let broken = true;
  const { marker, settled, states } = await marked(
    (input) => (broken ? Promise.reject() : reach(input)),
    reach,
  );
  expect(states().map(({ failed, mark }) => [failed, mark?.points])).toEqual([
    [true, undefined],
    [undefined, 10],
  ]);
  broken = false;
  marker.resume();
  await settled();
  expect(states()[0].mark.points).toBe(10);
});

test('marking twice gives the same fresh tests', async () => {
  const seen = [[], []];
  for (const inputs of seen) await marked((input) => inputs.push(input) && reach(input));
  expect(seen[0]).toEqual(seen[1]);
});

const zip = (files) =>
  new File(
    [zipSync(Object.fromEntries(Object.entries(files).map(([path, text]) => [path, strToU8(text)])))],
    'a.zip',
  );

async function rowsFrom(...files) {
  const { uploads } = await readUploads(files);
  return withFiles([], [{ uploads, chosen: { '': REACH } }], en).map(({ name, marks, strays = [] }) => [
    name,
    ...marks.map(({ program }) => program?.code),
    ...strays,
  ]);
}

test('Moodle’s zip gives the names, in folders or not, and a stray file costs only its own row', async () => {
  const files = {
    'Līga Ozola_41_assignsubmission_file/main.py': '\ufeffa\r\n',
    'Līga Ozola_42_assignsubmission_file/src/main.cpp': 'b',
    'Bob_Ray_7_assignsubmission_file_task.PY': 'c',
    'Eve_9_assignsubmission_file/photo.jpg': 'JFIF',
    '__MACOSX/._main.py': '',
    '.DS_Store': '',
  };
  expect(await rowsFrom(zip(files))).toEqual([
    ['Bob_Ray', 'c'],
    ['Eve', undefined, 'photo.jpg'],
    ['Līga Ozola', 'a\n'],
    ['Līga Ozola', 'b'],
  ]);
});

test('other files are named by their folder or themselves, and no program hides another', async () => {
  const loose = ['a', 'a', 'b'].map((code) => new File([code], 'main.py'));
  expect(await rowsFrom(zip({ '9b/Ann/x.py': 'x', '9b/Bo.py': 'y' }), ...loose)).toEqual([
    ['Ann', 'x'],
    ['Bo', 'y'],
    ['main', 'a'],
    ['main', 'b'],
  ]);
});

test('a file that is named as Save names it says its own task', async () => {
  const files = { 'Ann/maze-start (1).py': 'a', 'Ann/other.py': 'b', 'Bo/other.py': 'c' };
  expect(await rowsFrom(zip(files))).toEqual([
    ['Ann', 'a', 'b'],
    ['Bo', undefined, 'c'],
  ]);
});

test('a zip that is too large or damaged is refused, and the other files are read', async () => {
  const many = Object.fromEntries(Array.from({ length: 1001 }, (_, index) => [`${index}.py`, '']));
  const files = [
    zip({ 'a.py': ' '.repeat(21 * 2 ** 20) }),
    zip(many),
    new File(['PK'], 'b.zip'),
    new File([''], 'c.py'),
  ];
  const { refused, uploads } = await readUploads(files);
  expect([refused.map(({ reason }) => reason), uploads.length]).toEqual([['large', 'large', 'damaged'], 1]);
});

const BOARD = { puzzle: 'tictactoe', difficulty: 'easy', seed: 1 };
const linkOf = (name, marks, time = 1) =>
  `#show=results&summary=${writeSummary({ set: 'a', title: '', name, id: name.slice(0, 2), time, marks: marks.map((mark, id) => ({ id: `${id}`, ...mark })) })}`;
const program = (code) => ({ language: 'python', code });

test('a link carries programs and wrong answers, and nothing else of the work', async () => {
  const code = Array.from({ length: 3000 }, (_, line) => `ā${line * line} = ${line}`).join('\n');
  const link = linkOf('Ann', [
    { item: BOARD, attempts: 2, wrong: ['36'], moves: '012', count: '7' },
    { item: REACH, program: program(code) },
  ]);
  const { summaries } = await readUploads([zip({ 'Ann_1_assignsubmission_file/Ann.txt': `${link}\r\n` })]);
  expect(readClassList(summaries[0], 'en').summaries[0].marks).toEqual([
    { id: '0', item: BOARD, attempts: 2, hints: 0, wrong: ['36'] },
    { id: 'maze-reach', item: REACH, attempts: 0, hints: 0, wrong: [], program: program(code) },
  ]);
});

test('a later hand-in takes no program away', () => {
  const links = [
    linkOf('Ann', [{ item: REACH, program: program('a') }]),
    linkOf('Ann', [{ item: REACH }], 2),
  ];
  for (const text of [links.join('\n'), links.toReversed().join('\n')])
    expect(readClassList(text, 'en').summaries.map(({ marks }) => marks[0].program.code)).toEqual(['a']);
});

test('a summary’s own word on a task counts for nothing, and an easier task gets a table of its own', async () => {
  const [wrong] = (await marked((input) => `${reach(input) - 1}\n`)).states();
  const links = [
    linkOf('Ann', [
      { item: BOARD, wrong: ['36'] },
      { item: REACH, outcome: 'solved', program: program('a') },
    ]),
    linkOf('Bo', [
      { item: BOARD, wrong: ['4', '36'], outcome: 'solved' },
      { item: REACH, outcome: 'solved' },
    ]),
    linkOf('Cy', [{ item: BOARD }, { item: { ...REACH, task: 'start' } }]),
  ];
  const rows = readClassList(links.join('\n'), 'en').summaries.map((row) =>
    withMarks(row, { stateOf: () => wrong }),
  );
  expect(rows.map(({ points, marks }) => [points, marks[1].outcome])).toEqual([
    [0, undefined],
    [1, undefined],
    [0, undefined],
  ]);
  expect(tablesOf(rows).map(({ length }) => length)).toEqual([2, 1]);
  expect(
    commonMistakes(rows).map(({ students, answer, mistake }) => `${students} ${answer ?? mistake}`),
  ).toEqual(['2 36', '1 without-start', '1 4']);
});

test('files join the homework that has their tasks, and a student’s several files are asked about by name', async () => {
  const START = { ...REACH, task: 'start' };
  const links = ['Ann Oak', 'Bo'].map((name) =>
    linkOf(name, [{ item: BOARD }, { item: START }, { item: REACH }]),
  );
  const files = { 'Oak Ann/a.py': '1', 'Oak Ann/b.py': '2', 'Bo/photo.jpg': '', 'Cy/a.py': '3' };
  const batch = { ...(await readUploads([zip(files)])), chosen: { 'a.py': START, 'b.py': REACH } };
  expect(questionsOf(batch)).toEqual(['a.py', 'b.py']);
  const [rows, others] = tablesOf(withFiles(readClassList(links.join('\n'), 'en').summaries, [batch], en));
  expect([
    rows.map(({ name, marks }) => `${name} ${marks.map((mark) => mark.program?.code)}`),
    others,
  ]).toEqual([['Ann Oak ,1,2', 'Bo ,,', 'Cy ,3,'], undefined]);
});

test('the gradebook’s file has only students who match one line of the class list', () => {
  const roster = [
    '"First name","Last name","Email address"',
    'Līga,Ozola,liga@example.org',
    'Anna,Kalna,ak@example.org',
    'Anna,Liepa,al@example.org',
    'Bo,Ray,bo@example.org',
  ].join('\r\n');
  const rows = [['ozola liga', 3], ['Anna', 1], ['Anna Liepa', 0], ['Eve', 2], ['Bo Ray']].map(
    ([name, points]) => ({ name, points }),
  );
  expect(gradesOf(rows, roster)).toEqual({
    grades: [
      ['liga@example.org', 3],
      ['al@example.org', 0],
    ],
    missing: ['Anna', 'Eve', 'Bo Ray'],
  });
  expect(gradesOf([{ name: 'Ozola, Līga', login: 's3', points: 1 }], '').grades).toEqual([['s3', 1]]);
});
