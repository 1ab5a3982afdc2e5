// From the links that a class hands in to the teacher's rows.
import './marks';
import { expect, test } from 'vitest';
import { commonMistakes } from '../../web/lessons/marks/common-mistakes';
import { linksIn } from '../../web/lessons/marks/links';
import { inputOf } from '../../web/lessons/sets/deal';
import { writeFields } from '../../web/lessons/sets/fields';
import { readHandIn, readMarks } from '../../web/lessons/sets/hand-in';
import { PUZZLES } from '../../web/panel/registry';
import { NEVER_STOPPED } from '../../web/solver/client';
import { packText } from '../../web/ui/packing';
import { answering, BOARD, given, linkOf, REACH, RIGHT, START, WRONG } from './marks';
import { rightFor, sourceOf } from './programs';

const link = (name, marks = 's1h0', more = {}) => linkOf(name, readMarks(marks), { id: 'x', ...more });
const oldLink = (name, marks) =>
  `https://example.org/#show=results&summary=${writeFields('summary', ['a', '', packText(name), marks], 1)}`;
const marksOf = async (...links) => (await given(links.join('\n'))).marks;

test.each(['', ' ', '.', ',', 'thanks', '\r\n'])('links with %j between them all count', (between) => {
  const links = [link('A'), oldLink('B', 's1h0'), link('C')];
  expect(linksIn(links.join(between))).toMatchObject({ handIns: { length: 3 }, problems: [] });
});

test('a link that a mail program has wrapped counts, and one cut short is named', () => {
  const wrapped = link('A').replace(/.{70}/, '> $&\n> ');
  expect(linksIn([wrapped, link('B').slice(0, -3), 'https://example.org/'].join('\n'))).toMatchObject({
    handIns: { length: 1 },
    problems: [
      { line: 3, problem: 'damaged' },
      { line: 4, problem: 'other' },
    ],
  });
});

test('a link carries programs and wrong answers, and nothing else of the work', () => {
  const code = Array.from({ length: 3000 }, (_, line) => `ā${line * line} = ${line}`).join('\n');
  const marks = [
    { item: BOARD, attempts: 2, wrong: ['36'], moves: '012', count: '7' },
    answering(REACH, code),
  ];
  expect(readHandIn(linksIn(linkOf('Ann', marks)).handIns[0]).marks).toEqual([
    { id: '0', item: BOARD, attempts: 2, hints: 0, wrong: ['36'] },
    { id: 'maze-reach', attempts: 0, hints: 0, wrong: [], ...answering(REACH, code) },
  ]);
});

test.each([
  ['a corrected name', link('Lgia', 'o1h0'), link('Līga', 's2h0', { time: 2 })],
  [
    'two attempts in a platform',
    link('Līga', 'g1h0', { login: 's1' }),
    link('Līga', 's2h0', { id: 'y', login: 's1', time: 2 }),
  ],
  ['version 1', oldLink('Līga', 'o1h0'), oldLink('Līga', 's2h0')],
  ['both versions', oldLink('Līga', 's2h0'), link('Līga', 's2h0')],
])('a student who hands in twice counts once: %s', async (_case, earlier, later) => {
  expect(await marksOf(earlier, later)).toEqual(['Līga: 1']);
  expect(await marksOf(later, earlier, later)).toEqual(['Līga: 1']);
});

test('a later hand-in takes no program away, and the best one counts', async () => {
  const marks = [[answering(REACH, RIGHT)], [{ item: REACH }], [answering(REACH, WRONG)]];
  const links = marks.map((each, time) => linkOf('Ann', each, { time: time + 1 }));
  expect(await marksOf(...links)).toEqual(['Ann: 10']);
  expect(await marksOf(...links.toReversed())).toEqual(['Ann: 10']);
});

test('nobody vanishes because their work was given another name', async () => {
  expect(await marksOf(link('Anna'), link('Bo', 's1h0', { time: 2 }))).toEqual(['Anna: 1', 'Bo: 1']);
});

test('two students of one name count twice, until the teacher says that they are one', async () => {
  const teacher = await given(link('Anna'), link('Anna', 'o1h0', { id: 'y' }));
  expect(teacher.table.rows.map(({ hasNamesake }) => hasNamesake)).toEqual([true, true]);
  for (const row of teacher.table.rows) teacher.markbook.rename(row, 'Anna');
  expect(teacher.marks).toEqual(['Anna: 1']);
  expect(await marksOf(oldLink('Anna', 's1h0'), oldLink('Anna', 'g0h0'))).toHaveLength(2);
});

test('a link’s own word on a task counts for nothing, and nor does an easier task', async () => {
  expect(
    await marksOf(
      linkOf('Ann', [{ ...answering(REACH, WRONG), outcome: 'solved' }]),
      linkOf('Bo', [{ item: REACH, outcome: 'solved' }]),
      linkOf('Cy', [answering(START, sourceOf(rightFor(START)).code)]),
    ),
  ).toEqual(['Ann: 0', 'Bo: 0', 'Cy: unread']);
});

test('a mistake is summed by its kind, also when each student had another board', async () => {
  const offByOne = sourceOf((input) => `${rightFor(REACH)(input) - 1}\n`).code;
  const links = [2, 5, 7].map(async (seed) => {
    const item = { ...BOARD, difficulty: 'medium', seed };
    const input = await inputOf(item, NEVER_STOPPED);
    const answers = await PUZZLES.tictactoe.material.mistakenAnswers(input, NEVER_STOPPED);
    const marks = [{ item, wrong: Object.values(answers).slice(0, 1) }, answering(REACH, offByOne)];
    return linkOf(`Student ${'abcdefgh'[seed].repeat(5)}`, marks);
  });
  const mistakes = await commonMistakes((await given(...links)).table.rows);
  expect(mistakes.map(({ students, classic }) => [students.size, classic.puzzle])).toEqual([
    [3, 'tictactoe'],
    [3, 'maze'],
  ]);
});
