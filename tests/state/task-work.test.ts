// What a task's work records, and so what is handed in.
import { expect, test } from 'vitest';
import { noteEdit, notePoints } from '../../web/judge/state/task-work';
import { freshProgress, merged, readProgress, writeProgress } from '../../web/lessons/sets/progress';

const python = (code) => ({ language: 'python', code });

function storeWith(work, strict) {
  const taskStore = { work, strict, save: (changed) => Object.assign(taskStore, { work: changed }) };
  return taskStore;
}

test('the program that solved a task is handed in, whatever is typed or run after it', () => {
  const taskStore = storeWith({}, true);
  notePoints(taskStore, python('wrong'), 3);
  notePoints(taskStore, python('right'), 10);
  noteEdit(taskStore, python('spoiled'));
  notePoints(taskStore, python('spoiled'), 0);
  expect(taskStore.work).toEqual({ outcome: 'solved', points: 10, program: python('right') });
});

test('a tick goes when the same program gives a wrong answer', () => {
  const taskStore = storeWith({}, true);
  for (const points of [10, 9]) notePoints(taskStore, python('wrong on a large test'), points);
  expect(taskStore.work).toMatchObject({ outcome: undefined, points: 9 });
});

test.each([
  ['homework keeps the program from before', true, 'shown', 'own'],
  ['Practice can still be solved', false, 'solved', 'model'],
])('after giving up, %s', (_case, strict, outcome, code) => {
  const taskStore = storeWith({ outcome: 'shown', program: python('own') }, strict);
  notePoints(taskStore, python('model'), 10);
  expect(taskStore.work).toMatchObject({ outcome, program: python(code) });
});

test('a program that has no room in a platform’s copy comes back from the browser’s', () => {
  const long = Array.from({ length: 2000 }, (_, line) => `a${line * line} = 1`).join('\n');
  const works = [{ program: python(long) }, { outcome: 'solved', program: python('short') }];
  const progress = { ...freshProgress('a', 2), works };
  const sent = readProgress(writeProgress(progress, 4096), 'a', 2);
  expect(sent.works.map(({ program }) => program?.code)).toEqual([undefined, 'short']);
  expect(merged(progress, sent).works.map(({ program }) => program.code)).toEqual([long, 'short']);
});
