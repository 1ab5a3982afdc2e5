// Runs the course's programs: Python in Pyodide, as the judge does, and C++ as CMake has built it.
import { execFileSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { loadPyodide } from 'pyodide';
import { changed, plantedIn } from '../../scripts/problems/programs.mjs';
import '../../web/courses';
import { smallTask, tasksOf } from '../../web/judge/tasks/course';
import { optionsOf } from '../../web/judge/tasks/folders';
import { modelOf } from '../../web/judge/tasks/programs';
import { solvedSuite } from '../../web/judge/tasks/suite';
import { en } from '../../web/locales/en';
import { PUZZLES, ROOT } from '../cases';
import { engine } from '../wasm/engine';

const python = await loadPyodide();
export const runPython = python.runPython(`
import contextlib, io, sys
def run(source, text):
    sys.stdin = io.StringIO(text)
    with contextlib.redirect_stdout(io.StringIO()) as output:
        exec(source, {})
    return output.getvalue()
run`);

export const TASKS = PUZZLES.flatMap((puzzle) => tasksOf(puzzle).map((task) => [puzzle, task]));
export const SMALL_TASKS = TASKS.filter(([, task]) => smallTask(task));

export const MODELS = TASKS.flatMap(([puzzle, task]) =>
  ['python', 'cpp'].map((language) => ({
    puzzle,
    task,
    language,
    code: modelOf({ puzzle, task, language, words: en }),
  })),
);

export const testsOf = (puzzle, task) =>
  solvedSuite(engine, puzzle, { lang: 'en', task: smallTask(task) }).tests;

const pythonModel = (puzzle, task) => modelOf({ puzzle, task, language: 'python', words: en });

function builtModel(puzzle, task) {
  const hasOwn = existsSync(`${ROOT}/problems/${puzzle}/tasks/${task}/model.cpp`);
  const name = hasOwn ? `model_${puzzle}_${task}` : `method_${puzzle}_${optionsOf(puzzle, task).method}`;
  return `${ROOT}/build/native/tests/${name}`;
}

/** By language: a function from the input to the output. */
export const modelsOf = (puzzle, task) => ({
  python: (input) => runPython(pythonModel(puzzle, task), input),
  cpp: (input) => execFileSync(builtModel(puzzle, task), { input, encoding: 'utf8' }),
});

const permutations = (items) =>
  items.length
    ? items.flatMap((item) =>
        permutations(items.filter((other) => other !== item)).map((rest) => [item, ...rest]),
      )
    : [[]];

/** A student may try a cell's four neighbours in any order. */
function inEveryOrder(source) {
  const [written] = /(?<=^DIRECTIONS = \[)(\(-?\d, -?\d\)(, )?){3}\(-?\d, -?\d\)/m.exec(source) ?? [];
  if (!written) return [source];
  return permutations(written.split(/(?<=\)), /)).map((order) => source.replace(written, order.join(', ')));
}

/**
 * By mistake and test: what the model prints with that mistake planted in it, wherever that is wrong. Where
 * the order of the neighbours changes that, each further form has a number after the mistake's name.
 */
export function wrongOutputsOf(puzzle, task) {
  const tests = testsOf(puzzle, task);
  const wrongOutputs = (source) =>
    tests.flatMap(({ name, input, output }) => {
      const printed = runPython(source, input);
      return printed === output ? [] : [[name, printed]];
    });
  const formsOf = (change) =>
    inEveryOrder(changed(pythonModel(puzzle, task), ...change)).map((source) =>
      JSON.stringify(wrongOutputs(source)),
    );
  return Object.fromEntries(
    Object.entries(plantedIn(puzzle, task)).flatMap(([mistake, change]) =>
      [...new Set(formsOf(change))].map((form, index) => [
        index ? `${mistake} ${index + 1}` : mistake,
        Object.fromEntries(JSON.parse(form)),
      ]),
    ),
  );
}
