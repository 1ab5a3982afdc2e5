// Judges a program that has been handed in, one pass at a time, so that a class soon has its points.

import * as v from 'valibot';
import { facts } from '../../solver/facts.js';
import type { SuiteGroup } from '../../solver/results.js';
import type { Source } from '../languages.js';
import { PROBLEM_KINDS } from '../runtime/index.js';
import type { Task } from '../tasks/task.js';
import { type Built, compile } from './compile.js';
import { diagnose } from './diagnosis.js';
import { runSuite, suiteOf } from './run-suite.js';
import type { Outcome } from './run-test.js';
import { type Entry, nextRun, PASSES, type Pass } from './schedule.js';
import { score, type Verdict } from './score.js';
import { shrink } from './shrink.js';

const Verdicts = ['accepted', 'wrong-answer', 'time-limit', 'run-error'] as const;
const Group = v.picklist(Object.keys(facts.groups) as SuiteGroup[]);
const VerdictSchema = v.picklist([...Verdicts, 'compile-error']);

const FailureSchema = v.object({
  verdict: VerdictSchema,
  /** These three are empty after a compile error. */
  input: v.string(),
  expected: v.string(),
  output: v.string(),
  problem: v.optional(
    v.object({ kind: v.picklist(PROBLEM_KINDS), text: v.string(), line: v.optional(v.number()) }),
  ),
  /** A simpler input would say more. */
  shrinks: v.optional(v.boolean()),
});

export const ProgramMarkSchema = v.object({
  verdict: v.optional(VerdictSchema),
  solved: v.boolean(),
  points: v.optional(v.number()),
  /** The pass that is due. None once the mark is final. */
  next: v.optional(v.picklist(PASSES)),
  /** Each test's group, its verdict if it has run, and its milliseconds. */
  tests: v.array(v.tuple([Group, v.nullable(v.picklist([...Verdicts, 'cut-short'])), v.number()])),
  failure: v.optional(FailureSchema),
  mistake: v.optional(v.string()),
  /** It prints the right answer, but after a prompt, say. */
  isMisplaced: v.optional(v.boolean()),
});

export type Failure = v.InferOutput<typeof FailureSchema>;
export type ProgramMark = v.InferOutput<typeof ProgramMarkSchema>;

const LONGEST_KEPT = 5000;

export const resultOf = ({ test, outcome }: Entry): ProgramMark['tests'][number] => [
  test.group,
  outcome?.verdict ?? null,
  Math.ceil(outcome?.run.milliseconds ?? 0),
];

function failureOf({ verdict, input, expected, run }: Outcome, shrinks?: boolean): Failure {
  const output = run.output.slice(0, LONGEST_KEPT);
  return { verdict: verdict as Verdict, input, expected, output, problem: run.problem, shrinks };
}

export class Marking {
  private built?: Built;
  private entries?: Entry[];

  constructor(
    private readonly task: Task,
    private readonly source: Source,
    private readonly seed: number,
  ) {}

  /**
   * Goes on to the end of this pass. Rejects if it is stopped, or the judge fails; it can then be repeated.
   */
  async run(through: Pass, signal: AbortSignal): Promise<ProgramMark> {
    const { task, source, seed } = this;
    this.built ??= await compile(source, signal);
    if ('problem' in this.built) {
      const { problem } = this.built;
      return {
        ...{ verdict: 'compile-error', solved: false, points: 0, tests: [] },
        failure: { verdict: 'compile-error', input: '', expected: '', output: '', problem },
      };
    }
    this.entries ??= await suiteOf(task, seed);
    const [candidate, entries] = [{ ...this.built, task, signal }, this.entries];
    await runSuite(candidate, entries, through);
    const { failure: { outcome } = {}, groups: _, ...scored } = score(task, entries);
    const next = nextRun(entries)?.pass;
    const diagnosis =
      outcome && !scored.solved && !next ? await diagnose(candidate, outcome, entries) : undefined;
    const failure = outcome && failureOf(outcome, diagnosis?.shrinks);
    const tests = entries.map(resultOf);
    const isMisplaced = diagnosis?.misplaced && diagnosis.misplaced.kind !== 'other-files';
    return { ...scored, next, tests, failure, mistake: diagnosis?.mistake, isMisplaced };
  }
}

/**
 * The simpler failures that the student's own judge finds. They are looked for only when one is to be shown.
 */
export async function* simplerFailures(
  task: Task,
  source: Source,
  { verdict, input, problem, shrinks }: Failure,
  signal: AbortSignal,
): AsyncGenerator<Failure> {
  const built = shrinks && (await compile(source, signal));
  if (!built || 'problem' in built || verdict === 'compile-error') return;
  for await (const simpler of shrink({ ...built, task, signal }, { verdict, input, run: { problem } }))
    yield failureOf(simpler);
}
