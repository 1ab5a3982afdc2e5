// A teacher's own task. Its inputs are the puzzle's, and its answers come from a table or from a model's
// runs.
import type { TaskName, TaskSketch } from '../../solver/results.js';
import { cached } from '../../ui/cached.js';
import { askFor } from '../ask-for.js';
import { assignedBy, type CourseTask, idOfTask, smallTask } from './course.js';
import type { StudentsCopy } from './students-copy.js';
import type { Question, Task, Test } from './task.js';
import { readTaskText } from './task-text.js';

export type InputRules = Pick<StudentsCopy, 'puzzle' | 'inputs' | 'mostSize'>;

const BARE_BOARD: TaskSketch = { word: null, marked: [], path: [], numbers: [], pieces: '' };

/** As the solver names it. */
export const ruleOf = ({ inputs }: InputRules): TaskName | undefined => smallTask(inputs as CourseTask);

/** Written as a test. Rejects with a `SolverError` if a text has a mistake, or is not of the task's kind. */
export async function inputOf(
  rules: InputRules,
  test: number | string,
  signal?: AbortSignal,
): Promise<string> {
  const { puzzle, mostSize = 0 } = rules;
  const reply =
    typeof test === 'number'
      ? askFor('seededInput', [puzzle, ruleOf(rules), test, mostSize], signal)
      : askFor('answer', [puzzle, test, { task: ruleOf(rules) }], signal);
  return (await reply).input;
}

export async function testsOf(copy: StudentsCopy): Promise<Test[]> {
  const tests = copy.tests.map(
    async ([test, answer], index): Promise<Test> => ({
      group: index === 0 ? 'samples' : typeof test === 'number' ? 'fresh' : 'edge',
      name: `${index}`,
      input: await inputOf(copy, test),
      expected: `${answer}\n`,
    }),
  );
  return Promise.all(tests);
}

/** It knows the answers of its own tests only. */
export function studentsTask(copy: StudentsCopy): Task {
  const texts = readTaskText(copy.text);
  const tests = cached(() => testsOf(copy));
  return {
    id: idOfTask(assignedBy(copy)),
    puzzle: copy.puzzle,
    needsSpeed: false,
    mistakes: {},
    textsIn: () => texts,
    sample: async (): Promise<Question> => (await tests())[0] ?? { input: '', expected: '' },
    tests: () => tests(),
    async answer(typed, signal) {
      const input = await inputOf(copy, typed, signal);
      const known = (await tests()).find((test) => test.input === input);
      return { input, expected: known?.expected ?? '', isUnanswered: !known, warnings: [] };
    },
    // The cursor counts the tests that have passed. The first that fails is the smallest.
    async simpler(failed, cursor) {
      const smaller = (await tests()).filter(({ input }) => input.length < failed.length);
      const { input } =
        smaller.sort((one, other) => one.input.length - other.input.length)[Number(cursor)] ?? {};
      return input === undefined ? null : { input, ifFailed: cursor, ifPassed: `${Number(cursor) + 1}` };
    },
    sketches: async () => [BARE_BOARD],
  };
}
