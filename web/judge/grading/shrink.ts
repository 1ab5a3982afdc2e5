// Looks for a simpler input on which a program fails too. wasm/judge/ chooses the inputs, for the command as
// well.
import { type Candidate, type Outcome, runBriefly, runInFull } from './run-test.js';

const LONGEST_SHRINKING_MS = 30_000;
/** Each step of shrinking an endless loop waits for a time-out. */
const LONGEST_FOR_LOOP_MS = 5000;

type Failed = Pick<Outcome, 'verdict' | 'input'> & { run: Pick<Outcome['run'], 'problem'> };

async function* alike(candidate: Candidate, failure: Failed, milliseconds: number): AsyncGenerator<Outcome> {
  const { task, signal } = candidate;
  const deadline = performance.now() + milliseconds;
  for (let [smallest, cursor] = [failure.input, '']; performance.now() < deadline; ) {
    const next = await task.simpler?.(smallest, cursor, signal);
    if (!next) return;
    const outcome = await runBriefly(candidate, await task.answer(next.input, signal));
    const same =
      outcome.verdict === failure.verdict && outcome.run.problem?.kind === failure.run.problem?.kind;
    [smallest, cursor] = same ? [next.input, next.ifFailed] : [smallest, next.ifPassed];
    if (same) yield outcome;
  }
}

/** Each simpler input that fails in the same way. */
export async function* shrink(candidate: Candidate, failure: Failed): AsyncGenerator<Outcome> {
  if (failure.verdict !== 'time-limit') return yield* alike(candidate, failure, LONGEST_SHRINKING_MS);
  let smallest: Outcome | undefined;
  for await (smallest of alike(candidate, { ...failure, verdict: 'cut-short' }, LONGEST_FOR_LOOP_MS));
  // The search has used the brief limit, so its result must now fail with the whole limit too.
  const confirmed = smallest && (await runInFull(candidate, smallest, smallest));
  if (confirmed?.verdict === 'time-limit') yield confirmed;
}
