// The recorder in the real Python, and what the stepper makes of its notes.
import { readFileSync } from 'node:fs';
import { loadPyodide } from 'pyodide';
import { expect, test } from 'vitest';
import { usuallyDrawn, withOrigin } from '../../web/judge/stepper/first-look';
import { Recording, stackOf } from '../../web/judge/stepper/recording';
import { Shapes } from '../../web/judge/stepper/shapes';
import { differs } from '../../web/judge/stepper/values';
import { modelOf } from '../../web/judge/tasks/programs';
import { en } from '../../web/locales/en';
import { ROOT } from '../cases';
import { inMaze, MAZE, shapeAt, told, writerFor } from './steps';

const python = await loadPyodide();
python.FS.mkdirTree('/judge');
python.FS.writeFile('/judge/output', '');
for (const name of ['recorder.py', 'values.py'])
  python.FS.writeFile(name, readFileSync(`${ROOT}/web/judge/runtime/python/${name}`));
const run = python.runPython(`
import contextlib, io, os, sys
from json import loads
from recorder import Recorder
def run(source, text, options):
    code = compile(source, "main.py", "exec")
    sys.stdin = io.StringIO(text)
    with open("/judge/steps", "w") as file, contextlib.redirect_stdout(io.StringIO()) as output:
        recorder = Recorder(source, code, file.fileno(), True, **loads(options))
        recorder.watch()
        try:
            exec(code, {"__name__": "__main__"})
            recorder.unwatch()
        except BaseException as error:
            recorder.unwatch()
            recorder.note_end(error)
        return output.getvalue()
run`);

function recorded(source, input = '', from = {}) {
  const output = run(source, input, JSON.stringify(from));
  return Object.assign(new Recording(python.FS.readFile('/judge/steps', { encoding: 'utf8' })), { output });
}

const written = writerFor('python');

test('values are written as Python writes them, without running any of the program’s code', () => {
  const source = `
class Trap(list):
    def __repr__(self): 1 / 0
    def __iter__(self): 1 / 0
    def __eq__(self, other): 1 / 0
class Point:
    def __init__(self): self.x = 1.5
    def __getattribute__(self, name): 1 / 0
a, b, c, d, e = Trap([1]), {"k": (None,)}, set(), Point(), list(range(20))
f = []
f.append(f)`;
  const recording = recorded(source);
  expect(recording.steps.at(-1).event).toBe('end');
  expect(written(recording)).toMatchObject({
    a: 'Trap([1])',
    b: '{"k": (None,)}',
    c: 'set()',
    d: 'Point(x=1.5)',
    e: '[0, 1, 2, 3, 4, …10…, 15, 16, 17, 18, 19]',
  });
});

test('two names for one list are one row, and a copy is another', () => {
  const source = 'b = [0]\nb2 = b\ncopy = b[:]\ntodo = [[1, b], [2, b2]]\nb2[0] = 7';
  expect(written(recorded(source))).toEqual({
    'b b2': '<b2>[7]',
    copy: '[0]',
    todo: '[[1, <b2>], [2, <b2>]]',
  });
});

test('a change deep inside a variable is a change, and going back shows the earlier value', () => {
  const recording = recorded('grid = [[0], [0]]\nother = [1]\ngrid[1][0] = 5');
  const [before, last] = recording.steps.slice(-2);
  const changed = (name) => differs(recording, [before.globals[name], last.globals[name]], [before, last]);
  expect([changed('grid'), changed('other'), written(recording, before).grid]).toEqual([
    true,
    false,
    '[[0], [0]]',
  ]);
});

test('the stack, a step over a call, and the next run of a line', () => {
  const recording = recorded('def f(n):\n  if n: f(n - 1)\n  return n\nf(2)\ndone = [x for x in range(9)]');
  const lines = recording.steps.map(({ line, depth }) => `${depth}:${line}`);
  expect(lines.join(' ')).toBe('1:1 1:4 2:2 3:2 4:2 4:3 4:3 3:3 3:3 2:3 2:3 1:5 1:5');
  expect(stackOf(recording.steps[4]).map(({ locals }) => locals.n)).toEqual([undefined, 2, 1, 0]);
  expect([recording.over(1), recording.nextRunOf(3, 5), recording.nextRunOf(1, 0)]).toEqual([11, 7, -1]);
});

test('a long run is cut, and its error is still the last step', () => {
  const { cut, steps } = recorded('def f(i):\n  return [0][i // 9000]\nfor i in range(9001):\n  f(i)');
  expect([cut, steps.length]).toEqual([3751, 5001]);
  expect(steps.at(-1)).toMatchObject({ event: 'error', line: 2, locals: { i: 9000 }, caller: { line: 4 } });
});

test('the steps go on from a line that the first ones did not reach, inside its calls', () => {
  const source = 'def f(i):\n  if i % 4000 == 0:\n    return 1\nfor i in range(9000):\n  f(i)\ndone = 1';
  const { steps } = recorded(source, '', { line: 3, after: recorded(source).cut });
  expect(steps[0]).toMatchObject({ line: 3, locals: { i: 4000 }, calls: 1, caller: { line: 5 } });
  expect(recorded(source, '', { line: 1, after: 9 }).steps).toEqual([]);
});

test('an endless recursion has its true depth', () => {
  expect(recorded('def f(): f()\nf()').steps.at(-1).calls).toBeGreaterThan(900);
});

test('with the model program, the flood spreads over the board', () => {
  const recording = recorded(modelOf({ puzzle: 'maze', task: 'reach', language: 'python', words: en }), MAZE);
  const setting = inMaze(recording);
  expect(usuallyDrawn(setting)).toEqual(['seen', 'to_do']);
  const sizes = recording.steps.map((step) => shapeAt(setting, step, 'seen')?.sketch.marked.length);
  expect([...new Set(sizes)]).toEqual([undefined, ...Array.from({ length: 18 }, (_, index) => index + 1)]);
});

test.each([
  ['list("M...O....")', { squares: ['M', '', '', '', 'O', '', '', '', ''] }],
  ['["M..", "...", "..O"]', { squares: ['M', '', '', '', '', '', '', '', 'O'] }],
  ['[[r == c == 1 for c in range(7)] for r in range(7)]', { sketch: { marked: [8] } }],
  [
    '[[5 if r == c == 0 else -1 for c in range(7)] for r in range(7)]',
    { sketch: { numbers: [5, ...Array(48).fill(null)] } },
  ],
  ['{(1, 1): 4}', { sketch: { marked: [8], numbers: expect.arrayContaining([4]) } }],
  ['[(1, 1, "a"), (1, 1, "b")]', { sketch: { marked: [8], numbers: expect.arrayContaining(['×2']) } }],
  ['[((1, 1), 9)]', { sketch: { marked: [8], numbers: Array(49).fill(null) } }],
  ['[[r == c == 1 for c in range(25)] for r in range(25)]', { sketch: { marked: [8] } }],
  ['[[r == c == 9 for c in range(25)] for r in range(25)]', undefined],
  ['"abcdefghi"', undefined],
  ['[(0, 1), (1, 0)]', undefined],
  ['[(1, 1), (1, -1)]', undefined],
  ['[(1, 1), 5]', undefined],
  ['[[0] * 6] * 7', undefined],
])('%s is drawn only if there is no doubt', (value, shape) => {
  const recording = recorded(`value = ${value}`);
  const step = recording.steps.at(-1);
  expect(shapeAt({ ...inMaze(recording), origin: { row: 0, column: 0 } }, step, 'value')).toEqual(shape);
});

test.each([
  [
    'an error through `finally`',
    'def f():\n  try: 1 / 0\n  finally:\n    x = 1\ntry: f()\nexcept: pass',
    '1 5 2 4 raise:4 6 end:6',
  ],
  ['an error that nothing catches', 'def f(): 1 / 0\nf()', '1 2 1 error:1'],
  ['a generator', 'def g():\n  yield 1\nfor x in g():\n  pass', '1 3 2 yield:2 4 3 return:2 end:3'],
  ['exit()', 'import sys\ndef f(): sys.exit()\nf()\nx = 1', '1 2 3 2 exit:2'],
  [
    'loops on one line',
    'for i in range(2): x = [k for k in "abc"]\nwhile i < 3: i += 1',
    '1 1 1 2 2 2 end:2',
  ],
  [
    'a dataclass',
    'from dataclasses import dataclass\n@dataclass\nclass A:\n  x: int\nA(1)',
    '1 2 3 2 3 5 end:5',
  ],
  ['an empty program', '# nothing', ''],
])('the steps of %s', (_, source, steps) => {
  expect(told(recorded(source))).toBe(steps);
});

test('a line without code, such as `else:`, stands for the next one', () => {
  const recording = recorded('if 0 > len(""):\n  x = 1\nelse:\n  x = 2');
  expect(recording.nextRunOf(recording.codeFrom(3), 0)).toBe(1);
});

test('a class’s attributes, slots, and the library’s values are readable', () => {
  const source = `
from enum import Enum
from queue import Queue
class Player:
    squares = []
class Score:
    __slots__ = ("won", "lost")
class Mark(Enum):
    X = 1
x, o, score, mark, queue = Player(), Player(), Score(), Mark.X, Queue()
x.squares.append(4)
score.won = 1
queue.put((0, 0))
seen, odd, big, text = bytearray(2), range(1, 9, 2), 3**200, "ab" * 150`;
  const recording = recorded(source);
  expect(written(recording)).toMatchObject({
    o: expect.stringMatching(/^Player\(squares=<#\d+>\[4\]\)$/),
    x: expect.stringMatching(/^Player\(squares=<#\d+>\)$/),
    score: 'Score(won=1)',
    mark: 'Mark.X',
    queue: 'Queue([(0, 0)])',
    seen: 'bytearray([0, 0])',
    odd: 'range(1, 9, 2)',
    text: expect.stringMatching(/aba…222…$/),
  });
  expect(written(recording, undefined, ['big', 'text'])).toMatchObject({
    big: `${3n ** 200n}`,
    text: `"${'ab'.repeat(150)}"`,
  });
});

test('an object is freed when it would be without the recorder', () => {
  const source = `
class Tally:
    def __del__(self): print("freed")
for held in ([Tally()], [(Tally(),)], {1: Tally()}):
    pass
del held; print("after")
one = [Tally()]
one.pop(); print("after")`;
  expect(recorded(source).output).toBe('freed\nfreed\nfreed\nafter\nfreed\nafter\n');
});

test('a program that spoils json is recorded all the same', () => {
  const source = 'import json\ndumps, json.dumps = json.dumps, None\njson.dumps = dumps';
  expect(told(recorded(source))).toBe('1 2 3 end:3');
});

test('a call that outlasts the kept steps can be stepped over', () => {
  const source = 'def f():\n  for i in range(9000):\n    pass\nf()\ndone = 1';
  const first = recorded(source);
  expect(first.over(1)).toBe(-1);
  expect(told(recorded(source, '', { after: first.cut, calls: 0 }))).toBe('5 end:5');
});

test('so can one in the program’s last line', () => {
  const source = 'def f():\n  for i in range(9000):\n    pass\nf()';
  expect(told(recorded(source, '', { after: recorded(source).cut, calls: 0 }))).toBe('end:4');
});

test('no line is lost or repeated where the next steps begin', () => {
  const source = 'for i in range(3000):\n  pass';
  const first = recorded(source);
  expect(first.steps.length + recorded(source, '', { after: first.cut }).steps.length).toBe(6002);
});

test.each([1, 2])(
  'a program that counts its rows from 1, and has Bessie in column %i, is drawn so',
  (column) => {
    const recording = recorded(
      `seen = [[False] * 9 for _ in range(9)]\nfor row in range(2, 7): seen[row][${column}] = True`,
    );
    expect(shapeAt(inMaze(recording), recording.steps.at(-1), 'seen')).toEqual({
      sketch: { marked: [8, 15, 22, 29, 36] },
    });
  },
);

test('of several games, only the one that the program holds is drawn on', () => {
  const grids = ['x.o.', '.o.x'].map((cells) => ({ width: 2, height: 2, cells: [...cells] }));
  const recording = recorded('ship = [(0, 0)]\nrows = ["x.", "o."]\nrows = [".o", ".x"]');
  const setting = withOrigin({ recording, grids, drawing: {} });
  const games = recording.steps.map((step) => grids.indexOf(new Shapes(setting, step).game));
  expect(games).toEqual([-1, -1, 0, 1]);
  expect(shapeAt(setting, recording.steps[1], 'ship')).toBeUndefined();
});
