// Takes a program through a task's suite, or through one input, and finds the failure to show.

import type { SuiteGroup, SuiteInput } from '../../solver/results.js';
import type { Problem } from '../runtime/index.js';
import { suiteTextOf } from '../tasks/suite.js';
import { classicMistake, readsOtherOrder, shrinking, shrinkingLoop } from './diagnosis.js';
import { type Misplaced, misplacedIn } from './misplaced.js';
import { askFor, briefly, type Candidate, type Trial, tryInput, type Verdict } from './run-test.js';

export interface GroupResult {
  name: SuiteGroup;
  passed: number;
  total: number;
}

/** After a wrong answer these still run, to tell one mistake from another. */
export const QUICK_GROUPS: SuiteGroup[] = ['samples', 'small', 'edge'];
/** On a large test these, like a time-out, are the price of a plain method. */
const OUT_OF_ROOM: (Problem['kind'] | undefined)[] = ['memory', 'recursion', 'browser-stack'];
/** No input is the cause of these. */
const WHATEVER_THE_INPUT: (Problem['kind'] | undefined)[] = [
  'not-gcc',
  'no-module',
  'browser-stack',
  'stack',
];
/** A program that has ended on none of this many tests is taken to end on none. */
const MOST_UNENDED = 5;

export const isOnlySlow = (verdict: Verdict, problem?: Problem): boolean =>
  verdict === 'time-limit' || OUT_OF_ROOM.includes(problem?.kind);

export class Examination {
  /** None for an input of the student's own. */
  tests: SuiteInput[] = [];
  /** By the name of the test. One that was cut short to save time has none. */
  readonly trials = new Map<string, Trial>();
  /** The run on the student's own input. */
  own?: Trial;
  /** The first wrong answer or error, or else the first time-out; made smaller where that helps. */
  failure?: Trial;
  failedTest?: SuiteInput;
  shrinking = false;
  shrunk = false;
  classic?: string;
  misplaced?: Misplaced;
  readsOtherOrder = false;
  private tested = false;

  constructor(
    readonly candidate: Candidate,
    private readonly changed: () => void,
  ) {}

  /** No further test can change the verdict. */
  get decided(): boolean {
    return this.failure !== undefined && (this.tested || this.failure.verdict !== 'time-limit');
  }

  get groups(): GroupResult[] {
    return [...new Set(this.tests.map(({ group }) => group))].map((name) => {
      const tests = this.tests.filter(({ group }) => group === name);
      const passed = tests.filter((test) => this.trials.get(test.name)?.verdict === 'accepted');
      return { name, passed: passed.length, total: tests.length };
    });
  }

  /** The quick groups are passed, and nothing so far is worse than slow. */
  get solvedSoFar(): boolean {
    const { failure, groups, tests } = this;
    return (
      tests.length > 0 &&
      groups.every(({ name, passed, total }) => passed === total || !QUICK_GROUPS.includes(name)) &&
      (!failure || isOnlySlow(failure.verdict, failure.run.problem))
    );
  }

  /** The program is right, though it may be too slow for the large tests. */
  get solved(): boolean {
    return this.tested && this.solvedSoFar;
  }

  /** Whether a look at the failing input can explain the failure. */
  get inputMatters(): boolean {
    return !this.misplaced && !WHATEVER_THE_INPUT.includes(this.failure?.run.problem?.kind);
  }

  /** A time-out on a small test, which no slow method explains. */
  get loops(): boolean {
    const { failure, failedTest } = this;
    return (
      failure?.verdict === 'time-limit' && failedTest !== undefined && QUICK_GROUPS.includes(failedTest.group)
    );
  }

  async runSuite(): Promise<void> {
    const { candidate } = this;
    this.tests = (await askFor(candidate, 'readSuite', suiteTextOf(candidate), candidate.heightFirst)).tests;
    for (const [index, test] of this.tests.entries()) {
      if (this.failure?.verdict === 'run-error') break;
      if (this.decided && !QUICK_GROUPS.includes(test.group)) break;
      if (index >= MOST_UNENDED && this.neverEnded) break;
      await this.runTest(test);
    }
    if (this.failure?.verdict === 'wrong-answer') this.classic = await classicMistake(candidate, this.trials);
    await this.diagnose();
  }

  async runOwn(input: string): Promise<void> {
    this.own = await tryInput(this.candidate, input);
    if (this.own.verdict !== 'accepted') this.failure = this.own;
    await this.diagnose();
  }

  private get neverEnded(): boolean {
    return (
      this.failure !== undefined && [...this.trials.values()].every(({ run }) => run.end === 'time-limit')
    );
  }

  private async runTest(test: SuiteInput): Promise<void> {
    const { candidate, trials } = this;
    // After a time-out, the rest of its group and all the large tests are only searched for a wrong answer.
    const isLarge = !QUICK_GROUPS.includes(test.group);
    const hasTimedOut = this.tests.some(
      ({ name, group }) => (isLarge || group === test.group) && trials.get(name)?.verdict === 'time-limit',
    );
    const isBrief = this.decided || this.neverEnded || hasTimedOut;
    const trial = await tryInput(isBrief ? briefly(candidate) : candidate, test.input);
    const timedOut = trial.verdict === 'time-limit';
    if (isBrief && timedOut) return;
    trials.set(test.name, trial);
    if (trial.verdict !== 'accepted' && !this.decided && !(timedOut && this.failure))
      Object.assign(this, { failure: trial, failedTest: test });
    this.changed();
  }

  private async diagnose(): Promise<void> {
    const { candidate, failure } = this;
    this.tested = true;
    if (!failure || this.solved) return;
    this.misplaced = misplacedIn(this.own ? [this.own] : [...this.trials.values()]);
    if (!this.inputMatters) return;
    this.readsOtherOrder = await readsOtherOrder(candidate, failure);
    const timedOut = failure.verdict === 'time-limit';
    // A smaller input says no more about a misread grid, a slow method, or a program that never ends.
    if (this.readsOtherOrder || (timedOut && (!this.loops || this.neverEnded))) return;
    // The student has asked about this very input, or each try would wait for the memory to fill.
    if (this.own || failure.run.problem?.kind === 'memory') return;
    this.shrinking = true;
    this.changed();
    try {
      for await (const smaller of (timedOut ? shrinkingLoop : shrinking)(candidate, failure)) {
        Object.assign(this, { failure: smaller, shrunk: true });
        this.changed();
      }
    } finally {
      this.shrinking = false;
    }
  }
}
