// The two things that are made from a teacher's task: the students' copy, and the task that Marks judges on.
import { askFor } from '../../judge/ask-for.js';
import { builtInTask, type Form } from '../../judge/tasks/built-in.js';
import { type Assigned, assignedBy, ownIdOf } from '../../judge/tasks/course.js';
import { inputOf, ruleOf, studentsTask, testsOf } from '../../judge/tasks/own.js';
import { packCopy, type StudentsCopy } from '../../judge/tasks/students-copy.js';
import type { Task, Test } from '../../judge/tasks/task.js';
import type { Messages } from '../../locales/en.js';
import { NEVER_STOPPED } from '../../solver/client.js';
import { cached, cachedIn } from '../../ui/cached.js';
import { hashOf } from '../../ui/hash.js';
import { tableOf, variedTests } from './choose-tests.js';
import { writeTaskText } from './folder.js';
import { modelFrom } from './model.js';
import { keepOwnTask, modelIn, type OwnTask, ownTaskWithId, textsOf, versionOf } from './own-task.js';

/** Above all the seeds that the students' tests are drawn from. */
const FIRST_FRESH_SEED = 1000;

/** Its tests are those of the model as it is now. */
export const hasTests = (task: OwnTask): boolean => task.table?.version === versionOf(task);

/** Runs the model, and stores the students' tests. Rejects with a `ModelFault`, or with `Unavailable`. */
export async function makeTests(task: OwnTask, signal: AbortSignal): Promise<void> {
  const tests = await tableOf(task, await modelFrom(modelIn(task), signal));
  // The texts may have been changed meanwhile.
  const latest = ownTaskWithId(task.id);
  if (latest && !signal.aborted) keepOwnTask({ ...latest, table: { version: versionOf(task), tests } });
}

/** Only what is listed here leaves the teacher's computer. */
function copyOf(task: OwnTask, text: string, tests: StudentsCopy['tests']): StudentsCopy {
  const { id, puzzle, inputs, mostSize, starters, showsModel } = task;
  const models = showsModel ? { [task.language]: modelIn(task).code } : undefined;
  const hasStarter = Object.values(starters).some(Boolean);
  return {
    version: 1,
    id,
    puzzle,
    text,
    inputs,
    mostSize,
    starters: hasStarter ? starters : undefined,
    models,
    tests,
  };
}

/** It has no tests until they have been made for the present model. */
export function forStudents(task: OwnTask, words: Messages): Assigned {
  const tests = (hasTests(task) && task.table?.tests) || [];
  return { ...assignedBy(task), copy: packCopy(copyOf(task, writeTaskText(textsOf(task, words)), tests)) };
}

export const teachersCopyOf = ({ puzzle, task }: Assigned): OwnTask | undefined =>
  [ownTaskWithId(ownIdOf(task))].find((own) => own?.puzzle === puzzle);

function makeTask(task: OwnTask): Task {
  const model = cached(() => modelFrom(modelIn(task), NEVER_STOPPED.signal));
  const fixed = cached(async () => testsOf(copyOf(task, '', await tableOf(task, await model()))));
  const tests = async (): Promise<Test[]> => {
    // Only the teacher has the model, so this is a secret, and yet the same on each of their computers.
    const seed = hashOf(versionOf(task));
    const known = await fixed();
    const taken = known.map(({ input }) => input);
    const fresh = await variedTests(task, await model(), FIRST_FRESH_SEED + (seed >>> 1), taken);
    return [
      // The students have these answers, so they earn nothing.
      ...known.map((test): Test => ({ ...test, group: test.group === 'fresh' ? 'small' : test.group })),
      ...fresh.map(
        ({ test, input, answer }): Test => ({
          group: 'fresh',
          name: `fresh-${test}`,
          input,
          expected: `${answer}\n`,
        }),
      ),
    ];
  };
  const allTests = cached(tests);
  return {
    ...studentsTask(copyOf(task, '', [])),
    version: versionOf(task),
    sample: async () => (await fixed())[0] as Test,
    tests: () => allTests(),
    async answer(typed, signal) {
      const input = await inputOf(task, typed, signal);
      return { input, expected: `${await (await model())(input, signal)}\n`, warnings: [] };
    },
    simpler: async (failed, cursor, signal) =>
      (await askFor('shrink', [task.puzzle, ruleOf(task), failed, false, cursor], signal)).next,
  };
}

const made = new Map<string, Task>();

/** The same object while its answers stay the same. Undefined if the teacher's copy is not here. */
export function taskForMarking(assigned: Assigned, form?: Form): Task | undefined {
  const task = teachersCopyOf(assigned);
  if (!task) return ownIdOf(assigned.task) ? undefined : builtInTask(assigned, form);
  return cachedIn(made, `${task.id} ${versionOf(task)}`, () => makeTask(task));
}
