// From a class's files and links to its rows, its common mistakes and its grades.
import { strToU8, zipSync } from 'fflate';
import { expect, onTestFinished, test, vi } from 'vitest';
import '../../web/courses';
import { Marking, PASSES, pointsOf } from '../../web/judge/grading/marking';
import { readClassList } from '../../web/lessons/results/class-list';
import { commonMistakes } from '../../web/lessons/results/common-mistakes';
import { questionsOf, withFiles } from '../../web/lessons/results/file-rows';
import { gradesOf } from '../../web/lessons/results/gradebook';
import { tablesOf, withMarks } from '../../web/lessons/results/rows';
import { readUploads } from '../../web/lessons/results/uploads';
import { writeSummary } from '../../web/lessons/sets/summary';
import { en } from '../../web/locales/en';
import { PUZZLES as REGISTERED } from '../../web/panel/registry';
import { TASKS, testsOf } from '../course/programs';
import { call } from '../wasm/engine';
import { PUZZLES } from './panel';

Object.assign(REGISTERED, PUZZLES);

const programs = vi.hoisted(() => new Map());
// A program is a function from its input and its time to its output, or else to the fields of its run.
vi.mock('../../web/judge/runtime/index', () => ({
  loadRuntime: async () => ({
    timeLimit: { milliseconds: 8, brief: 1, enforce: (runFor) => runFor(8) },
    async compile(code, signal) {
      if (code === 'endless') await new Promise((_, reject) => signal.addEventListener('abort', reject));
      const run = async (input, { milliseconds }) => {
        const ran = programs.get(code)(input, milliseconds);
        return {
          end: 'finished',
          output: '',
          errors: '',
          ...(typeof ran === 'string' ? { output: ran } : ran),
        };
      };
      return programs.has(code)
        ? { ok: true, program: { run } }
        : { ok: false, problem: { kind: 'compile' } };
    },
  }),
}));

const REACH = { puzzle: 'maze', task: 'reach' };
const reach = (input) => call('judge', 'maze', input, { task: 'reach' }).output;

async function marksOf(program, assigned = REACH) {
  if (program) programs.set(`${program}`, program);
  const marking = new Marking({ ...assigned, language: 'python', code: `${program}` });
  const marks = [];
  for (const pass of PASSES) marks.push(await marking.run(pass, new AbortController().signal));
  return marks;
}

test.each([
  ['right', reach, [3, 3, 3, 3]],
  ['not compiled', undefined, [0, 0, 0, 0]],
  ['endless', () => ({ end: 'time-limit' }), [0, 0, 0, 0]],
  ['slow, but in time', (input, time) => (time < 8 ? { end: 'time-limit' } : reach(input)), [0, 3, 3, 3]],
  ['wrong on one edge test', (input) => (input.startsWith('3\n') ? '0' : reach(input)), [2, 2, 2, 2]],
])('the points after each pass, for a program that is %s', async (_kind, program, points) => {
  expect((await marksOf(program)).map(pointsOf)).toEqual(points);
});

test('a compile that never ends costs only its own marks', async () => {
  vi.useFakeTimers({ shouldAdvanceTime: true, toFake: ['setTimeout', 'clearTimeout'] });
  onTestFinished(() => vi.useRealTimers());
  const marking = new Marking({ ...REACH, language: 'cpp', code: 'endless' });
  const marked = marking.run('first', new AbortController().signal);
  const clock = setInterval(() => vi.advanceTimersByTime(60_000), 5);
  expect((await marked.finally(() => clearInterval(clock))).failure.verdict).toBe('compile-error');
});

test('only one time-out is waited for in full', async () => {
  const times = [];
  await marksOf((_input, time) => times.push(time) && { end: 'time-limit' }, {
    puzzle: 'maze',
    task: 'whole',
  });
  expect(times.filter((time) => time === 8)).toHaveLength(1);
});

test('a classic mistake is named, and its failure is shrunk', async () => {
  const { mistake, failure } = (await marksOf((input) => `${reach(input) - 1}\n`)).at(-1);
  expect([mistake, failure.input]).toEqual(['without-start', '3\n#########\n###BBB###\n#########\n']);
});

test.each(TASKS)('print(0) passes no group of %s %s', (puzzle, task) => {
  const tests = testsOf(puzzle, task);
  const failed = tests.filter(({ output }) => output !== '0\n').map(({ group }) => group);
  expect(new Set(failed)).toEqual(new Set(tests.map(({ group }) => group)));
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
const linkOf = (name, marks) =>
  `#show=results&summary=${writeSummary({ set: 'a', title: '', name, id: name.slice(0, 2), time: 1, marks })}`;
const program = (code) => ({ language: 'python', code });

test('a link carries programs and wrong answers, and nothing else of the work', async () => {
  const code = Array.from({ length: 3000 }, (_, line) => `ā${line * line} = ${line}`).join('\n');
  const link = linkOf('Ann', [
    { item: BOARD, attempts: 2, wrong: ['36'], moves: '012', count: '7' },
    { item: REACH, program: program(code) },
  ]);
  const { summaries } = await readUploads([zip({ 'Ann_1_assignsubmission_file/Ann.txt': `${link}\r\n` })]);
  expect(readClassList(summaries[0], 'en').summaries[0].marks).toEqual([
    { item: BOARD, attempts: 2, hints: 0, wrong: ['36'] },
    { item: REACH, attempts: 0, hints: 0, wrong: [], program: program(code) },
  ]);
});

test('a summary’s own word on a task counts for nothing, and an easier task gets a table of its own', async () => {
  const wrong = (await marksOf((input) => `${reach(input) - 1}\n`)).at(-1);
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
  const rows = readClassList(links.join('\n'), 'en').summaries.map((row) => withMarks(row, () => wrong));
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
