// Python, as the page sees it.
import { Client } from '../client.js';
import type { Download } from '../download.js';
import { MOST_WARNINGS } from '../protocol.js';
import { TimeLimit } from '../time-limit.js';
import type { Compiled, Program, Runtime } from '../types.js';
import type { Checked, Script } from './worker.js';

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
  const programOf = (script: Script): Program => ({
    run: (input, options) => free().run(script, input, options),
  });

  async function compile(source: string, signal?: AbortSignal): Promise<Compiled> {
    const checked = await free().call<Checked>('check', source, { signal });
    if ('problem' in checked) return { ok: false, ...checked };
    return {
      ok: true,
      program: programOf(checked.script),
      warnings: checked.warnings.slice(0, MOST_WARNINGS),
    };
  }

  const workload = await compile(WORKLOAD);
  if (!workload.ok) throw new Error(workload.problem.text);
  return { timeLimit: await TimeLimit.measured(workload.program, TIMING), compile };
}
