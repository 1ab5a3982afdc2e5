// One run of a student's program on one input, and what it comes to.
import type { Arguments, Operation, Reply } from '../../solver/api.js';
import { ask } from '../../solver/client.js';
import { facts } from '../../solver/facts.js';
import {
  type Diagnostic,
  type Difference,
  type JudgeOptions,
  orThrow,
  type PuzzleName,
} from '../../solver/results.js';
import type { Limit, Program, Run } from '../runtime/index.js';
import { orAborted } from '../runtime/signals.js';

export type Verdict = 'accepted' | 'wrong-answer' | 'time-limit' | 'run-error' | 'compile-error';

/** A program, and how it is to be run. */
export interface Candidate extends JudgeOptions {
  puzzle: PuzzleName;
  program: Program;
  limit: Limit;
  /** For runs that can only add to what is known, and so are not worth a long wait. */
  brief?: boolean;
  heightFirst: boolean;
  signal: AbortSignal;
}

export interface Trial {
  verdict: Exclude<Verdict, 'compile-error'>;
  /** As the program got it. */
  input: string;
  /** The reader's, about the input. */
  warnings: Diagnostic[];
  expected: string;
  run: Run;
  difference: Difference | null;
}

/** Unlike `ask`, this rejects when the run is stopped or the solver refuses. */
export async function askFor<Name extends Operation>(
  { signal }: Pick<Candidate, 'signal'>,
  operation: Name,
  ...args: Arguments<Name>
): Promise<Extract<Reply<Name>, { ok: true }>> {
  const reply = await orAborted(ask(operation, args, { signal, rank: 'verdict' }), signal);
  return orThrow<unknown>(reply) as Extract<Reply<Name>, { ok: true }>;
}

export const briefly = (candidate: Candidate): Candidate => ({ ...candidate, brief: true });

export const FILE_NAMES: string[] = Object.values(facts.puzzles).map(({ fileName }) => fileName);

/** Throws `SolverError` if the input itself has a mistake. */
export async function tryInput(candidate: Candidate, input: string, earlier?: Run): Promise<Trial> {
  const { puzzle, task, program, limit, brief, lang, signal } = candidate;
  const { output: expected, warnings } = await askFor(candidate, 'judge', puzzle, input, { lang, task });
  const runFor = (milliseconds: number): Promise<Run> =>
    program.run(input, { milliseconds, fileNames: FILE_NAMES, signal });
  let run = await (brief ? runFor(limit.brief) : limit.enforce(runFor, earlier));
  const { difference } = await askFor(candidate, 'compare', expected, run.output);
  // An index out of range is let pass only as long as nothing goes wrong after it.
  if (run.suspect && (run.end === 'error' || (run.end === 'finished' && difference)))
    run = { ...run, end: 'error', problem: run.suspect };
  const verdicts = {
    finished: difference ? 'wrong-answer' : 'accepted',
    'time-limit': 'time-limit',
    error: 'run-error',
  } as const;
  return { verdict: verdicts[run.end], input, warnings, expected, run, difference };
}
