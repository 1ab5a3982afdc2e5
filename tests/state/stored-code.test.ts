import { expect, test } from 'vitest';
import { lastAccepted, StoredCode } from '../../web/judge/state/stored-code';
import { pageOf } from '../../web/judge/view/exercise-place';
import './storage';

const FAMILY = 'triptych.judge.1.maze.python';
const exercise = (place = 'a-1') =>
  new StoredCode({ family: FAMILY, formerly: FAMILY, own: `${FAMILY}@${place}` }, 'starter');
const earlier = (stored) => stored.earlier.map(({ code }) => code);
const type = (stored, code) => stored.edit(code, stored.code, false);

test('each replaced version is kept, also the one that Undo replaces', () => {
  const stored = exercise();
  type(stored, 'mine');
  stored.replace('opened');
  stored.replace('starter');
  type(stored, 'solution');
  stored.edit('opened', 'solution', true);
  expect([exercise().code, earlier(exercise())]).toEqual(['opened', ['mine', 'solution']]);
});

test('a paste over everything keeps the code, and typing keeps nothing', () => {
  const stored = exercise();
  const long = 'print(1)\n'.repeat(20);
  for (const code of [long, `${long}x`, long.slice(9)]) type(stored, code);
  stored.edit(long, stored.code, true);
  expect(earlier(stored)).toEqual([]);
  type(stored, 'pasted');
  expect(earlier(stored)).toEqual([long]);
});

test('many runs push out neither what was replaced nor what was accepted', () => {
  const stored = exercise();
  stored.keep('right', 'accepted');
  stored.keep('right', 'judged');
  stored.keep('draft', 'replaced');
  for (let run = 0; run < 30; run++) stored.keep(`try ${run}`, 'judged');
  expect(earlier(stored).join()).toMatch(/^right,draft,try 22,.*try 29$/);
});

test('code stored in version 1 opens, and is not written over', () => {
  localStorage.setItem(FAMILY, 'kept');
  localStorage.setItem(`${FAMILY}/replaced`, 'before');
  const [first, second] = [exercise('a-1'), exercise('a-2')];
  expect([first.code, earlier(first)]).toEqual(['kept', ['before']]);
  first.replace('new');
  expect([first.code, earlier(first), second.code]).toEqual(['new', ['before', 'kept'], 'kept']);
  expect(second.elsewhere).toEqual(['new']);
});

test.each(['', '{', '7', '[null]', '[{"code":1}]'])('the history %j does no harm', (written) => {
  localStorage.setItem(`${FAMILY}@a-1/history`, written);
  exercise().keep('mine', 'judged');
  expect(earlier(exercise())).toEqual(['mine']);
});

test('a lesson is one page under all its addresses, and no other', () => {
  const pages = (...addresses) =>
    new Set(addresses.map((each) => pageOf(new URL(each, 'https://a.org')))).size;
  expect(pages('/w1/', '/w1', '/w1/index.html', '/w1/?lang=lv&utm_source=a&fbclid=b', '/w1/#part-2')).toBe(1);
  expect(pages('/w1/', '/w2/', '/view.php?id=1', '/view.php?id=2', '/#/w1', '/#/w2')).toBe(6);
});

test('a task starts from the code that any exercise last had accepted for the one before', () => {
  const storedAt = (own) => new StoredCode({ family: 'f', formerly: 'f', own }, 'starter');
  storedAt('f@1').keep('accepted', 'accepted');
  storedAt('f@2').keep('only run', 'judged');
  expect([lastAccepted('f'), lastAccepted('g')]).toEqual(['accepted', undefined]);
});
