// One run of a program on one input, and what it comes to.
import { facts } from '../../solver/facts.js';
import type { Difference } from '../../solver/results.js';
import { askFor } from '../ask-for.js';
import type { Limit, Program, Run, RunOptions } from '../runtime/index.js';
import type { Question, Task } from '../tasks/task.js';

export interface Runnable {
  program: Program;
  limit: Limit;
}

/** A program, and what it is judged on. */
export interface Candidate extends Runnable, Pick<RunOptions, 'onPrinted'> {
  task: Task;
  signal: AbortSignal;
}

export interface Outcome extends Question {
  /** `cut-short` is a time-out under the brief limit, which proves nothing. */
  verdict: 'accepted' | 'wrong-answer' | 'run-error' | 'time-limit' | 'cut-short';
  /** The brief limit was not enough for it. */
  slow: boolean;
  run: Run;
  difference: Difference | null;
}

export const FILE_NAMES: string[] = Object.values(facts.puzzles).map(({ fileName }) => fileName);

const runnerOf =
  ({ program, signal, onPrinted }: Candidate, input: string) =>
  (milliseconds: number): Promise<Run> =>
    program.run(input, { milliseconds, fileNames: FILE_NAMES, signal, onPrinted });

export async function differenceOf(expected: string, output: string): Promise<Difference | null> {
  return output === expected ? null : (await askFor('compare', [expected, output])).difference;
}

async function outcomeOf({ input, expected }: Question, ran: Run, slow: boolean): Promise<Outcome> {
  const difference = ran.end === 'finished' ? await differenceOf(expected, ran.output) : null;
  // An index out of range is let pass only as long as nothing goes wrong after it.
  const run: Run =
    ran.suspect && (ran.end === 'error' || difference) ? { ...ran, end: 'error', problem: ran.suspect } : ran;
  const verdicts = {
    finished: difference ? 'wrong-answer' : 'accepted',
    'time-limit': slow ? 'time-limit' : 'cut-short',
    error: 'run-error',
  } as const;
  return { verdict: verdicts[run.end], slow, input, expected, run, difference };
}

/** A plain program needs a few milliseconds for a small input, and a loop may hang on dozens of them. */
const SHARE_FOR_SMALL = 1 / 4;

export async function runBriefly(
  candidate: Candidate,
  question: Question,
  isSmall = false,
): Promise<Outcome> {
  const milliseconds = candidate.limit.brief * (isSmall ? SHARE_FOR_SMALL : 1);
  return outcomeOf(question, await runnerOf(candidate, question.input)(milliseconds), false);
}

/** With the whole time limit, which is spent only after a brief run has been cut short. */
export async function runInFull(candidate: Candidate, question: Question, brief?: Outcome): Promise<Outcome> {
  const first = brief ?? (await runBriefly(candidate, question));
  if (first.verdict !== 'cut-short') return first;
  const run = await candidate.limit.enforce(runnerOf(candidate, question.input));
  return outcomeOf(question, run, true);
}
