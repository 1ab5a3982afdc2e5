// Judges a program that has been handed in, one pass at a time, so that a class soon has its points.
import type { Source } from '../languages.js';
import type { Problem } from '../runtime/index.js';
import type { Task } from '../tasks/task.js';
import { type Built, compile } from './compile.js';
import { diagnose } from './diagnosis.js';
import { runSuite, suiteOf } from './run-suite.js';
import type { Outcome } from './run-test.js';
import { type Entry, nextRun, type Pass } from './schedule.js';
import { NOT_COMPILED, type Score, score, type Verdict } from './score.js';
import { shrink } from './shrink.js';

export interface Failure {
  verdict: Verdict;
  /** These three are empty after a compile error. */
  input: string;
  expected: string;
  output: string;
  problem?: Problem;
  /** A simpler input would say more. */
  shrinks?: boolean;
}

/** Plain data, to be stored. */
export interface ProgramMark extends Omit<Score, 'failure'> {
  /** The pass that is due. None once the mark is final. */
  next?: Pass;
  failure?: Failure;
  mistake?: string;
}

const LONGEST_KEPT = 5000;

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
        ...NOT_COMPILED,
        failure: { verdict: 'compile-error', input: '', expected: '', output: '', problem },
      };
    }
    this.entries ??= await suiteOf(task, seed);
    const [candidate, entries] = [{ ...this.built, task, signal }, this.entries];
    await runSuite(candidate, entries, through);
    const { failure: { outcome } = {}, ...scored } = score(task, entries);
    const next = nextRun(entries)?.pass;
    const diagnosis =
      outcome && !scored.solved && !next ? await diagnose(candidate, outcome, entries) : undefined;
    const failure = outcome && failureOf(outcome, diagnosis?.shrinks);
    return { ...scored, next, failure, mistake: diagnosis?.mistake };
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
