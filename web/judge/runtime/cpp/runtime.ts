// C++, as the page sees it. Programs run in a worker of their own, so that a time-out spares the compiler.
import { Client } from '../client.js';
import type { Download } from '../download.js';
import { Overdue } from '../exchange.js';
import { TimeLimit, watchingForPauses } from '../time-limit.js';
import type { Compiled, Problem, Program, Runtime } from '../types.js';
import type { Built, Executable } from './compiler.js';
import type { TracedProblem } from './faults.js';

/** Scattered reads and writes, as in a contest's search. */
const WORKLOAD = `
unsigned char seen[1 << 18];
int main() {
  unsigned state = 1, found = 0;
  for (int step = 0; step < 20000000; step++) {
    state = state * 1664525 + 1013904223;
    found += seen[state >> 14]++;
  }
  return found == 1;
}`;
const TIMING = { contest: 2000, overhead: 2.5, reference: 35 };
/** In time limits of a test, so a minute, and more on a device that is slow or busy. */
const LONGEST_COMPILE = 12;

export async function startCpp({ worker, archives }: Download): Promise<Runtime> {
  const compiler = new Client(worker, archives);
  const runner = new Client(worker, []);
  let programs = 0;

  function programOf({ binary, hugeLocalLine, map }: Executable): Program {
    const id = programs++;
    // Shrinking meets the same fault hundreds of times.
    const lines = new Map<string, number | undefined>();
    async function withLine(
      found: TracedProblem | undefined,
      signal?: AbortSignal,
    ): Promise<Problem | undefined> {
      if (!found) return undefined;
      const { trace = [], ...problem } = found;
      if (problem.kind === 'stack' && hugeLocalLine) return { ...problem, line: hugeLocalLine };
      // The recorder knows the line.
      if (map) return problem;
      const key = trace.slice(0, 3).join();
      if (trace.length && !lines.has(key))
        lines.set(key, await compiler.call('lineOf', { binary, trace }, { signal }));
      return { ...problem, line: problem.line ?? lines.get(key) };
    }
    return {
      async run(input, options) {
        const run = await runner.run({ id, binary, map }, input, options);
        const { signal } = options;
        return {
          ...run,
          problem: await withLine(run.problem, signal),
          suspect: await withLine(run.suspect, signal),
        };
      },
    };
  }

  const workload = await compiler.call<Built>('compile', { source: WORKLOAD });
  if ('problem' in workload) throw new Error(workload.problem.text);
  const timeLimit = await TimeLimit.measured(programOf(workload), TIMING);

  /** Nothing if it takes too long, as templates and macros can make it do. */
  async function builtInTime(request: object, signal?: AbortSignal): Promise<Built | undefined> {
    try {
      return await compiler.call('compile', request, {
        signal,
        limit: LONGEST_COMPILE * timeLimit.milliseconds,
      });
    } catch (error) {
      if (error instanceof Overdue) return undefined;
      throw error;
    }
  }

  async function compile(source: string, signal?: AbortSignal, toRecord?: boolean): Promise<Compiled> {
    const attempt = (): Promise<Built | undefined> => builtInTime({ source, toRecord }, signal);
    const { result, paused } = await watchingForPauses(attempt);
    const built = result ?? (paused ? await attempt() : undefined);
    if (!built) return { ok: false, problem: { kind: 'compile-time', text: '' } };
    return 'problem' in built
      ? { ok: false, ...built }
      : { ok: true, program: programOf(built), warnings: built.warnings };
  }

  return { timeLimit, compile };
}
