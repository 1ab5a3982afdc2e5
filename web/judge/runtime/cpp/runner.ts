// Runs a compiled program, in a new instance with new files each time.
import type { Job, Notify } from '../protocol.js';
import type { Run } from '../types.js';
import { OutputWatcher, tailOf } from '../worker/stops.js';
import { checksOf, Failed, type Fault, type Noted } from './checks.js';
import { faultOf, traced } from './faults.js';
import { Memory } from './memory.js';
import type { ProgramMap } from './stepping/instrument.js';
import { Recorder } from './stepping/recorder.js';
import { System } from './system.js';

interface Exports {
  memory: WebAssembly.Memory;
  __stack_pointer: WebAssembly.Global;
  _start(): void;
}

const ENOSYS = 52;

/** A system call fails as on a system without it, so that the program's own fallback runs. */
function missingCall({ module, name }: WebAssembly.ModuleImportDescriptor, noted: Noted): () => number {
  const text = name.replace(/^_+(syscall_+)?|_js$|64$/g, '');
  const describe = (): Fault => ({ kind: 'not-gcc', text, place: new Error() });
  return () => {
    if (module === 'env' && !/^__syscall_|^_\w+_js$/.test(name)) throw new Failed(describe());
    noted(describe);
    return module === 'env' ? -ENOSYS : ENOSYS;
  };
}

export async function runProgram(
  module: WebAssembly.Module,
  job: Job & { map?: ProgramMap },
  notify: Notify,
): Promise<Run> {
  const memory = new Memory();
  const watcher = new OutputWatcher(notify);
  const system = new System(memory, job, (name, bytes) => watcher.wrote(name, bytes));
  const outputs = [...(job.fileNames ?? []).map((name) => `${name}.out`), '/dev/stdout'];
  const outputName = (): string => outputs.find((name) => system.sizeOf(name) !== undefined) ?? '';
  const recorder =
    job.map &&
    new Recorder(job.map, job.record ?? {}, {
      memory,
      printed: () => system.sizeOf(outputName()) ?? 0,
      send: (steps) => notify({ steps }),
    });
  let suspect: Run['suspect'];
  const noted: Noted = (describe) => {
    if (suspect) return;
    suspect = traced(describe());
    if (recorder && suspect.kind === 'index') suspect.line = recorder.tell('index');
    notify({ suspect });
  };
  const missing = WebAssembly.Module.imports(module).map((call) => [call.name, missingCall(call, noted)]);
  const checks = checksOf(memory, noted, () => recorder?.tell('throw'));
  const plain = { ...Object.fromEntries(missing), ...system.calls, ...checks };
  const calls = recorder?.importsWith(plain) ?? plain;
  const instance = await WebAssembly.instantiate(module, { env: calls, wasi_snapshot_preview1: calls });
  const exports = instance.exports as unknown as Exports;
  memory.memory = exports.memory;
  // Where the browser can switch stacks, the new one is larger than a worker's own.
  const { promising } = WebAssembly as { promising?: (entry: () => void) => () => Promise<void> };

  let fault: Fault | undefined;
  notify({ started: true });
  recorder?.begin();
  const start = performance.now();
  try {
    await (promising?.(exports._start) ?? exports._start)();
  } catch (error) {
    fault = faultOf(error, exports.__stack_pointer.value);
  }
  const milliseconds = performance.now() - start;
  // The library's own code has no checks, and address 0 can be written here.
  if (!fault && memory.bytes(BigInt(0), 256).some(Boolean)) fault = { kind: 'null', text: '' };
  if (fault && recorder) fault.line = recorder.noteError(fault.line);
  return {
    end: fault ? 'error' : 'finished',
    output: system.read(outputName()) ?? '',
    errors: tailOf(system.read('/dev/stderr') ?? ''),
    milliseconds,
    opened: [...system.opened],
    problem: fault && traced(fault),
    suspect,
  };
}
