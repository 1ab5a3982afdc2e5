// A student's work on a set: when the set is changed, in another browser, and from earlier releases.
import './programs';
import { describe, expect, test } from 'vitest';
import { NAMELESS, namedStudents } from '../../web/judge/state/student';
import { COURSE } from '../../web/judge/state/task-store';
import { Workspace } from '../../web/judge/state/workspace';
import { pageOf, placeOn } from '../../web/judge/view/exercise-place';
import { courseOf } from '../../web/lessons/sets/course';
import { dealtTo, variantFor } from '../../web/lessons/sets/deal';
import { migrateProgress } from '../../web/lessons/sets/progress-1-2';
import { exercisesOf, identityOf, idOf, isTask, readSet, writeSet } from '../../web/lessons/sets/set';
import { SetWork } from '../../web/lessons/sets/set-work';
import {
  addStudent,
  addWorkFile,
  claimNamelessWork,
  hasNamelessWork,
  readWorkFile,
  studentCalled,
  workFileOf,
} from '../../web/lessons/students/work-file';
import { en } from '../../web/locales/en';
import { NEVER_STOPPED } from '../../web/solver/client';
import { readCase } from '../cases';
import { judgeFor } from './judge';
import { newStorage } from './storage';

const board = (seed) => ({ puzzle: 'maze', difficulty: 'easy', seed });
const REACH = { puzzle: 'maze', task: 'reach' };
const RELEASED = { title: 'Wek 1', evidence: false, variants: true, items: [board(1), board(2), REACH] };
const marksIn = (work, set) => exercisesOf(set).map((exercise) => work.markOf(exercise));
const changed = (set, changes) => readSet(writeSet({ ...set, ...identityOf(set), ...changes }));

test.each([
  ['an earlier release’s', RELEASED],
  ['a new', { ...RELEASED, id: 'week1' }],
])(
  'a change to %s homework keeps the work and the variant on each exercise that stays',
  async (_kind, set) => {
    const work = new SetWork(addStudent('Līga'), idOf(set));
    const [, second] = await dealtTo(work.open(exercisesOf(set)), set, NEVER_STOPPED);
    work.keepBoards({ [second.id]: { outcome: 'solved', item: `me${second.item.seed.toString(36)}` } });
    judgeFor('reach', work.owner).type('my program for reach');

    const after = changed(set, { title: 'Week 1', items: [REACH, board(3), board(2)] });
    const again = new SetWork(work.student, idOf(after));
    expect(marksIn(again, after).map(({ outcome, program }) => outcome ?? program?.code)).toEqual([
      'my program for reach',
      undefined,
      'solved',
    ]);
    expect((await dealtTo(again.progress, after, NEVER_STOPPED))[2].input).toBe(second.input);
  },
);

test('a name gets its boards however it is typed, except in homework that was handed out before', async () => {
  const dealt = async (set, ...names) =>
    new Set(
      await Promise.all(
        names.map(async (name) => JSON.stringify(await variantFor(set, name, NEVER_STOPPED))),
      ),
    ).size;
  const set = { ...RELEASED, id: 'week1' };
  expect(await dealt(set, 'Līga Bērziņa', 'liga berzina', 'Berzina, Liga')).toBe(1);
  expect(await dealt(set, 'Əli İsmayılov', 'Ali Ismayilov', 'Eli Ismayilov')).toBe(1);
  expect(await dealt(set, 'Līga', 'Ilga', '1', '2')).toBe(4);
  const boardsOf = (each) => variantFor(each, 'Līga', NEVER_STOPPED);
  expect(await boardsOf(changed(RELEASED, { title: 'Week 1' }))).toEqual(await boardsOf(RELEASED));
  expect(await dealt(RELEASED, 'Līga', 'Liga')).toBe(2);
});

test('clearing keeps the code and what was given up, and can be undone', () => {
  const work = new SetWork('ann', idOf(RELEASED));
  work.keepBoards({ 0: { outcome: 'solved' }, 1: { outcome: 'shown' } });
  const { now } = judgeFor('reach', work.owner);
  now.store.noteRun(now.written('my program'), { points: 10 });
  const outcomes = () => marksIn(work, RELEASED).map(({ outcome, program }) => [outcome, program?.code]);
  const before = outcomes();
  const undo = work.clear(exercisesOf(RELEASED));
  expect(outcomes()).toEqual([
    [undefined, undefined],
    ['shown', undefined],
    [undefined, 'my program'],
  ]);
  undo();
  expect(outcomes()).toEqual(before);
});

test('a file of all the work opens in another browser, and replaces nothing there', () => {
  const doWork = (boards, code) => {
    const work = new SetWork(addStudent('Līga'), idOf(RELEASED));
    work.keepBoards(boards);
    judgeFor('reach', work.owner).type(code);
    return work;
  };
  const file = JSON.stringify(workFileOf(doWork({ 0: { outcome: 'solved' } }, 'at school').student));
  newStorage();
  const atHome = doWork({ 0: { attempts: 1 }, 1: { outcome: 'solved' } }, 'at home');
  expect(addWorkFile(readWorkFile(file))).toBe(atHome.student);
  expect(marksIn(atHome, RELEASED).map(({ outcome }) => outcome)).toEqual(['solved', 'solved', undefined]);
  const judge = judgeFor('reach', atHome.owner);
  expect([judge.now.code, ...judge.earlier()].sort()).toEqual(['at home', 'at school']);
  expect([file.slice(0, -9), '{}', file.replace('"code":"', '"code":7,"x":"')].map(readWorkFile)).toEqual(
    Array(3).fill(),
  );
});

test('work without a name becomes a student’s only when they claim it', () => {
  const codeOf = (student) => judgeFor('start', { student, scope: COURSE }).now.code;
  judgeFor('start', { student: NAMELESS, scope: COURSE }).type('before the name');
  const ann = addStudent('Ann');
  expect([hasNamelessWork(), codeOf(ann) === 'before the name']).toEqual([true, false]);
  claimNamelessWork(ann);
  expect([hasNamelessWork(), codeOf(ann)]).toEqual([false, 'before the name']);
});

// tests/long/browser/stored.test.ts opens the lessons and the history entries, and platform.test.ts the package.
describe.each(['8783086', '68883ad'])('what %s stored in a real browser', (release) => {
  const scenarios = JSON.parse(readCase(`stored-${release}.json`)).filter(
    ({ links }) => !links.lesson && !links.package,
  );

  function expectCode(setting, { editor = {}, earlier = {}, ownInput, pasted }) {
    for (const [language, code] of Object.entries(editor)) {
      const workspace = new Workspace({ puzzle: 'maze', words: en, language, ...setting });
      const versions = workspace.earlier.map((version) => version.code);
      expect(versions, setting.task).toEqual(expect.arrayContaining(earlier[language] ?? []));
      // It shared its editor with `whole`, and now has its own program there.
      expect(setting.task === 'fast' ? [workspace.code, ...versions] : [workspace.code]).toContain(code);
      if (ownInput) expect(workspace.store.work.inputs[0]).toBe(ownInput);
      expect(workspace.store.work.pasted).toEqual(pasted);
    }
  }

  test.each(scenarios)('opens whole: $name', async ({ localStorage: stored, links, expected }) => {
    for (const entry of Object.entries(stored)) localStorage.setItem(...entry);
    for (let visit = 0; visit < 2; visit++)
      migrateProgress(placeOn(pageOf(new URL('http://a/course/triptych/')), 1));
    expect(Object.keys(localStorage).filter((key) => key in stored)).toEqual([]);
    expect(namedStudents()).toHaveLength(expected.students.filter(({ name }) => name).length);
    const set = links.homework ? readSet(links.homework.split('set=').at(-1)) : courseOf('maze', en).set;
    for (const { name, openExercise, exercises } of expected.students) {
      const work = new SetWork(name ? studentCalled(name) : NAMELESS, idOf(set));
      const dealt = await dealtTo(work.open(exercisesOf(set)), set, NEVER_STOPPED);
      const nameOf = ({ item }, index) => (isTask(item) ? item.task : `${index + 1}`);
      expect(dealt.map(nameOf)[dealt.findIndex(({ id }) => id === work.progress.at)] ?? 'summary').toBe(
        openExercise,
      );
      for (const [key, { outcome, board: input, attempts, hints, handedIn, ...rest }] of Object.entries(
        exercises,
      )) {
        const exercise = dealt[dealt.map(nameOf).indexOf(key)];
        const mark = work.markOf(exercise);
        expect([mark.outcome ?? 'open', mark.attempts ?? 0, mark.hints ?? 0], key).toEqual([
          outcome,
          attempts,
          hints,
        ]);
        if (input) expect(exercise.input).toBe(input);
        if (handedIn) expect(mark.program, key).toMatchObject(handedIn);
        if (isTask(exercise.item)) expectCode({ task: key, owner: work.owner }, rest);
        else expect(work.progress.boards[exercise.id] ?? {}).toMatchObject(rest);
      }
    }
    const inJudge = { task: 'whole', owner: { student: NAMELESS, scope: COURSE, origin: '' } };
    if (expected.judge) expectCode(inJudge, expected.judge.whole);
  });
});
