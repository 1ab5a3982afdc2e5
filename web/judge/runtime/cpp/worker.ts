// Started with the archive, this worker compiles. Started without, it runs programs.
import type { Job } from '../protocol.js';
import { mount } from '../worker/archive.js';
import { serve } from '../worker/serve.js';
import { type Compiler, startCompiler } from './compiler.js';
import { runProgram } from './runner.js';

let compiler: Compiler;
let latest: { id?: number; module: WebAssembly.Module } | undefined;

// Enough to get from inside the library back to the student's code.
Error.stackTraceLimit = 30;

serve({
  async start(archives: ArrayBuffer[]) {
    if (archives.length) compiler = await startCompiler(await mount(archives));
  },
  async compile(source: string, notify) {
    notify({ started: true });
    const built = await compiler.compile(source);
    // Chromium shares a module's optimised code between workers, so it then outlasts a runner's time-out.
    if ('binary' in built) latest = { module: await WebAssembly.compile(built.binary) };
    return built;
  },
  lineOf: ({ binary, trace }: { binary: Uint8Array; trace: number[] }) => compiler.lineOf(binary, trace),
  async run(job: Job & { id: number; binary: Uint8Array<ArrayBuffer> }, notify) {
    if (latest?.id !== job.id) latest = { id: job.id, module: await WebAssembly.compile(job.binary) };
    return runProgram(latest.module, job, notify);
  },
});
