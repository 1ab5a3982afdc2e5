// The worker that checks and runs Python programs.
import type { Job, Notify } from '../protocol.js';
import type { Problem, Run, Warning } from '../types.js';
import { mount } from '../worker/archive.js';
import { serve } from '../worker/serve.js';
import { isStackOverflow, OutputWatcher, Stop, tailOf } from '../worker/stops.js';
import { PROGRAM_NAME } from './files.js';
import { type HarnessCall, type Interpreter, startInterpreter } from './interpreter.js';

export interface Script {
  source: string;
  /** Compiled, so that no run pays for that. */
  code: Uint8Array;
}

export type Checked = { script: Script; warnings: Warning[] } | { problem: Problem };

/** What the harness has to say. */
interface Report {
  problem?: Problem;
  warnings?: Warning[];
}

let python: Interpreter;
/** Only while a program runs. */
let running: { watcher: OutputWatcher; notify: Notify; isSpent?: boolean } | undefined;

function spend(): void {
  if (!running || running.isSpent) return;
  running.isSpent = true;
  running.notify({ spent: true });
}

/** Throws what is not the program's doing. */
function problemOf(error: unknown): Problem | undefined {
  if (error instanceof Stop) return { kind: error.kind, text: error.message };
  if (isStackOverflow(error)) return { kind: 'browser-stack', text: '' };
  if (error instanceof WebAssembly.RuntimeError) return { kind: 'trap', text: `${error}` };
  const { status } = error as { status?: number };
  if (status === undefined) throw error;
  return status === 0 ? undefined : { kind: 'exit', text: `SystemExit: ${status}` };
}

function attempt(call: HarnessCall, deadline?: number): Report {
  // While the page is busy with this result. The next call does it itself, if that comes first.
  setTimeout(python.reset);
  try {
    const end = python.call(call, deadline);
    if (end === 'failed') throw new Error(`The harness has failed: ${tailOf(python.files.read('errors'))}`);
    if (end === 'out-of-memory') return { problem: { kind: 'memory', text: 'MemoryError' } };
    return JSON.parse(python.files.read('report') || '{}');
  } catch (error) {
    return { problem: problemOf(error) };
  } finally {
    running = undefined;
  }
}

serve({
  async start(archives: ArrayBuffer[]) {
    const meanwhile = (): void => running?.watcher.sendIfDue();
    python = await startInterpreter(await mount(archives), { meanwhile, lasting: spend });
    python.files.onWrite = (name, bytes) => running?.watcher.wrote(name, bytes);
    python.files.onSteps = (steps) => running?.notify({ steps });
  },
  check(source: string): Checked {
    python.reset();
    python.files.writeAtHome(PROGRAM_NAME, source);
    const { problem, warnings = [] } = attempt('check()');
    return problem ? { problem } : { script: { source, code: python.files.bytes('code') }, warnings };
  },
  run(job: Job & Script, notify): Run {
    const { files } = python;
    const { fileNames = [] } = job;
    python.reset();
    files.write('code', job.code);
    files.write('input', job.input);
    files.writeAtHome(PROGRAM_NAME, job.source);
    for (const name of fileNames) files.writeAtHome(`${name}.in`, job.input);
    files.opened.clear();
    running = { watcher: new OutputWatcher(notify), notify };
    notify({ started: true });
    const start = performance.now();
    const call: HarnessCall = job.record ? `record('${JSON.stringify(job.record)}')` : 'run()';
    const { problem } = attempt(call, start + job.milliseconds);
    const milliseconds = performance.now() - start;
    const [written] = fileNames.flatMap((name) => files.readAtHome(`${name}.out`) ?? []);
    const run = {
      output: written ?? files.read('output'),
      errors: tailOf(files.read('errors')),
      milliseconds,
      opened: [...files.opened],
    };
    if (problem?.kind === 'exit' && milliseconds >= job.milliseconds) return { ...run, end: 'time-limit' };
    return problem ? { ...run, end: 'error', problem } : { ...run, end: 'finished' };
  },
});
