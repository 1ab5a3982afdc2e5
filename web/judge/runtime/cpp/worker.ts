// Started with the archive, this worker compiles. Started without, it runs programs.
import type { Job } from '../protocol.js';
import { mount } from '../worker/archive.js';
import { serve } from '../worker/serve.js';
import { type Compiler, type Executable, startCompiler } from './compiler.js';
import { runProgram } from './runner.js';

let compiler: Compiler;
/** Several programs take turns while a class is marked. The one that was used last comes last. */
const modules = new Map<number | 'compiled', WebAssembly.Module>();
const MOST_MODULES = 4;

async function moduleOf(id: number, binary: Uint8Array<ArrayBuffer>): Promise<WebAssembly.Module> {
  const module = modules.get(id) ?? (await WebAssembly.compile(binary));
  modules.delete(id);
  modules.set(id, module);
  for (const old of [...modules.keys()].slice(0, -MOST_MODULES)) modules.delete(old);
  return module;
}

// Enough to get from inside the library back to the student's code.
Error.stackTraceLimit = 30;

serve({
  async start(archives: ArrayBuffer[]) {
    if (archives.length) compiler = await startCompiler(await mount(archives));
  },
  async compile({ source, toRecord }: { source: string; toRecord?: boolean }, notify) {
    notify({ started: true });
    const built = await compiler.compile(source, toRecord);
    // Chromium shares a module's optimised code between workers, so it then outlasts a runner's time-out.
    if ('binary' in built) modules.set('compiled', await WebAssembly.compile(built.binary));
    return built;
  },
  lineOf: ({ binary, trace }: { binary: Uint8Array; trace: number[] }) => compiler.lineOf(binary, trace),
  async run(job: Job & Pick<Executable, 'binary' | 'map'> & { id: number }, notify) {
    return runProgram(await moduleOf(job.id, job.binary), job, notify);
  },
});
