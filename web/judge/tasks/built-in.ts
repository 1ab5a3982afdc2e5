// A task of the course, with its answers from the solver.
import type { Messages } from '../../locales/en.js';
import { PUZZLES } from '../../panel/registry.js';
import { facts } from '../../solver/facts.js';
import type { JudgeOptions, SuiteInput } from '../../solver/results.js';
import { cached, cachedIn } from '../../ui/cached.js';
import { askFor } from '../ask-for.js';
import { type Assigned, idOfTask, smallTask, taskTexts } from './course.js';
import { folderOf, suiteTextOf } from './suite.js';
import type { Task, Test } from './task.js';
import type { TaskTexts } from './task-text.js';

const MISTAKES = import.meta.glob<Task['mistakes']>('../../../problems/**/mistakes.json', {
  eager: true,
  import: 'default',
});

/** How the inputs and the outputs are written. */
export interface Form extends Pick<JudgeOptions, 'lang'> {
  heightFirst?: boolean;
}

function makeTask(assigned: Assigned, { heightFirst = false, lang }: Form): Task {
  const { puzzle } = assigned;
  const task = smallTask(assigned.task);
  const suite = suiteTextOf({ puzzle, task });
  const inputsIn = cached(async (text: string) => (await askFor('readSuite', [text, heightFirst])).tests);
  const answered = async (test: SuiteInput): Promise<Test> => ({
    ...test,
    expected: (await askFor('judge', [puzzle, test.input, { lang, task }])).output,
  });
  const fixedTests = cached(async (text: string) => Promise.all((await inputsIn(text)).map(answered)));
  const freshTests = cached(async (seed: number) => {
    const { inputs } = await askFor('freshInputs', [puzzle, task, suite, seed, heightFirst]);
    return Promise.all(inputs.map((input, at) => answered({ group: 'fresh', name: `fresh-${at}`, input })));
  });
  const answer: Task['answer'] = async (typed, signal) => {
    const reply = await askFor('answer', [puzzle, typed, { lang, task }, heightFirst], signal);
    return { input: reply.input, expected: reply.output, warnings: reply.warnings };
  };
  const probeSizeOrder: Task['probeSizeOrder'] = (failed, outcomes, signal) =>
    askFor('probeSizeOrder', [suite, failed, heightFirst, outcomes], signal);
  return {
    id: idOfTask(assigned),
    puzzle,
    needsSpeed: assigned.task === 'fast',
    heightFirst,
    mistakes: MISTAKES[`${folderOf({ puzzle, task })}/mistakes.json`] ?? {},
    // The tasks `whole` and `fast` share their mistakes.
    textsIn: (words: Messages): TaskTexts => ({
      ...taskTexts(assigned, words),
      mistakes: taskTexts({ puzzle, task: task ?? 'whole' }, words).mistakes,
    }),
    // The panel's first example has more to show than the contest's first sample.
    sample: async () =>
      answer((task ? (await inputsIn(suite))[0]?.input : PUZZLES[puzzle].examples[0]?.text) ?? ''),
    tests: async (seed) => (await Promise.all([fixedTests(suite), freshTests(seed)])).flat(),
    answer,
    simpler: async (failed, cursor, signal) =>
      (await askFor('shrink', [puzzle, task, failed, heightFirst, cursor], signal)).next,
    // A small task's tests always give the width first.
    probeSizeOrder: !task && facts.puzzles[puzzle].eitherSizeOrder ? probeSizeOrder : undefined,
    sketches: task && (async (input) => (await askFor('sketchTask', [puzzle, input, task])).sketches),
  };
}

const made = new Map<string, Task>();

/** The same object each time, so that its answers are worked out once. */
export function builtInTask({ puzzle, task }: Assigned, form: Form = {}): Task {
  const key = [puzzle, task, form.heightFirst ?? false, form.lang].join();
  return cachedIn(made, key, () => makeTask({ puzzle, task }, form));
}
