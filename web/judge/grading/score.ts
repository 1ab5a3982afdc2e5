// What a program's outcomes come to. docs/judge.md gives the rules.
import type { SuiteGroup } from '../../solver/results.js';
import type { Task } from '../tasks/task.js';
import { counts, type Entry, nextRun, refutes } from './schedule.js';

export const TASK_POINTS = 10;

export type Verdict = 'accepted' | 'wrong-answer' | 'time-limit' | 'run-error' | 'compile-error';

export interface GroupResult {
  name: SuiteGroup;
  passed: number;
  total: number;
}

/** What is not known yet is absent. */
export interface Score {
  verdict?: Verdict;
  /** Every test that counts has passed, and no other has shown the program to be wrong. */
  solved: boolean;
  /** The task's goal is met if they are all there. A large test can still change them. */
  points?: number;
  groups: GroupResult[];
  /** The first wrong answer or error, or else the first time-out. */
  failure?: Entry;
}

export const NOT_COMPILED: Score = { verdict: 'compile-error', solved: false, points: 0, groups: [] };

const passes = ({ outcome }: Entry): boolean => outcome?.verdict === 'accepted';

function groupsOf(entries: Entry[]): GroupResult[] {
  return [...new Set(entries.map(({ test }) => test.group))].map((name) => {
    const own = entries.filter(({ test }) => test.group === name);
    return { name, passed: own.filter(passes).length, total: own.length };
  });
}

export const commonestCount = (answers: string[]): number =>
  Math.max(0, ...answers.map((answer) => answers.filter((other) => other === answer).length));

/** By the share of fresh tests passed, beyond those that printing the commonest answer would pass. */
function partialPoints(entries: Entry[]): number {
  const fresh = entries.filter(({ test }) => test.group === 'fresh' && !test.kept);
  const free = commonestCount(fresh.map(({ test }) => test.expected));
  const earned = fresh.filter(passes).length - free;
  return earned > 0
    ? Math.min(TASK_POINTS - 1, Math.round((TASK_POINTS * earned) / (fresh.length - free)))
    : 0;
}

export function score({ needsSpeed }: Pick<Task, 'needsSpeed'>, entries: Entry[]): Score {
  const next = nextRun(entries);
  const wrong = entries.find(refutes);
  const slow = entries.find(({ outcome }) => ['time-limit', 'run-error'].includes(outcome?.verdict ?? ''));
  const failure = wrong ?? (next ? undefined : slow);
  const verdict = (failure?.outcome?.verdict as Verdict | undefined) ?? (next ? undefined : 'accepted');
  const solved = !wrong && entries.filter(counts).every(passes);
  const isMet = needsSpeed ? verdict === 'accepted' : solved;
  const points = isMet ? TASK_POINTS : next && !solved ? undefined : partialPoints(entries);
  return { verdict, solved, points, groups: groupsOf(entries), failure };
}
