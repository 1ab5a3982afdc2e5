// The one loop over a task's tests, for a student's press of Run and for a class's marks.
import { facts } from '../../solver/facts.js';
import type { Answer, Task, Test } from '../tasks/task.js';
import { type Candidate, runBriefly, runInFull } from './run-test.js';
import { type Entry, nextRun, PASSES, type Pass } from './schedule.js';

const GROUPS = Object.keys(facts.groups);

/** In running order. `kept` are inputs that have failed before: they come first among the fresh ones. */
export async function suiteOf(task: Task, seed: number, kept: string[] = []): Promise<Entry[]> {
  const tests = await task.tests(seed);
  const again = kept.map(
    async (input, index): Promise<Test & Answer> => ({
      ...(await task.answer(input)),
      group: 'fresh',
      name: `kept-${index}`,
      kept: true,
    }),
  );
  // A task that has been changed may no longer take an input.
  const lawful = (await Promise.allSettled(again)).flatMap((each) =>
    'value' in each && !each.value.isUnanswered ? each.value : [],
  );
  return [...lawful, ...tests]
    .sort((first, second) => GROUPS.indexOf(first.group) - GROUPS.indexOf(second.group))
    .map((test) => ({ test }));
}

/** Fills in the outcomes, from where they were left to the end of the pass `through`. */
export async function runSuite(
  candidate: Candidate,
  entries: Entry[],
  through: Pass,
  changed: () => void = () => {},
): Promise<void> {
  for (let next = nextRun(entries); next; next = nextRun(entries)) {
    const { pass, entry } = next;
    if (PASSES.indexOf(pass) > PASSES.indexOf(through)) return;
    const isBrief = pass === 'quick' || pass === 'large';
    entry.outcome = await (isBrief
      ? runBriefly(candidate, entry.test, pass === 'quick')
      : runInFull(candidate, entry.test, entry.outcome));
    changed();
  }
}
