// Progress in a platform, on a line that fails.
import './programs';
import { afterEach, expect, test, vi } from 'vitest';
import { Launch } from '../../web/lessons/scorm/launch';
import { writeFields } from '../../web/lessons/sets/fields';
import { migrateProgress } from '../../web/lessons/sets/progress-1-2';
import { exercisesOf, idOf, readSet } from '../../web/lessons/sets/set';
import { hashOf } from '../../web/ui/hash';
import { packText } from '../../web/ui/packing';
import { readCase } from '../cases';
import { gradeOf, moodleApi } from '../moodle';
import { judgeFor } from './judge';
import { newStorage } from './storage';

const board = (seed) => ({ puzzle: 'maze', difficulty: 'easy', seed });
const task = (name) => ({ puzzle: 'maze', task: name });
const setOf = (...items) => ({ title: '', items });
const BOARDS = setOf(...[1, 2, 3, 4].map(board));

const leave = () => globalThis.window?.dispatchEvent(new Event('pagehide'));
afterEach(leave);

function launch(attempt, options, set = BOARDS, id = 'a') {
  const window = new EventTarget();
  vi.stubGlobal('window', window);
  vi.stubGlobal('document', new EventTarget());
  migrateProgress('');
  const exercises = exercisesOf(set);
  const launched = Launch.connect(moodleApi(attempt, options), id, exercises, () => {});
  const { work } = launched;
  const all = () => exercises.map((exercise) => work.markOf(exercise));
  return {
    launched,
    all,
    dealtBy: work.progress.dealtBy,
    marks: () =>
      all()
        .map(({ outcome }) => (outcome ? '✓' : '-'))
        .join(''),
    solve(...places) {
      for (const at of places) work.keepBoards({ [at]: { outcome: 'solved', attempts: 1 } });
    },
    judge: (name) => judgeFor(name, work.owner),
    earn(name, points, code = 'a program') {
      const { now } = judgeFor(name, work.owner);
      now.store.noteAttempt();
      now.store.noteRun(now.written(code), { points });
    },
    openSummary: () => launched.sendAgain(),
    fire: (type) => window.dispatchEvent(new Event(type)),
  };
}

test('work done after the login has expired arrives at the next launch', () => {
  const attempt = {};
  const first = launch(attempt);
  first.solve(0);
  attempt.offline = true;
  first.solve(1, 2, 3);
  first.fire('pagehide');
  expect(gradeOf(attempt)).toBe(25);

  attempt.offline = false;
  const second = launch(attempt);
  expect([second.marks(), gradeOf(attempt), attempt['cmi.core.lesson_status']]).toEqual([
    '✓✓✓✓',
    100,
    'completed',
  ]);
  second.fire('pagehide');
  expect(launch(attempt, { mode: 'review' }).marks()).toBe('✓✓✓✓');
  // Only a launch that reads the work back shows that the platform has it.
  expect([second.launched.unconfirmed.length, launch(attempt).launched.unconfirmed.length]).toEqual([1, 0]);
});

test.each([
  ['the line comes back', (visit) => visit.fire('online')],
  ['the summary is opened', (visit) => visit.openSummary()],
])('a lost score is sent again when %s', (_when, act) => {
  const attempt = {};
  const visit = launch(attempt);
  visit.solve(0, 1, 2);
  attempt.offline = true;
  visit.solve(3);
  attempt.offline = false;
  act(visit);
  expect(gradeOf(attempt)).toBe(100);
  leave();
  newStorage();
  expect(launch(attempt).marks()).toBe('✓✓✓✓');
});

test('work from two computers is joined, and the score never falls', () => {
  const attempt = {};
  const atSchool = launch(attempt);
  attempt.offline = true;
  atSchool.solve(0);
  leave();
  attempt.offline = false;
  const school = newStorage();
  launch(attempt).solve(1, 2);
  leave();
  vi.stubGlobal('localStorage', school);
  expect([launch(attempt).marks(), gradeOf(attempt)]).toEqual(['✓✓✓-', 75]);

  const scored = { 'cmi.core.lesson_status': 'incomplete', 'cmi.core.score.raw': 75 };
  leave();
  newStorage();
  launch(scored).solve(0);
  expect(gradeOf(scored)).toBe(75);
});

test('merely opening gives no grade', () => {
  const attempt = {};
  const visit = launch(attempt);
  visit.openSummary();
  visit.fire('pagehide');
  expect(gradeOf(attempt)).toBeUndefined();
});

test('a preview records nothing, and has other boards than the attempt', () => {
  const fresh = {};
  const preview = launch(fresh, { mode: 'browse' });
  preview.solve(0, 1, 2, 3);
  preview.fire('pagehide');
  expect([fresh, launch(fresh, { mode: 'browse' }).marks()]).toEqual([{}, '----']);

  const { dealtBy } = launch(fresh);
  expect(launch(fresh).dealtBy).toBe(dealtBy);
  expect(launch(fresh, { mode: 'browse' }).dealtBy).not.toBe(dealtBy);
});

test('a new attempt has other boards, and the earlier one stays here for its student', () => {
  const first = launch({ offline: true });
  first.solve(0, 1);
  const second = launch({});
  expect(second.marks()).toBe('----');
  expect(second.dealtBy).not.toBe(first.dealtBy);
  expect(second.launched.unconfirmed.map(({ progress }) => progress.dealtBy)).toEqual([first.dealtBy]);
  expect(launch({}, { student: 's2' }).launched.unconfirmed).toEqual([]);
});

test('an attempt of version 1 goes on with its boards and its unsent work', () => {
  const written = (marks) => writeFields('progress', ['a', packText('Ozola'), '0', marks, '', '', '', ''], 1);
  localStorage.setItem(
    `triptych.progress.a.${hashOf('S1').toString(36)}.unsent`,
    written('s1h0s1h0o0h0o0h0'),
  );
  const attempt = { 'cmi.core.lesson_status': 'incomplete', 'cmi.suspend_data': written('s1h0o0h0o0h0o0h0') };
  for (let visit = 0; visit < 2; visit++) {
    const { marks, dealtBy } = launch(attempt);
    expect([marks(), dealtBy, gradeOf(attempt)]).toEqual(['✓✓--', 's1', 50]);
  }
});

test('the score is the share of the points, where a task is worth ten boards', () => {
  const attempt = {};
  const visit = launch(attempt, {}, setOf(board(1), task('start'), task('reach'), board(2)));
  visit.solve(0);
  visit.earn('start', 10);
  expect(gradeOf(attempt)).toBe(50);
  visit.earn('reach', 7);
  expect(gradeOf(attempt)).toBe(82);
});

/** Text that hardly deflates. */
const noise = (lines, salt) =>
  Array.from({ length: lines }, (_, line) => hashOf(`${line}${salt}`).toString(36)).join('\n');

test('a draft never pushes a solved program out, and one that has no room is not replaced by other code', () => {
  const [attempt, set] = [{}, setOf(task('start'), task('reach'), task('moo'))];
  const visit = launch(attempt, {}, set);
  const [short, long] = [noise(300, 'a'), noise(900, 'b')];
  visit.earn('start', 10, short);
  visit.earn('reach', 10, long);
  visit.judge('moo').type(noise(300, 'c'));
  visit.launched.work.change({ at: 'maze-moo' });
  leave();
  expect([attempt['cmi.suspend_data'].length <= 4096, visit.launched.isWhole]).toEqual([true, false]);

  const first = newStorage();
  const elsewhere = launch(attempt, {}, set);
  elsewhere.judge('reach').type('typed in another browser');
  const programs = ({ all }) =>
    all()
      .slice(0, 2)
      .map(({ outcome, program }) => [outcome, program?.code]);
  expect(programs(elsewhere)).toEqual([
    ['solved', short],
    ['solved', undefined],
  ]);
  expect(elsewhere.judge('start').now.code).toBe(short);
  leave();
  vi.stubGlobal('localStorage', first);
  expect(programs(launch(attempt, {}, set))).toEqual([
    ['solved', short],
    ['solved', long],
  ]);
});

test('the marks of a hundred boards fit, with the workings on the open one', () => {
  const set = { ...setOf(...Array.from({ length: 100 }, (_, seed) => board(seed))), id: 'a' };
  const [attempt, exercises] = [{}, exercisesOf(set)];
  const { work } = launch(attempt, {}, set).launched;
  const boards = exercises.map(({ id }, index) => [
    id,
    { attempts: index, item: `me${noise(1, id)}`, moves: noise(20, id) },
  ]);
  work.change({ boards: Object.fromEntries(boards), at: exercises[70].id });
  leave();
  newStorage();
  const { launched, all } = launch(attempt, {}, set);
  expect(attempt['cmi.suspend_data']).toMatch(/^[\w.-]{1,4096}$/);
  expect(all().map(({ attempts }) => attempts)).toEqual([...boards.keys()]);
  expect(launched.work.progress.boards[exercises[70].id]).toEqual(boards[70][1]);
});

test.each(['the same', 'another'])('an attempt that 68883ad stored opens whole in %s browser', (browser) => {
  const stored = JSON.parse(readCase('stored-68883ad.json')).find(({ suspendData }) => suspendData);
  const isSame = browser === 'the same';
  if (isSame) for (const entry of Object.entries(stored.localStorage)) localStorage.setItem(...entry);
  const set = readSet(stored.links.homework.split('set=').at(-1));
  const visit = launch({ ...stored.platform, 'cmi.suspend_data': stored.suspendData }, {}, set, idOf(set));
  const { exercises } = isSame ? stored.expected.students[0] : stored.expected.inAnotherBrowser;
  for (const [index, { outcome, hints, handedIn, editor }] of Object.values(exercises).entries()) {
    const mark = visit.all()[index];
    expect([mark.outcome ?? 'open', mark.hints ?? 0, mark.program?.code]).toEqual([
      outcome,
      hints,
      handedIn?.code,
    ]);
    if (editor) expect(visit.judge(mark.item.task).now.code).toBe(editor.python);
  }
});
