// C++, as the page sees it. Programs run in a worker of their own, so that a time-out spares the compiler.
import { Client } from '../client.js';
import type { Download } from '../download.js';
import { measureSlowdown } from '../slowdown.js';
import type { Compiled, Program, Runtime } from '../types.js';
import type { Built } from './compiler.js';
import { noteOnFailure, usesPlainLong } from './notes.js';
import type { TracedRun } from './runner.js';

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
const REFERENCE_MILLISECONDS = 35;

export async function startCpp({ worker, archive }: Download): Promise<Runtime> {
  const compiler = new Client(worker, archive);
  const runner = new Client(worker);
  let programs = 0;

  function programOf(binary: Uint8Array): Program {
    const id = programs++;
    // Shrinking meets the same fault hundreds of times.
    const lines = new Map<string, number | undefined>();
    return {
      async run(input, options) {
        const { trace, ...run }: TracedRun = await runner.run({ id, binary }, input, options);
        if (!run.problem || !trace?.length) return run;
        const key = trace.slice(0, 3).join();
        if (!lines.has(key)) lines.set(key, await compiler.call('lineOf', { binary, trace }, options.signal));
        return { ...run, problem: { ...run.problem, line: lines.get(key) } };
      },
    };
  }

  async function compile(source: string, signal?: AbortSignal): Promise<Compiled> {
    const built = await compiler.call<Built>('compile', source, signal);
    const note = usesPlainLong(source) ? 'long' : undefined;
    if ('problem' in built) {
      return { ok: false, problem: { ...built.problem, note: noteOnFailure(built.problem.text) ?? note } };
    }
    return { ok: true, program: programOf(built.binary), note };
  }

  const workload = await compile(WORKLOAD);
  if (!workload.ok) throw new Error(workload.problem.text);
  return { slowdown: await measureSlowdown(workload.program, REFERENCE_MILLISECONDS), compile };
}
