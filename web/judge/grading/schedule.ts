// Which test runs next, and for how long. It depends only on the outcomes so far, so a suite can be left and
// taken up again, and the student's judge and the teacher's make the same runs.
import { facts } from '../../solver/facts.js';
import type { Problem } from '../runtime/index.js';
import type { Test } from '../tasks/task.js';
import type { Outcome } from './run-test.js';

/** A test, with its outcome once it has run. */
export interface Entry {
  readonly test: Test;
  outcome?: Outcome;
}

/**
 * `quick` runs the tests that count, briefly. `slow` gives those that were cut short the whole limit. `large`
 * and `speed` do the same for the other tests. So a wrong answer is found before any long wait.
 */
export const PASSES = ['quick', 'slow', 'large', 'speed'] as const;
export type Pass = (typeof PASSES)[number];

/** On a large test these, like a time-out, are the price of a plain method. */
const OUT_OF_ROOM: (Problem['kind'] | undefined)[] = ['memory', 'recursion', 'browser-stack'];
/** After so many short runs that did not end, it is time to find out whether the program ends at all. */
const MOST_UNENDED = 4;

export const counts = ({ test }: Entry): boolean => facts.groups[test.group];

const isUnsettled = ({ outcome }: Entry): boolean => !outcome || outcome.verdict === 'cut-short';

/** It has used up its time, its memory or its output, which takes long. */
const isSpent = ({ outcome }: Entry): boolean =>
  outcome?.verdict === 'time-limit' || ['memory', 'output'].includes(outcome?.run.problem?.kind ?? '');

const isUnended = (entry: Entry): boolean =>
  entry.outcome?.slow || entry.outcome?.verdict === 'cut-short' || isSpent(entry);

export const isOutOfRoom = ({ run }: Outcome): boolean => OUT_OF_ROOM.includes(run.problem?.kind);

/** Whether this shows the program to be wrong, and not only slow. */
export function refutes(entry: Entry): boolean {
  const { outcome } = entry;
  if (outcome?.verdict === 'run-error') return counts(entry) || !isOutOfRoom(outcome);
  return outcome?.verdict === 'wrong-answer';
}

export function nextRun(entries: Entry[]): { pass: Pass; entry: Entry } | undefined {
  const [counted, large] = [entries.filter(counts), entries.filter((entry) => !counts(entry))];
  const isWrong = entries.some(refutes);
  const neverEnds = counted.slice(0, MOST_UNENDED).every(isUnended);
  // The fresh tests give the points, so they go on while the program ends on some inputs.
  const isWorthTrying = ({ test }: Entry): boolean =>
    test.group === 'fresh' ? !neverEnds : counted.filter(isUnended).length < MOST_UNENDED;
  const isRight = !isWrong && counted.every(({ outcome }) => outcome?.verdict === 'accepted');
  const due: Record<Pass, false | Entry | undefined> = {
    quick: counted.find((entry) => !entry.outcome && isWorthTrying(entry)),
    // Once the program is known to be wrong, only its points are open, and they come from the fresh tests.
    slow:
      !counted.some(isSpent) &&
      counted.find((entry) => isUnsettled(entry) && (!isWrong || entry.test.group === 'fresh')),
    large: isRight && large.find(({ outcome }) => !outcome),
    speed: isRight && !large.some(isSpent) && large.find(isUnsettled),
  };
  for (const pass of PASSES) if (due[pass]) return { pass, entry: due[pass] };
  return undefined;
}
