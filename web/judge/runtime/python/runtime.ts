// Python, as the page sees it.
import { Client } from '../client.js';
import type { Download } from '../download.js';
import { TimeLimit } from '../time-limit.js';
import type { Problem, Program, Runtime } from '../types.js';

/** Tuples in a set, as in a contest's search. */
const WORKLOAD = `
def search():
    seen = set()
    for step in range(150_000):
        state = (step % 25, step * 7 % 23, step % 19)
        if state not in seen:
            seen.add(state)
search()`;
const TIMING = { contest: 4000, overhead: 3, reference: 60 };

export async function startPython({ worker, archives }: Download): Promise<Runtime> {
  const client = new Client(worker, archives);
  // Its worker starts only when two programs run at once, as when a class is marked.
  const second = new Client(worker, archives);
  const free = (): Client => (client.busy && !second.busy ? second : client);
  const programOf = (source: string): Program => ({
    run: (input, options) => free().run({ source }, input, options),
  });
  return {
    timeLimit: await TimeLimit.measured(programOf(WORKLOAD), TIMING),
    async compile(source, signal) {
      const problem = await free().call<Problem | undefined>('check', source, { signal });
      return problem ? { ok: false, problem } : { ok: true, program: programOf(source) };
    },
  };
}
