// Marks over several days, tabs and computers, with the teacher's own decisions.
import './marks';
import { expect, test } from 'vitest';
import { answering, file, given, linkOf, REACH, Teacher, WRONG } from './marks';
import { rightFor, sourceOf } from './programs';
import { database, newStorage, newTab } from './storage';

const listOf = (name, ...people) =>
  file(`${name}.csv`, people.map((person) => `${person},${person}@example.org`).join('\n'));

function counted() {
  const runs = [];
  const { code } = sourceOf((input) => runs.push(input) && rightFor(REACH)(input));
  return { runs, link: linkOf('Ann', [answering(REACH, code)]) };
}

const saved = ({ markbook: { store } }) => expect.poll(() => store.isAtRisk).toBe(false);

test('late work joins the kept table a week later, with its class list and with nothing judged twice', async () => {
  const { runs, link } = counted();
  const first = await given(listOf('9b', 'Ann', 'Bob'), link);
  await first.markbook.store.keep(true);
  const { length } = runs;
  newTab();
  const later = await given(linkOf('Bob'));
  expect([later.grades(), runs.length]).toEqual([['Ann@example.org,100', 'Bob@example.org,100'], length]);
});

test('nothing stays on the computer unless the teacher says so, and leaving then asks first', async () => {
  const { store } = (await given(linkOf('Ann'))).markbook;
  expect([store.isKept, store.isAtRisk, database.records.size]).toEqual([undefined, true, 0]);
  await store.keep(true);
  expect([store.isAtRisk, database.records.size]).toEqual([false, 1]);
  await store.keep(false);
  expect([store.isAtRisk, database.records.size]).toEqual([true, 0]);
  store.takeForFile();
  expect(store.isAtRisk).toBe(false);
});

test('a save that fails is told, and a reload still has the marks', async () => {
  const { store } = (await given(linkOf('Ann'))).markbook;
  database.isFull = true;
  await store.keep(true);
  expect([store.failed, store.isAtRisk]).toEqual([true, true]);
  expect((await new Teacher().waits()).marks).toEqual(['Ann: 10']);
});

test('marks that a later release has stored are not written over', async () => {
  const newer = '{"triptych":"marks","version":2}';
  database.records.set('triptych.marks', newer);
  const { store } = (await given(linkOf('Ann'))).markbook;
  await store.keep(true);
  expect([store.failed, [...database.records.values()]]).toEqual([true, [newer]]);
});

test('two tabs keep each other’s work', async () => {
  await new Teacher().markbook.store.keep(true);
  const tabs = await Promise.all([given(linkOf('Ann')), given(linkOf('Bob'))]);
  await Promise.all(tabs.map(saved));
  expect((await new Teacher().waits()).marks).toEqual(['Ann: 10', 'Bob: 10']);
});

test('the saved file opens on another computer, with the programs, the marks and the decisions', async () => {
  const { runs, link } = counted();
  const first = await given(link, linkOf('Bob', [answering(REACH, WRONG)]));
  first.markbook.decide(first.row('Bob'), 'maze-reach', { points: 4, comment: 'Nearly' });
  const [{ length }, text] = [runs, first.markbook.takeAsFile()];
  newStorage();
  const other = await given(file('marks (1).json', text));
  expect([other.marks, runs.length]).toEqual([['Ann: 10', 'Bob: 4'], length]);
  expect(other.row('Bob').cells[0]).toMatchObject({
    program: { code: WRONG },
    decision: { comment: 'Nearly' },
  });
});

test('the teacher’s points outlast judging again, a new name and a class list', async () => {
  const teacher = await given(linkOf('Bobby', [answering(REACH, WRONG)]));
  teacher.markbook.decide(teacher.row('Bobby'), 'maze-reach', { points: 4 });
  teacher.markbook.judgeAgain();
  teacher.markbook.rename(teacher.row('Bobby'), 'Bob');
  await teacher.gives(listOf('9b', 'Bob'));
  expect(teacher.row('Bob').cells[0]).toMatchObject({ earned: 0, points: 4 });
  expect(teacher.grades()).toEqual(['Bob@example.org,40']);
});

test('points that were given to one program are not exported for the next, until they are confirmed', async () => {
  const teacher = await given(listOf('9b', 'Bob'), linkOf('Bob', [answering(REACH, WRONG)]));
  const row = teacher.row('Bob');
  // Both through one row, as when the page has not been drawn again in between.
  teacher.markbook.decide(row, 'maze-reach', { points: 4 });
  teacher.markbook.decide(row, 'maze-reach', { comment: 'Nearly' });
  await teacher.gives(linkOf('Bob', undefined, { time: 2 }));
  expect([teacher.marks, teacher.grades()]).toEqual([['Bob: changed'], []]);
  teacher.markbook.decide(row, 'maze-reach', {});
  expect(teacher.grades()).toEqual(['Bob@example.org,40']);
});

test('a class is deleted whole, and another class in the same homework stays', async () => {
  const { link } = counted();
  const teacher = await given(link, linkOf('Bob'), listOf('9a', 'Ann'), listOf('9b', 'Bob'));
  const { markbook } = teacher;
  markbook.deleteClass(markbook.book.classes[0]);
  expect([teacher.marks, Object.keys(markbook.homework.marks).length]).toEqual([['Bob: 10'], 1]);
  markbook.deleteClass(markbook.book.classes[0]);
  expect(markbook.book).toMatchObject({ classes: [], homeworks: [] });
});

test.each([
  ['another class', [listOf('9a', 'Ann')]],
  ['a student who is not on the list', [linkOf('Ann'), listOf('9a', 'Ann')]],
])('deleting the only class keeps the marks of %s', async (_whose, files) => {
  const teacher = await given(linkOf('Bob'), ...files);
  const { markbook } = teacher;
  markbook.deleteClass(markbook.book.classes[0]);
  expect([teacher.marks, markbook.book.classes]).toEqual([['Bob: 10'], []]);
});
