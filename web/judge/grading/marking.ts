// Judges a program that has been handed in. It goes in passes, so that a class soon has its first marks.
import type { SuiteGroup, SuiteInput } from '../../solver/results.js';
import { judgeFolder } from '../folder.js';
import { type Compiled, loadRuntime, type Problem, type Run, type Runtime } from '../runtime/index.js';
import type { Source } from '../state/task-work.js';
import { type Assigned, smallTask } from '../tasks/course.js';
import { suiteTextOf } from '../tasks/suite.js';
import { classicMistake, shrinking } from './diagnosis.js';
import { isOnlySlow, QUICK_GROUPS } from './examination.js';
import { askFor, briefly, type Candidate, type Trial, tryInput, type Verdict } from './run-test.js';

export interface HandedIn extends Assigned, Source {}

/**
 * `first` gives each quick test a short time. `quick` runs those again that needed more. `shrink` makes a
 * failure small. `large` runs the other groups.
 */
export const PASSES = ['first', 'quick', 'shrink', 'large'] as const;
export type Pass = (typeof PASSES)[number];

export interface Failure {
  verdict: Exclude<Verdict, 'accepted'>;
  /** These three are empty after a compile error. */
  input: string;
  expected: string;
  output: string;
  problem?: Problem;
}

export interface ProgramMark {
  /** The last that is complete. */
  pass: Pass;
  /** A group has its point if it has `passed`, which is absent while that is not known. */
  groups: { name: SuiteGroup; passed?: boolean }[];
  failure?: Failure;
  mistake?: string;
}

const LONGEST_SHRINKING_MS = 2000;
const LONGEST_COMPILE_MS = 120_000;
const LONGEST_KEPT = 5000;

const isQuick = ({ group }: SuiteInput): boolean => QUICK_GROUPS.includes(group);

/** A program can keep the compiler busy without end, and the rest of the class would wait behind it. */
async function compiledInTime(runtime: Runtime, code: string, signal: AbortSignal): Promise<Compiled> {
  const job = new AbortController();
  const timer = setTimeout(() => job.abort(), LONGEST_COMPILE_MS);
  signal.addEventListener('abort', () => job.abort(), { signal: job.signal });
  try {
    return await runtime.compile(code, job.signal);
  } catch (error) {
    if (signal.aborted || !job.signal.aborted) throw error;
    return { ok: false, problem: { kind: 'compile', text: '' } };
  } finally {
    clearTimeout(timer);
    job.abort();
  }
}

export class Marking {
  private tests: SuiteInput[] = [];
  /** By the test's name. A time-out is here only once it stands. */
  private readonly trials = new Map<string, Trial>();
  /** By the test's name, the time-outs of the first pass. */
  private readonly cutShort = new Map<string, Run>();
  private candidate?: Omit<Candidate, 'signal'>;
  private compileError?: Problem;
  private shrunk?: Trial;
  private mistake?: string;

  constructor(private readonly program: HandedIn) {}

  /** The passes must come in order. Rejects if it is stopped, or the language cannot be had. */
  async run(pass: Pass, signal: AbortSignal): Promise<ProgramMark> {
    if (pass === 'first') await this.compile(signal);
    const candidate = this.candidate && { ...this.candidate, signal };
    if (candidate && pass === 'shrink') await this.explain(candidate);
    else if (candidate) {
      const tests = this.tests.filter((test) => isQuick(test) === (pass !== 'large'));
      await this.runTests(candidate, tests, pass === 'first');
    }
    return { pass, groups: this.groups, failure: this.failure, mistake: this.mistake };
  }

  private async compile(signal: AbortSignal): Promise<void> {
    const { puzzle, language, code } = this.program;
    const task = smallTask(this.program.task);
    this.tests = (await askFor({ signal }, 'readSuite', suiteTextOf({ puzzle, task }), false)).tests;
    const runtime = await loadRuntime(language, { base: judgeFolder ?? '', signal });
    const compiled = await compiledInTime(runtime, code, signal);
    if (!compiled.ok) this.compileError = compiled.problem;
    else
      this.candidate = {
        puzzle,
        task,
        program: compiled.program,
        limit: runtime.timeLimit,
        heightFirst: false,
      };
  }

  private async runTests(candidate: Candidate, tests: SuiteInput[], isFirstPass: boolean): Promise<void> {
    const { trials } = this;
    const left = new Set<SuiteGroup>();
    for (const test of tests) {
      const before = trials.get(test.name);
      if (!before && left.has(test.group)) continue;
      // Only one time-out, or one run that fills the memory, is waited for in full.
      const hasTimedOut = [...trials.values()].some(({ verdict, run }) => isOnlySlow(verdict, run.problem));
      const runner = isFirstPass || hasTimedOut ? briefly(candidate) : candidate;
      const trial = before ?? (await tryInput(runner, test.input, this.cutShort.get(test.name)));
      const { verdict, run } = trial;
      if (isFirstPass && verdict === 'time-limit') this.cutShort.set(test.name, run);
      else trials.set(test.name, trial);
      // After a wrong answer the quick tests go on, to tell one mistake from another.
      if (verdict !== 'accepted' && !(verdict === 'wrong-answer' && isQuick(test))) left.add(test.group);
    }
    if (this.firstFailed?.verdict === 'wrong-answer') this.mistake = await classicMistake(candidate, trials);
  }

  private async explain(candidate: Candidate): Promise<void> {
    const failed = this.firstFailed;
    if (!failed || failed.verdict === 'time-limit') return;
    for await (const smaller of shrinking(briefly(candidate), failed, LONGEST_SHRINKING_MS))
      this.shrunk = smaller;
  }

  /** A wrong answer or an error outranks a time-out. */
  private get firstFailed(): Trial | undefined {
    const failed = this.tests
      .flatMap(({ name }) => this.trials.get(name) ?? [])
      .filter(({ verdict }) => verdict !== 'accepted');
    return failed.find(({ verdict }) => verdict !== 'time-limit') ?? failed[0];
  }

  private get failure(): Failure | undefined {
    const { compileError: problem } = this;
    if (problem) return { verdict: 'compile-error', input: '', expected: '', output: '', problem };
    const { verdict = 'accepted', input = '', expected = '', run } = this.shrunk ?? this.firstFailed ?? {};
    if (verdict === 'accepted') return undefined;
    return {
      verdict,
      input,
      expected,
      output: run?.output.slice(0, LONGEST_KEPT) ?? '',
      problem: run?.problem,
    };
  }

  private get groups(): ProgramMark['groups'] {
    return [...new Set(this.tests.map(({ group }) => group))].map((name) => {
      const verdicts = this.tests
        .filter(({ group }) => group === name)
        .map((test) => this.trials.get(test.name)?.verdict);
      if (this.compileError || verdicts.some((verdict) => verdict && verdict !== 'accepted'))
        return { name, passed: false };
      return verdicts.every(Boolean) ? { name, passed: true } : { name };
    });
  }
}

export const groupCountOf = ({ puzzle, task }: Assigned): number =>
  new Set(suiteTextOf({ puzzle, task: smallTask(task) }).match(/^=== \w+/gm)).size;

export const pointsOf = ({ groups }: ProgramMark): number => groups.filter(({ passed }) => passed).length;

/** As `meetsGoal` in the student's judge. */
export function isSolvedBy({ task }: Assigned, { groups, failure }: ProgramMark): boolean {
  const needed = groups.filter(({ name }) => task !== 'whole' || QUICK_GROUPS.includes(name));
  return needed.every(({ passed }) => passed) && (!failure || isOnlySlow(failure.verdict, failure.problem));
}
