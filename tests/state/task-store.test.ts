// A student's work on tasks: what is in the editor, what is kept, and what is handed in.
import './programs';
import './storage';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { COURSE, TaskStore } from '../../web/judge/state/task-store';
import { builtInTask } from '../../web/judge/tasks/built-in';
import { pageOf } from '../../web/judge/view/exercise-place';
import { runs } from '../wasm/arbitraries';
import { HOMEWORK, judgeFor } from './judge';
import { rightFor, sourceOf, TIMED_OUT } from './programs';

const inputsOf = async (task, group) =>
  (await builtInTask({ puzzle: 'maze', task }).tests(1))
    .filter((each) => each.group === group)
    .map(({ input }) => input);
const LARGE = await inputsOf('whole', 'large');
const [SAMPLE] = await inputsOf('whole', 'samples');

const KINDS = {
  right: (right) => right,
  slow: (right) => (input) => (LARGE.includes(input) ? TIMED_OUT : right(input)),
  slip: (right) => (input) => (input === SAMPLE ? 'wrong' : right(input)),
  'wrong on a large test': (right) => (input) => (input === LARGE.at(-1) ? 'wrong' : right(input)),
  silent: () => () => ({ end: 'error', problem: { kind: 'no-module', text: '' } }),
};

// A small task has no large tests to be slow on.
const programOf = (kind, task) =>
  sourceOf(KINDS[kind === 'slow' && task === 'reach' ? 'right' : kind](rightFor({ puzzle: 'maze', task })))
    .code;

test('whatever students do, the last text typed is in the editor, and the best program is handed in', async () => {
  const tasks = ['reach', 'whole', 'fast'];
  const action = fc.record({
    act: fc.constantFrom('type', 'type', 'touch', 'run', 'run', 'run', 'starter', 'language', 'reload'),
    kind: fc.constantFrom('right', 'slow', 'slip', 'silent'),
    task: fc.constantFrom(...tasks),
    student: fc.constantFrom('ann', 'bo'),
    tab: fc.nat(1),
  });
  const follows = async (actions) => {
    localStorage.clear();
    const [tabs, typed, judged] = [[new Map(), new Map()], new Map(), new Map()];
    for (const [time, { act, kind, task, student, tab }] of actions.entries()) {
      if (act === 'reload') tabs[tab].clear();
      const name = `${student} ${task}`;
      if (!tabs[tab].has(name)) tabs[tab].set(name, judgeFor(task, { ...HOMEWORK, student }));
      const judge = tabs[tab].get(name);
      const { language, code, starter } = judge.now;
      const written = { type: programOf(kind, task), run: programOf(kind, task), touch: `${code} `, starter }[
        act
      ];
      if (act === 'language') judge.now.chooseLanguage(language === 'cpp' ? 'python' : 'cpp');
      if (written === undefined) continue;
      judge.type(written);
      typed.set(`${name} ${language}`, written);
      if (act !== 'run') continue;
      await judge.run();
      for (const each of task === 'reach' ? [task] : ['whole', 'fast']) {
        const points = { right: 10, slow: each === 'fast' ? 9 : 10, slip: 9, silent: 0 }[kind];
        const rank =
          points * 1e4 + (kind === 'right' || (kind === 'slow' && task === 'reach') ? 1e3 : 0) + time;
        const counts = each === task ? points > 0 : points === 10;
        const key = `${student} ${each}`;
        if (counts && rank > (judged.get(key)?.rank ?? 0)) judged.set(key, { rank, points, code: written });
      }
    }
    for (const [key, code] of typed) {
      const [student, task, language] = key.split(' ');
      const { now } = judgeFor(task, { ...HOMEWORK, student });
      now.chooseLanguage(language);
      expect(now.code, key).toBe(code);
    }
    for (const [key, { points, code }] of judged) {
      const [student, task] = key.split(' ');
      expect(judgeFor(task, { ...HOMEWORK, student }).now.standing, key).toMatchObject({
        points,
        program: { code },
      });
    }
  };
  await fc.assert(fc.asyncProperty(fc.array(action, { minLength: 10, maxLength: 40 }), follows), runs(25));
});

test('a key in the other language, or the starter code, does not take the place of a program', () => {
  const judge = judgeFor('reach');
  const program = `${judge.now.code}print("a program that was never run")`;
  judge.type(program);
  judge.now.chooseLanguage('cpp');
  judge.type(`${judge.now.code} `);
  expect(judge.handedIn()).toBe(program);
  judge.type(judge.now.starter);
  judge.now.chooseLanguage('python');
  judge.now.edit(judge.now.starter);
  expect(judge.handedIn()).toBe(program);
});

test('many runs push out neither what was replaced nor the best program', async () => {
  const judge = judgeFor('reach');
  const [slip, draft] = [programOf('slip', 'reach'), 'a draft'];
  await judge.run(slip);
  judge.now.edit(draft);
  judge.now.edit('print(');
  for (let run = 0; run < 12; run++) {
    judge.type(`print(${run}`);
    await judge.run();
  }
  expect([judge.handedIn(), judge.earlier().length]).toEqual([slip, 9]);
  expect(judge.earlier()).toContain(draft);
});

test('a tick goes with a wrong answer of its program, and an earlier solution then counts again', async () => {
  const judge = judgeFor('whole');
  const [slow, wrong] = ['slow', 'wrong on a large test'].map((kind) => programOf(kind, 'whole'));
  await judge.run(wrong);
  expect(judge.now.standing).toMatchObject({ outcome: undefined, points: 9, attempts: 1 });
  // Now it fails before it can be called solved.
  expect((await judge.run()).groups.at(-1).passed).toBe(0);
  await judge.run(slow);
  await judge.run(wrong);
  expect(judge.now.standing).toMatchObject({ outcome: 'solved', program: { code: slow } });
});

test('a wrong answer on an own input takes the tick, and Run does not bring it back', async () => {
  const own = SAMPLE.replace('O32', 'M32');
  const right = rightFor({ puzzle: 'maze', task: 'reach' });
  const judge = judgeFor('reach');
  await judge.run(sourceOf((input) => (input === own ? '0' : right(input))).code);
  expect(judge.now.standing.outcome).toBe('solved');
  await judge.run(undefined, own);
  expect(judge.now.standing.outcome).toBe(undefined);
  expect((await judge.run()).verdict).toBe('wrong-answer');
});

test.each([
  ['homework keeps the program from before', true, 'shown'],
  ['the course can still be solved', false, 'solved'],
])('after giving up, %s', async (_case, strict, outcome) => {
  const judge = judgeFor('reach', { ...HOMEWORK, strict });
  const model = programOf('right', 'reach');
  judge.type('my own program');
  judge.now.store.giveUp();
  await judge.run(model);
  expect([judge.now.standing.outcome, judge.handedIn()]).toEqual([
    outcome,
    strict ? 'my own program' : model,
  ]);
  judge.now.store.clearProgress();
  expect(judge.now.standing.outcome).toBe('shown');
});

test('a homework offers the program of the course, and starts from the solution before it', async () => {
  const inCourse = (task) => judgeFor(task, { student: 'ann', scope: COURSE });
  const solution = programOf('right', 'reach');
  await inCourse('reach').run(solution);
  expect(judgeFor('reach').now.elsewhere).toMatchObject([{ code: solution, scope: COURSE }]);
  expect(judgeFor('nearest').now.code).toBe(solution);
  const { now: classmate } = judgeFor('nearest', { ...HOMEWORK, student: 'bo' });
  expect([classmate.code, classmate.elsewhere]).toEqual([classmate.starter, []]);
});

test('a choice of language is one student’s, and Other is one task’s', () => {
  const [ann, bo] = ['ann', 'bo'].map((student) => (task) => judgeFor(task, { student, scope: COURSE }).now);
  ann('start').chooseLanguage('cpp');
  ann('reach').chooseLanguage('output');
  expect([ann('moo').language, ann('moo').pastes, ann('reach').pastes]).toEqual(['cpp', false, true]);
  expect(bo('start').language).toBe('python');
});

test('a paste over everything keeps the code, as does Undo, and typing keeps nothing', () => {
  const judge = judgeFor('start');
  const long = 'print(1)\n'.repeat(20);
  for (const code of [long, `${long}x`, long.slice(9)]) judge.type(code);
  expect(judge.earlier()).toEqual([]);
  judge.type('pasted');
  judge.now.edit(long.slice(9), 'pasted', true);
  expect([judge.now.code, judge.earlier()]).toEqual([long.slice(9), ['pasted']]);
});

test('an editor that has missed another tab’s text does not lose it', () => {
  const judge = judgeFor('start');
  judge.type('in the first tab');
  judge.type('in the second tab');
  judge.now.edit('in the first tab!', 'in the first tab');
  expect(judge.earlier()).toEqual(['in the second tab']);
});

test('an own input that is replaced comes back', () => {
  const { store } = judgeFor('start').now;
  store.typeInput('mine');
  store.replaceInput('failing');
  store.earlierInput();
  expect(store.work.inputs).toEqual(['mine', 'failing']);
});

test.each(['{', '7', '{"version":2,"drafts":[null]}', '{"version":3}'])(
  'the record %s is set aside',
  (text) => {
    const judge = judgeFor('start');
    localStorage.setItem(judge.now.store.key, text);
    judge.type('mine');
    expect([judge.now.code, localStorage.getItem(`unread.${judge.now.store.key}`)]).toEqual(['mine', text]);
    expect(TaskStore.of('ann')).toHaveLength(1);
  },
);

test('a lesson is one page under all its addresses, and no other', () => {
  const pages = (...addresses) =>
    new Set(addresses.map((each) => pageOf(new URL(each, 'https://a.org')))).size;
  expect(pages('/w1/', '/w1', '/w1/index.html', '/w1/?lang=lv&utm_source=a&fbclid=b', '/w1/#part-2')).toBe(1);
  expect(pages('/w1/', '/w2/', '/view.php?id=1', '/view.php?id=2', '/#/w1', '/#/w2')).toBe(6);
});
