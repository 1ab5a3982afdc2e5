// What more can be learnt from a failure: a smaller input, a known mistake, or the other size order.
import mistakes from '../../suites/mistakes.json';
import { made } from '../lessons/paper.js';
import { facts } from '../solver/facts.js';
import { suiteOf, withSizesTurned } from './suite.js';
import { askFor, type Candidate, hurried, inOrder, type Trial, tryInput } from './trial.js';

const LONGEST_SHRINKING_MS = 30_000;
/** Each step of shrinking an endless loop waits for a time-out. */
const LONGEST_FOR_LOOP_MS = 5000;
const MOST_PROBES = 12;

/** Goes round the simpler inputs until none of them fails in the same way, as `triptych stress` does. */
export async function* shrinking(
  candidate: Candidate,
  failure: Trial,
  milliseconds = LONGEST_SHRINKING_MS,
): AsyncGenerator<Trial> {
  const deadline = performance.now() + milliseconds;
  const simplerThan = async ({ input }: Trial): Promise<string[]> =>
    made(await askFor(candidate, 'simplerInputs', candidate.puzzle, input)).inputs;
  let smallest = failure;
  let inputs = await simplerThan(smallest);
  for (let next = 0, passed = 0; passed < inputs.length && performance.now() < deadline; ) {
    next %= inputs.length;
    const trial = await tryInput(candidate, inOrder(candidate, inputs[next] ?? ''));
    if (trial.verdict === failure.verdict && trial.run.problem?.kind === failure.run.problem?.kind) {
      if (trial.input.length < smallest.input.length) next = 0;
      smallest = trial;
      yield smallest;
      inputs = await simplerThan(smallest);
      passed = 0;
    } else {
      next++;
      passed++;
    }
  }
}

/** The same for a time-out. It hurries, so what it ends on must then fail with the whole limit too. */
export async function* shrinkingLoop(candidate: Candidate, failure: Trial): AsyncGenerator<Trial> {
  let smallest = failure;
  for await (const smaller of shrinking(hurried(candidate), failure, LONGEST_FOR_LOOP_MS)) smallest = smaller;
  if (smallest === failure) return;
  const confirmed = await tryInput(candidate, smallest.input);
  if (confirmed.verdict === 'time-limit') yield confirmed;
}

/** The classic mistake that prints what the program printed, on every test that it finished. */
export async function classicMistake(
  candidate: Candidate,
  trials: Map<string, Trial>,
): Promise<string | undefined> {
  const agrees = async (wrongOutputs: Record<string, string>): Promise<boolean> => {
    for (const [name, { run, expected, difference }] of trials) {
      if (run.end !== 'finished') continue;
      const printed = wrongOutputs[name] ?? expected;
      const differs =
        printed === expected
          ? difference
          : made(await askFor(candidate, 'compare', printed, run.output)).difference;
      if (differs) return false;
    }
    return true;
  };
  for (const [name, wrongOutputs] of Object.entries(mistakes[candidate.puzzle]))
    if (await agrees(wrongOutputs)) return name;
  return undefined;
}

/** A misread grid can give the right verdict by luck, so the other order must also lose no test. */
export async function readsOtherOrder(candidate: Candidate, failure: Trial): Promise<boolean> {
  const showsOrder = (input: string): boolean => withSizesTurned(input) !== input;
  if (!facts.puzzles[candidate.puzzle].eitherSizeOrder || !showsOrder(failure.input)) return false;
  const passes = async (input: string): Promise<boolean> =>
    (await tryInput(hurried(candidate), input)).verdict === 'accepted';
  if (!(await passes(withSizesTurned(failure.input)))) return false;
  const probes = suiteOf(candidate.puzzle).filter(({ input }) => showsOrder(input));
  for (const { input } of probes.slice(0, MOST_PROBES)) {
    const given = inOrder(candidate, input);
    if (!(await passes(withSizesTurned(given))) && (await passes(given))) return false;
  }
  return true;
}
