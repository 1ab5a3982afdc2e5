// The recorder in the real Python, and what the stepper makes of its notes.
import { readFileSync } from 'node:fs';
import { loadPyodide } from 'pyodide';
import { expect, test } from 'vitest';
import '../../web/courses';
import { Recording, stackOf } from '../../web/judge/stepper/recording';
import { shapeOf, usuallyDrawn } from '../../web/judge/stepper/shapes';
import { differs, Writer } from '../../web/judge/stepper/values';
import { COURSES } from '../../web/judge/tasks/course';
import { modelOf } from '../../web/judge/tasks/programs';
import { en } from '../../web/locales/en';
import { ROOT, readCase } from '../cases';
import { call } from '../wasm/engine';

const python = await loadPyodide();
python.FS.mkdirTree('/judge');
python.FS.writeFile('/judge/output', '');
python.runPython(readFileSync(`${ROOT}/web/judge/runtime/python/recorder.py`, 'utf8'));
const notesOf = python.runPython(`
import contextlib, io
def notes_of(source, text, line=None, after=0):
    recorder = Recorder("main.py", True, line, after)
    sys.stdin = io.StringIO(text)
    code = compile(source, "main.py", "exec")
    with contextlib.redirect_stdout(io.StringIO()):
        sys.settrace(recorder.on_call)
        try:
            exec(code, {"__name__": "__main__"})
        except Exception as error:
            sys.settrace(None)
            recorder.note_error(error)
        sys.settrace(None)
    return recorder.as_json()
notes_of`);

const recorded = (source, input = '', ...from) => new Recording(notesOf(source, input, ...from));

const written = (recording, step = recording.steps.at(-1)) =>
  Object.fromEntries(
    new Writer(recording, step)
      .variables()
      .map(({ names, pieces }) => [
        names.sort().join(' '),
        pieces.map((piece) => (piece.tag ? `<${piece.tag}>` : piece)).join(''),
      ]),
  );

const MAZE = readCase('maze/sample.in');
const { size, cells } = call('solveMaze', MAZE);
const inMaze = (recording) => ({
  recording,
  grid: { width: size, height: size, cells },
  drawing: COURSES.maze.drawing,
});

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
    d: 'Point({"x": 1.5})',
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
  expect([cut, steps.length]).toEqual([true, 5001]);
  expect(steps.at(-1)).toMatchObject({ event: 'error', line: 2, locals: { i: 9000 }, caller: { line: 4 } });
});

test('the steps go on from a line that the first ones did not reach, inside its calls', () => {
  const source = 'def f(i):\n  if i % 4000 == 0:\n    return 1\nfor i in range(9000):\n  f(i)\ndone = 1';
  const { steps } = recorded(source, '', 3, recorded(source).lines);
  expect(steps[0]).toMatchObject({ line: 3, locals: { i: 4000 }, calls: 1, caller: { line: 5 } });
  expect(recorded(source, '', 1, 9).steps).toEqual([]);
});

test('an endless recursion has its true depth', () => {
  expect(recorded('def f(): f()\nf()').steps.at(-1).calls).toBeGreaterThan(900);
});

test('with the model program, the flood spreads over the board', () => {
  const recording = recorded(modelOf({ puzzle: 'maze', task: 'reach', language: 'python', words: en }), MAZE);
  expect([...usuallyDrawn(inMaze(recording))]).toEqual(['seen', 'to_do']);
  const sizes = recording.steps.map(
    (step) => shapeOf(inMaze(recording), step.globals.seen ?? null, step)?.sketch.marked.length,
  );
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
  ['"abcdefghi"', undefined],
  ['[(0, 1), (1, 0)]', undefined],
  ['[(1, 1), (1, -1)]', undefined],
  ['[(1, 1), 5]', undefined],
  ['[[0] * 6] * 7', undefined],
])('%s is drawn only if there is no doubt', (value, shape) => {
  const recording = recorded(`value = ${value}`);
  const step = recording.steps.at(-1);
  expect(shapeOf(inMaze(recording), step.globals.value, step)).toEqual(shape);
});
