// All that one press of Run brings about: fetching the language, compiling, the tests, and the diagnosis.
import { holdSolver } from '../../solver/client.js';
import { type Diagnostic, type PuzzleName, SolverError } from '../../solver/results.js';
import { askFor } from '../ask-for.js';
import type { Language } from '../languages.js';
import { type Problem, type Run, Unavailable, type Warning } from '../runtime/index.js';
import type { Answer, Task } from '../tasks/task.js';
import { compile } from './compile.js';
import { type Diagnosis, diagnose } from './diagnosis.js';
import { runSuite, suiteOf } from './run-suite.js';
import { type Candidate, type Outcome, type Runnable, runInFull } from './run-test.js';
import { type Entry, isOutOfRoom } from './schedule.js';
import { NOT_COMPILED, type Score, score, type Verdict } from './score.js';
import { shrink } from './shrink.js';

export interface VerdictDetail extends Required<Omit<Score, 'failure'>> {
  /** The shrunk failing input, the right output for it, and the program's. Empty if there is none. */
  input: string;
  expected: string;
  output: string;
  mistake: string | null;
}

export interface Submitted {
  task: Task;
  /** With `output`, the code is what a program in any other language has printed for `ownInput`. */
  language: Language | 'output';
  code: string;
  /** Of the fresh tests. */
  seed: number;
  /** Inputs that have failed before. */
  kept?: string[];
  /** In place of the tests. */
  ownInput?: string;
}

const printing = (output: string): Runnable => ({
  program: { run: async () => ({ end: 'finished', output, errors: '', milliseconds: 0 }) },
  limit: { milliseconds: 0, brief: 0, enforce: (runFor) => runFor(0) },
});

export class Submission {
  stage: 'fetching' | 'starting' | 'compiling' | 'testing' | 'shrinking' | 'done' | 'stopped' = 'fetching';
  fetched = 0;
  compileError?: Problem;
  warnings: Warning[] = [];
  /** None for an input of the student's own. */
  entries: Entry[] = [];
  /** Of the tests so far. */
  score?: Score;
  /** The run on the student's own input, and the reader's warnings about that. */
  own?: Outcome & Answer;
  diagnosis?: Diagnosis;
  /** The simplest input so far that fails too. */
  shrunk?: Outcome;
  /** What the run that is under way has printed, to be shown if it is stopped. */
  printed?: Pick<Run, 'output' | 'errors'>;
  /** The other puzzle that the student's own input is meant for. */
  lookalike?: PuzzleName;
  /** Why there is no verdict, though nobody stopped the run. */
  obstacle?: { unavailable: Unavailable['reason'] } | { refused: Diagnostic } | { fault: string };

  private readonly job = new AbortController();
  /** The search of the large tests for a wrong answer. */
  private readonly search = new AbortController();

  constructor(
    readonly submitted: Submitted,
    private readonly changed: () => void,
  ) {}

  get running(): boolean {
    return this.stage !== 'done' && this.stage !== 'stopped';
  }

  get verdict(): Verdict | undefined {
    return (this.own?.verdict as Verdict | undefined) ?? this.score?.verdict;
  }

  /** The one to show. */
  get failure(): Outcome | undefined {
    const { shrunk, own, score } = this;
    return shrunk ?? (own?.verdict === 'accepted' ? undefined : own) ?? score?.failure?.outcome;
  }

  /** The input that has shown the program to be wrong, and not only slow. */
  get refutingInput(): string | undefined {
    const failure = this.own ?? (this.score?.solved ? undefined : this.score?.failure?.outcome);
    const crashed = failure?.verdict === 'run-error' && !(this.own && isOutOfRoom(failure));
    return crashed || failure?.verdict === 'wrong-answer' ? failure?.input : undefined;
  }

  /**
   * A solved program has its tick before the large tests have run, and they may yet show it to be wrong. So
   * their brief runs go on, unless `wholly`.
   */
  stop(wholly = false): void {
    this.job.abort();
    if (wholly || !this.score?.solved) this.search.abort();
    if (this.running) this.enter('stopped');
  }

  /** Rejects if there is no verdict. */
  async run(): Promise<VerdictDetail> {
    const release = holdSolver();
    try {
      const runnable = await this.compile();
      if (runnable) await this.judge(runnable);
      this.enter('done');
    } catch (error) {
      if (!this.job.signal.aborted) this.obstacle = obstacleOf(error);
      this.enter('stopped');
      // Stopping the search for a smaller input takes nothing from the verdict.
      if (!this.verdict) throw error;
    } finally {
      release();
    }
    const { input = '', expected = '', run } = this.failure ?? {};
    const { groups = [], solved = false, points = 0 } = this.score ?? {};
    const [verdict, mistake] = [this.verdict as Verdict, this.diagnosis?.mistake ?? null];
    return { verdict, input, expected, output: run?.output ?? '', groups, solved, points, mistake };
  }

  private enter(stage: Submission['stage']): void {
    this.stage = this.job.signal.aborted && stage !== 'done' ? 'stopped' : stage;
    this.changed();
  }

  private async compile(): Promise<Runnable | undefined> {
    const { language, code } = this.submitted;
    if (language === 'output') return printing(code);
    const built = await compile({ language, code }, this.job.signal, {
      onProgress: (fraction) => {
        this.fetched = fraction;
        this.enter(fraction < 1 ? 'fetching' : 'starting');
      },
      onCompiling: () => this.enter('compiling'),
    });
    if ('problem' in built) Object.assign(this, { compileError: built.problem, score: NOT_COMPILED });
    else this.warnings = built.warnings;
    return 'problem' in built ? undefined : built;
  }

  private async judge(runnable: Runnable): Promise<void> {
    const { task, ownInput } = this.submitted;
    const onPrinted: Candidate['onPrinted'] = (printed) => {
      this.printed = printed;
    };
    const candidate = { ...runnable, task, signal: this.job.signal, onPrinted };
    this.enter('testing');
    await (ownInput === undefined ? this.runTests(candidate) : this.runOwn(candidate, ownInput));
    const { failure } = this;
    if (!failure || this.score?.solved) return;
    this.diagnosis = await diagnose(candidate, failure, this.entries);
    if (!this.diagnosis.shrinks) return;
    this.enter('shrinking');
    for await (this.shrunk of shrink(candidate, failure)) this.changed();
  }

  private async runTests(candidate: Candidate): Promise<void> {
    const { task, seed, kept } = this.submitted;
    this.entries = await suiteOf(task, seed, kept);
    const tested = (): void => {
      this.score = score(task, this.entries);
      this.printed = undefined;
      this.changed();
    };
    tested();
    await runSuite({ ...candidate, signal: this.search.signal }, this.entries, 'large', tested);
    await runSuite(candidate, this.entries, 'speed', tested);
  }

  private async runOwn(candidate: Candidate, input: string): Promise<void> {
    const { task, signal } = candidate;
    const recognised = (await askFor('recognise', [input], signal)).puzzle;
    if (recognised && recognised !== task.puzzle) this.lookalike = recognised;
    const question = await task.answer(input, signal);
    const outcome = await runInFull(candidate, question);
    const isFine = question.isUnanswered && outcome.run.end === 'finished';
    this.own = { ...question, ...outcome, ...(isFine && { verdict: 'accepted', difference: null }) };
  }
}

function obstacleOf(error: unknown): Submission['obstacle'] {
  if (error instanceof Unavailable) return { unavailable: error.reason };
  const refused = error instanceof SolverError && error.diagnostic.code !== 'solver-failed';
  return refused ? { refused: error.diagnostic } : { fault: `${error}` };
}
