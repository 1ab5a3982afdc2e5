// What more can be learnt from a failure: a smaller input, a known mistake, or the other size order.
// wasm/judge/ chooses the inputs, for the command too. This file only runs them.
import { facts } from '../../solver/facts.js';
import { folderOf, suiteTextOf } from '../tasks/suite.js';
import { askFor, briefly, type Candidate, type Trial, tryInput } from './run-test.js';

const LONGEST_SHRINKING_MS = 30_000;
/** Each step of shrinking an endless loop waits for a time-out. */
const LONGEST_FOR_LOOP_MS = 5000;

/** By mistake and test: the output, wherever it is wrong. */
const MISTAKES = import.meta.glob<Record<string, Record<string, string>>>(
  '../../../problems/**/mistakes.json',
  {
    eager: true,
    import: 'default',
  },
);

/** Each simpler input that fails in the same way. */
export async function* shrinking(
  candidate: Candidate,
  failure: Trial,
  milliseconds = LONGEST_SHRINKING_MS,
): AsyncGenerator<Trial> {
  const { puzzle, task, heightFirst } = candidate;
  const deadline = performance.now() + milliseconds;
  for (let outcomes = ''; performance.now() < deadline; ) {
    const { next } = await askFor(candidate, 'shrink', puzzle, task, failure.input, heightFirst, outcomes);
    if (next === null) return;
    const trial = await tryInput(candidate, next);
    const same = trial.verdict === failure.verdict && trial.run.problem?.kind === failure.run.problem?.kind;
    outcomes += Number(same);
    if (same) yield trial;
  }
}

/** The same for a time-out. It uses a short limit, so its result must then fail with the whole limit too. */
export async function* shrinkingLoop(candidate: Candidate, failure: Trial): AsyncGenerator<Trial> {
  let smallest = failure;
  for await (const smaller of shrinking(briefly(candidate), failure, LONGEST_FOR_LOOP_MS)) smallest = smaller;
  if (smallest === failure) return;
  const confirmed = await tryInput(candidate, smallest.input);
  if (confirmed.verdict === 'time-limit') yield confirmed;
}

/** The classic mistake that prints what the program printed, on every test that it finished. */
export async function classicMistake(
  candidate: Candidate,
  trials: Map<string, Trial>,
): Promise<string | undefined> {
  const agrees = async (wrongOutputs: Record<string, string>): Promise<boolean> => {
    for (const [name, { run, expected, difference }] of trials) {
      if (run.end !== 'finished') continue;
      const printed = wrongOutputs[name] ?? expected;
      const differs =
        printed === expected
          ? difference
          : (await askFor(candidate, 'compare', printed, run.output)).difference;
      if (differs) return false;
    }
    return true;
  };
  const mistakes = MISTAKES[`${folderOf(candidate)}/mistakes.json`] ?? {};
  for (const [name, wrongOutputs] of Object.entries(mistakes)) if (await agrees(wrongOutputs)) return name;
  return undefined;
}

export async function readsOtherOrder(candidate: Candidate, failure: Trial): Promise<boolean> {
  const { puzzle, task, heightFirst } = candidate;
  // A task's tests always give the width first.
  if (task || !facts.puzzles[puzzle].eitherSizeOrder) return false;
  for (let outcomes = ''; ; ) {
    const probe = await askFor(
      candidate,
      'probeSizeOrder',
      suiteTextOf({ puzzle }),
      failure.input,
      heightFirst,
      outcomes,
    );
    if (probe.next === null) return probe.readsOtherOrder;
    outcomes += Number((await tryInput(briefly(candidate), probe.next)).verdict === 'accepted');
  }
}
