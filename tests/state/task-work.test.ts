// What a task's work records, and so what is handed in.
import { expect, test } from 'vitest';
import { noteEdit, noteRun } from '../../web/judge/state/task-work';
import { freshProgress, merged, readProgress, writeProgress } from '../../web/lessons/sets/progress';

const python = (code) => ({ language: 'python', code });

function storeWith(work, strict) {
  const taskStore = { work, strict, save: (changed) => Object.assign(taskStore, { work: changed }) };
  return taskStore;
}

test('the program that solved a task is handed in, whatever is typed or run after it', () => {
  const taskStore = storeWith({}, true);
  noteRun(taskStore, python('wrong'), false);
  noteRun(taskStore, python('right'), true);
  noteEdit(taskStore, python('spoiled'));
  noteRun(taskStore, python('spoiled'), false);
  expect(taskStore.work).toEqual({ outcome: 'solved', attempts: 2, program: python('right') });
});

test.each([
  ['homework keeps the program from before', true, 'shown', 'own'],
  ['Practice can still be solved', false, 'solved', 'model'],
])('after giving up, %s', (_case, strict, outcome, code) => {
  const taskStore = storeWith({ outcome: 'shown', program: python('own') }, strict);
  noteRun(taskStore, python('model'), true);
  expect(taskStore.work).toEqual({ outcome, program: python(code) });
});

test('a program that has no room in a platform’s copy comes back from the browser’s', () => {
  const long = Array.from({ length: 2000 }, (_, line) => `a${line * line} = 1`).join('\n');
  const works = [{ program: python(long) }, { outcome: 'solved', program: python('short') }];
  const progress = { ...freshProgress('a', 2), works };
  const sent = readProgress(writeProgress(progress, 4096), 'a', 2);
  expect(sent.works.map(({ program }) => program?.code)).toEqual([undefined, 'short']);
  expect(merged(progress, sent).works.map(({ program }) => program.code)).toEqual([long, 'short']);
});
