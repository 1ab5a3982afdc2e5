// A teacher's own task: its folder, its tests, the students' copy, and its marks.
import './marks';
import { expect, test } from 'vitest';
import { Submission } from '../../web/judge/grading/submission';
import { taskOf } from '../../web/judge/tasks/index';
import { inputOf } from '../../web/judge/tasks/own';
import { packCopy, readCopy } from '../../web/judge/tasks/students-copy';
import { htmlOf } from '../../web/judge/view/prose';
import { readSet, writeSet } from '../../web/lessons/sets/set';
import { forStudents, makeTests } from '../../web/lessons/tasks/copies';
import { blankTask, copyOfBuiltIn } from '../../web/lessons/tasks/new-task';
import { keepOwnTask, ownTasks, ownTaskWithId } from '../../web/lessons/tasks/own-task';
import { readTaskZip, takeOwnTask, writeTaskZip } from '../../web/lessons/tasks/task-zip';
import { en } from '../../web/locales/en';
import { LANGUAGES } from '../../web/locales/index';
import { readCase } from '../cases';
import { answering, file, given, linkOf, REACH, zip } from './marks';
import { failing, rightFor, sourceOf, TIMED_OUT } from './programs';
import { newStorage } from './storage';

const reach = rightFor(REACH);
const BOARD = '3\n#########\n###BBB###\n#########\n';

async function written(model, task = copyOfBuiltIn(REACH, en)) {
  keepOwnTask({ ...task, models: { python: sourceOf(model).code } });
  await makeTests(ownTaskWithId(task.id), new AbortController().signal);
  return ownTaskWithId(task.id);
}

test('a seed gives the test that it gave when a task was handed out', async () => {
  const stored = JSON.parse(readCase('own-task-seeds-v1.json'));
  expect(await Promise.all(stored.map((each) => inputOf(each, each.seed)))).toEqual(
    stored.map(({ input }) => input),
  );
});

test('the tests have varied answers, and a wrong program fails on the smallest that it can', async () => {
  const task = taskOf(forStudents(await written(reach), en));
  const tests = await task.tests(0);
  expect(new Set(tests.map(({ expected }) => expected)).size).toBeGreaterThan(10);
  const slip = (input) => (reach(input) > 2 ? '0' : reach(input));
  const result = await new Submission({ task, ...sourceOf(slip), seed: 1 }, () => {}).run();
  const failed = tests.filter(({ expected }) => expected > 2).map(({ input }) => input.length);
  expect([result.input.length, result.expected]).toEqual([Math.min(...failed), reach(result.input)]);
});

test.each([
  ['crash', () => failing('exception')],
  ['slow', () => TIMED_OUT],
  ['silent', (input) => (input.startsWith('5') ? '' : '1')],
  ['unsteady', () => `${Math.random()}`],
])('a model is refused for the reason %s', (reason, model) =>
  expect(written(model)).rejects.toMatchObject({ reason, input: expect.stringContaining('BBB') }),
);

test.each(LANGUAGES)(
  'a link with one task is short, and has the model only by choice, in $code',
  async (words) => {
    const copy = copyOfBuiltIn(REACH, words);
    copy.texts[words.code].hints = taskOf(REACH).textsIn(words).hints;
    const own = await written(reach, copy);
    const set = { id: 'abcdefgh', title: 'Week 3', items: [{ ...forStudents(own, words), worth: 5 }] };
    const [item] = readSet(writeSet(set)).items;
    expect(item).toEqual(set.items[0]);
    expect(writeSet(set).length).toBeLessThan(1500);
    expect(JSON.stringify(readCopy(item.copy))).not.toContain(own.models.python);
    expect(readCopy(forStudents({ ...own, showsModel: true }, words).copy).models).toEqual(own.models);
  },
);

test('a table of the link’s answers earns 0, and a corrected model judges the class again', async () => {
  const offByOne = (input) => `${Number(reach(input)) + 1}\n`;
  const own = await written(offByOne);
  const item = forStudents(own, en);
  const known = await taskOf(item).tests(0);
  const table = (input) => known.find((each) => each.input === input)?.expected ?? '2';
  const programs = { Ann: offByOne, Bob: table, Cyril: reach };
  const teacher = await given(
    ...Object.entries(programs).map(([name, program]) =>
      linkOf(name, [answering(item, sourceOf(program).code)]),
    ),
  );
  expect(teacher.marks).toEqual(['Ann: 10', 'Bob: 0', 'Cyril: 0']);
  await written(reach, own);
  teacher.markbook.refresh();
  expect((await teacher.waits()).marks).toEqual(['Ann: 0', 'Bob: 0', 'Cyril: 10']);
});

test('without the teacher’s copy nothing is marked, and only the teacher lets a file change it', async () => {
  const own = await written(reach);
  const link = linkOf('Ann', [answering(forStudents(own, en), sourceOf(reach).code)]);
  const saved = (await given(link)).markbook.takeAsFile();
  const zipOf = async (task) => file('task.zip', await writeTaskZip({ tasks: [task] }, en));
  newStorage();
  const teacher = await given(link);
  expect(teacher.marks).toEqual(['Ann: noTask']);
  await teacher.gives(zipOf(own), zipOf({ ...own, models: { python: sourceOf(() => '-1').code } }));
  expect(teacher.marks).toEqual(['Ann: 10']);
  teacher.markbook.useVersion(teacher.markbook.otherVersions[0]);
  expect((await teacher.waits()).marks).toEqual(['Ann: 0']);
  newStorage();
  expect((await given(file('marks.json', saved))).marks).toEqual(['Ann: 10']);
});

test('a task comes back whole from its zip, and one that it replaces is kept', async () => {
  const texts = {
    title: 'Ā',
    statement: '1. a\n\n## Notes\nb',
    idea: { name: '', text: 'c' },
    hints: ['d\n\n1. e', 'f'],
  };
  const task = {
    ...blankTask('maze'),
    ...{ texts: { lv: texts }, language: 'cpp', models: { cpp: 'a', python: 'b' }, starters: { cpp: 'c' } },
    ...{ mostSize: 6, boards: [BOARD], showsModel: true },
  };
  const read = await readTaskZip(
    file('a.zip', await writeTaskZip({ tasks: [task], settings: 'title=a' }, en)),
  );
  expect(read).toEqual({ tasks: [task], settings: 'title=a' });
  expect([task, task, { ...task, mostSize: 7 }].map(takeOwnTask)).toEqual([false, false, true]);
  expect(
    ownTasks()
      .map(({ mostSize }) => mostSize)
      .sort(),
  ).toEqual([6, 7]);
});

const FOLDER = {
  'task.json': '{ "puzzle": "maze" }',
  'task.en.md': '# A\n\nB\n\n## Hints\n\n- C',
  'model.py': 'D',
};
const zipWith = (changes) => {
  const files = Object.entries({ ...FOLDER, ...changes }).filter(([, text]) => text !== undefined);
  return zip(Object.fromEntries(files.map(([name, text]) => [`my-task/${name}`, text])));
};

test('a folder is read as Windows saves it, and takes its id from its name', async () => {
  const saved = Object.entries(FOLDER).map(([name, text]) => [
    name,
    `\ufeff${text.replaceAll('\n', '\r\n')}`,
  ]);
  expect((await readTaskZip(await zipWith(Object.fromEntries(saved)))).tasks).toMatchObject([
    { id: 'my-task', texts: { en: { title: 'A', statement: 'B', hints: ['C'] } } },
  ]);
});

test.each([
  ['task.json', undefined, 'missing'],
  ['task.json', '{ puzzle: maze }', 'not-json'],
  ['task.json', '{ "puzzle": "mase" }', 'field'],
  ['task.json', '{ "puzzle": "maze", "inputs": "fits" }', 'field'],
  ['task.en.md', 'B', 'no-title'],
  ['task.en.md', Buffer.from('# L\xeega', 'latin1'), 'not-utf8'],
  ['model.py', undefined, 'missing'],
  ['suite.txt', BOARD, 'no-tests'],
  ['suite.txt', `=== small a\n${BOARD}=== cut`, 'test'],
])('%s with %j is refused as %s', async (name, text, reason) => {
  await expect(readTaskZip(await zipWith({ [name]: text }))).rejects.toMatchObject({ file: name, reason });
});

test('a teacher’s text gets no HTML, script or remote content', () => {
  expect(htmlOf('<script>a</script> ![b](https://example.org/c.png) [d](javascript:e)')).not.toMatch(
    /<script|<img|javascript:/,
  );
});

test('the students’ copy holds any number of the teacher’s own boards', () => {
  const tests = Array.from({ length: 300 }, (_, index) => [readCase('maze/sample.in'), `${index}`]);
  const copy = { version: 1, id: 'many', puzzle: 'maze', text: '# Many', inputs: 'reach', tests };
  expect(readCopy(packCopy(copy)).tests).toEqual(tests);
});
