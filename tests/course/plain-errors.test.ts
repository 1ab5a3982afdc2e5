// Each sentence for a beginner, against the error that Python really gives.
import { expect, test } from 'vitest';
import { plainErrorIn, searchedList } from '../../web/judge/grading/plain-errors';
import { runPython } from './programs';

function errorOf(source) {
  try {
    return runPython(source, '1 2\n');
  } catch ({ message }) {
    return message.trim().split('\n').at(-1);
  }
}

test.each([
  ['listInSet', 'set().add([1, 2])'],
  ['listInSet', '(1, [2]) in {(1, 2)}'],
  ['setInSet', 'set().add({1})'],
  ['none', 'def f(): pass\n1 + f()'],
  ['none', 'a = [].append(1)\na.append(2)'],
  ['none', 'def f(): pass\nfor x in f(): pass'],
  ['index', '[1][1]'],
  ['index', '"a"[1]'],
  ['emptyPop', '[].pop()'],
  ['textAndNumber', '"1" + 1'],
  ['textAndNumber', '1 + "1"'],
  ['textAndNumber', '"1" < 1'],
  ['notAnIndex', 'a = [1]\na["0"]'],
  ['notAnIndex', 'a = [[1]]\na[0, 0]'],
  ['notAnIndex', 'range(4 / 2)'],
  ['changedString', '"a"[0] = "b"'],
  ['arguments', 'def f(a): pass\nf()'],
  ['arguments', 'def f(a): pass\nf(1, 2)'],
  ['oneArgument', 'set().add(1, 2)'],
  ['notAQueue', '[1].popleft()'],
  ['emptyBraces', '{}.add(1)'],
  ['emptyBraces', '{1} & {}'],
  ['pastInput', 'input()\ninput()'],
  ['notANumber', 'int(input())'],
  ['unpacking', 'a, b = 1, 2, 3'],
  ['outerVariable', 'n = 0\ndef f(): n += 1\nf()'],
  ['unknownName', 'prnt(1)'],
  ['missingKey', '{}[1]'],
  ['oddSpaces', 'a\u00a0= 1'],
  ['indentation', 'if 1:\npass'],
  ['colon', 'if 1\n  pass'],
  ['equals', 'a = 1\nif a = 1: pass'],
  ['bracket', 'print((1)'],
  [undefined, '1 / 0'],
  [undefined, '[1] + 1'],
])('%s: %j', (name, source) => {
  expect(plainErrorIn({ text: errorOf(source) })).toBe(name);
});

test('only a compiler’s first error is explained', () => {
  const [first, second] = ["main.cpp:3:9: error: expected ';'", 'main.cpp:1:1: error: unknown type name'];
  expect(plainErrorIn({ text: `${first}\n${second}` })).toBe('semicolon');
  expect(plainErrorIn({ text: `${second}\n${first}` })).toBe(undefined);
});

test('a list that grows and is searched is suspected, and a set is not', () => {
  expect(searchedList('if [a, b] not in seen:\n  seen.append([a, b])')).toBe('seen');
  expect(searchedList('for a in todo:\n  if a not in seen:\n    seen.add(a)\n    todo.append(a)')).toBe(
    undefined,
  );
});
