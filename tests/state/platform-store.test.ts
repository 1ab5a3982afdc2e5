// Progress in a platform, on a line that fails.
import { expect, test, vi } from 'vitest';
import { connectToPlatform } from '../../web/lessons/scorm/platform-store';
import { packText, writeFields } from '../../web/lessons/sets/fields';
import { hashOf } from '../../web/ui/hash';
import { gradeOf, moodleApi } from '../moodle';
import { newStorage } from './storage';

const BOARDS = Array(4).fill({ seed: 1 });

function launch(attempt, options, items = BOARDS) {
  const window = new EventTarget();
  vi.stubGlobal('window', window);
  vi.stubGlobal('document', new EventTarget());
  const store = connectToPlatform(moodleApi(attempt, options), 'a', items, () => {});
  let { progress } = store.launch;
  const change = (changes) => {
    progress = { ...progress, ...changes, time: progress.time + 5 };
    store.save(progress);
  };
  return {
    store,
    dealtBy: progress.dealtBy,
    marks: () => progress.works.map(({ outcome }) => (outcome ? '✓' : '-')).join(''),
    solve(...places) {
      for (const at of places)
        change({ at, works: progress.works.with(at, { outcome: 'solved', attempts: 1 }) });
    },
    earn: (at, points) => change({ at, works: progress.works.with(at, { points, attempts: 1 }) }),
    openSummary: () => change({ at: 4 }),
    fire: (type) => window.dispatchEvent(new Event(type)),
  };
}

test('work done after the login has expired arrives at the next launch, and only then is its copy dropped', () => {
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
  expect(Object.keys(localStorage)).toHaveLength(1);
  expect(launch(attempt, { mode: 'review' }).marks()).toBe('✓✓✓✓');
  expect(Object.keys(localStorage)).toEqual([]);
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
  newStorage();
  expect(launch(attempt).marks()).toBe('✓✓✓✓');
});

test('work from two computers is joined, and the score never falls', () => {
  const attempt = {};
  const atSchool = launch(attempt);
  attempt.offline = true;
  atSchool.solve(0);
  attempt.offline = false;
  const school = newStorage();
  launch(attempt).solve(1, 2);
  vi.stubGlobal('localStorage', school);
  expect([launch(attempt).marks(), gradeOf(attempt)]).toEqual(['✓✓✓-', 75]);

  const scored = { 'cmi.core.lesson_status': 'incomplete', 'cmi.core.score.raw': 75 };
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
  expect([fresh, Object.keys(localStorage)]).toEqual([{}, []]);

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
  expect(second.store.all()).toMatchObject([{ dealtBy: first.dealtBy }]);
  expect(launch({}, { student: 's2' }).store.all()).toEqual([]);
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
  const visit = launch(attempt, {}, [{ seed: 1 }, { task: 'start' }, { task: 'reach' }, { seed: 2 }]);
  visit.solve(0, 1);
  expect(gradeOf(attempt)).toBe(50);
  visit.earn(2, 7);
  expect(gradeOf(attempt)).toBe(82);
});
