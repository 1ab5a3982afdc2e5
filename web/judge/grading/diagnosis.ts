// What more can be learnt from a failure: a known mistake, a misplaced answer, or the other size order. None
// of it changes the score.
import type { Problem } from '../runtime/index.js';
import type { Task } from '../tasks/task.js';
import { type Misplaced, misplacedIn } from './misplaced.js';
import { type Candidate, differenceOf, type Outcome, runBriefly } from './run-test.js';
import type { Entry } from './schedule.js';

export interface Diagnosis {
  /** The name of a classic mistake. */
  mistake?: string;
  misplaced?: Misplaced;
  readsOtherOrder?: boolean;
  /** Whether a look at the failing input can explain the failure. */
  inputMatters: boolean;
  /** Whether a simpler input would say more. */
  shrinks: boolean;
}

/** No input is the cause of these. */
const WHATEVER_THE_INPUT: (Problem['kind'] | undefined)[] = [
  'not-gcc',
  'no-module',
  'browser-stack',
  'stack',
];

/** The one that prints what the program printed, on every fixed test that it finished. */
async function classicMistake({ mistakes }: Task, entries: Entry[]): Promise<string | undefined> {
  const finished = entries.flatMap(({ test, outcome }) =>
    test.group !== 'fresh' && outcome?.run.end === 'finished' ? { name: test.name, ...outcome } : [],
  );
  const agrees = async (wrongOutputs: Record<string, string>): Promise<boolean> => {
    if (finished.some(({ name, difference }) => name in wrongOutputs !== Boolean(difference))) return false;
    for (const { name, run, difference } of finished)
      if (difference && (await differenceOf(wrongOutputs[name] ?? '', run.output))) return false;
    return finished.some(({ difference }) => difference);
  };
  for (const [form, wrongOutputs] of Object.entries(mistakes))
    if (await agrees(wrongOutputs)) return form.split(' ')[0];
  return undefined;
}

async function readsOtherOrder(candidate: Candidate, failure: Outcome): Promise<boolean> {
  const { task, signal } = candidate;
  for (let outcomes = ''; task.probeSizeOrder; ) {
    const probe = await task.probeSizeOrder(failure.input, outcomes, signal);
    if (probe.next === null) return probe.readsOtherOrder;
    // The answer cleans its input, which would turn the sizes back.
    const { expected } = await task.answer(probe.next, signal);
    outcomes += Number((await runBriefly(candidate, { input: probe.next, expected })).verdict === 'accepted');
  }
  return false;
}

/** `entries` are all the tests of the run, and none for an input of the student's own. */
export async function diagnose(candidate: Candidate, failure: Outcome, entries: Entry[]): Promise<Diagnosis> {
  const outcomes = entries.length ? entries.flatMap(({ outcome }) => outcome ?? []) : [failure];
  const { verdict, run } = failure;
  const mistake = verdict === 'wrong-answer' ? await classicMistake(candidate.task, entries) : undefined;
  const misplaced = misplacedIn(outcomes);
  const inputMatters = !misplaced && !WHATEVER_THE_INPUT.includes(run.problem?.kind);
  const turned = inputMatters && (await readsOtherOrder(candidate, failure));
  const neverEnded = outcomes.every((outcome) => outcome.run.end === 'time-limit');
  // The student has asked about their very input, and each try at a lack of memory would wait for it to fill.
  const shrinks =
    inputMatters && !turned && !neverEnded && entries.length > 0 && run.problem?.kind !== 'memory';
  return { mistake, misplaced, readsOtherOrder: turned, inputMatters, shrinks };
}
