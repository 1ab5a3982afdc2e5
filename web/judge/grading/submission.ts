// All that one press of Run brings about: fetching the language, compiling, and the examination.

import { holdSolver } from '../../solver/client.js';
import type { Diagnostic, PuzzleName } from '../../solver/results.js';
import { SolverError } from '../../solver/results.js';
import { type Language, type Limit, loadRuntime, type Problem, Unavailable } from '../runtime/index.js';
import { Examination, type GroupResult } from './examination.js';
import { askFor, type Candidate, type Verdict } from './run-test.js';

export interface VerdictDetail {
  verdict: Verdict;
  /** The shrunk failing input, the right output for it, and the program's. Empty if there is none. */
  input: string;
  expected: string;
  output: string;
  groups: GroupResult[];
  solved: boolean;
  mistake: string | null;
}

export interface Submitted extends Pick<Candidate, 'puzzle' | 'task' | 'heightFirst' | 'lang'> {
  /** With `output`, the source is what a program in any other language has printed for `ownInput`. */
  language: Language | 'output';
  source: string;
  /** In place of the suite. */
  ownInput?: string;
}

type Runnable = Pick<Candidate, 'program' | 'limit'>;

/** On this device, for each language that has been started. */
export const timeLimits: Partial<Record<Language, Limit>> = {};

const printing = (output: string): Runnable => ({
  program: { run: async () => ({ end: 'finished', output, errors: '', milliseconds: 0 }) },
  limit: { milliseconds: 0, brief: 0, enforce: (runFor) => runFor(0) },
});

export class Submission {
  stage: 'fetching' | 'starting' | 'compiling' | 'testing' | 'done' | 'stopped' = 'fetching';
  fetched = 0;
  compileError?: Problem;
  examination?: Examination;
  /** The other puzzle that the student's own input is meant for. */
  lookalike?: PuzzleName;
  /** Why there is no verdict, though nobody stopped the run. */
  obstacle?: { unavailable: Unavailable['reason'] } | { refused: Diagnostic } | { fault: string };

  private readonly job = new AbortController();

  constructor(
    readonly submitted: Submitted,
    private readonly changed: () => void,
  ) {}

  get running(): boolean {
    return this.stage !== 'done' && this.stage !== 'stopped';
  }

  get verdict(): Verdict | undefined {
    if (this.compileError) return 'compile-error';
    if (this.examination?.decided) return this.examination.failure?.verdict;
    return this.stage === 'done' && this.examination && !this.obstacle ? 'accepted' : undefined;
  }

  stop(): void {
    this.job.abort();
  }

  /** `base` is the address of the runtimes. Rejects if there is no verdict. */
  async run(base: string): Promise<VerdictDetail> {
    const release = holdSolver();
    try {
      const runnable = await this.compile(base);
      if (runnable) await this.examine(runnable);
      this.enter('done');
    } catch (error) {
      if (!this.job.signal.aborted) this.obstacle = obstacleOf(error);
      this.enter('stopped');
      // Stopping the search for a smaller input takes nothing from the verdict.
      if (!this.examination?.decided) throw error;
    } finally {
      release();
    }
    const { failure, groups = [], solved = false, classic: mistake = null } = this.examination ?? {};
    const { input = '', expected = '', run } = failure ?? {};
    const verdict = this.verdict as Verdict;
    return { verdict, input, expected, output: run?.output ?? '', groups, solved, mistake };
  }

  private enter(stage: Submission['stage']): void {
    this.stage = stage;
    this.changed();
  }

  private async compile(base: string): Promise<Runnable | undefined> {
    const { language, source } = this.submitted;
    const { signal } = this.job;
    if (language === 'output') return printing(source);
    const onProgress = (fraction: number): void => {
      this.fetched = fraction;
      this.enter(fraction < 1 ? 'fetching' : 'starting');
    };
    const runtime = await loadRuntime(language, { base, signal, onProgress });
    timeLimits[language] = runtime.timeLimit;
    this.enter('compiling');
    const compiled = await runtime.compile(source, signal);
    if (compiled.ok) return { program: compiled.program, limit: runtime.timeLimit };
    this.compileError = compiled.problem;
    return undefined;
  }

  private async examine(runnable: Runnable): Promise<void> {
    const { puzzle, task, heightFirst, lang, ownInput } = this.submitted;
    const candidate = { ...runnable, puzzle, task, heightFirst, lang, signal: this.job.signal };
    this.examination = new Examination(candidate, this.changed);
    this.enter('testing');
    if (ownInput === undefined) return this.examination.runSuite();
    const recognised = (await askFor(candidate, 'recognise', ownInput)).puzzle;
    if (recognised && recognised !== puzzle) this.lookalike = recognised;
    return this.examination.runOwn(ownInput);
  }
}

function obstacleOf(error: unknown): Submission['obstacle'] {
  if (error instanceof Unavailable) return { unavailable: error.reason };
  const refused = error instanceof SolverError && error.diagnostic.code !== 'solver-failed';
  return refused ? { refused: error.diagnostic } : { fault: `${error}` };
}
