// Pyodide, with a way back to the moment after it started: a copy of its memory and of its file system.
import { MEMORY_BYTES } from '../protocol.js';
import type { Archive } from '../worker/archive.js';
import ending from './ending.py?raw';
import { type FileSystem, Files } from './files.js';
import harness from './harness.py?raw';
import { watched } from './imports.js';
import recorder from './recorder.py?raw';
import { snapshotOf } from './snapshot.js';
import standIns from './stand_ins.py?raw';
import values from './values.py?raw';

const MODULES = { harness, recorder, values, ending, stand_ins: standIns };

/** Of a function in harness.py. */
export type HarnessCall = 'check()' | 'run()' | `record(${string})`;

interface Emscripten {
  FS: FileSystem;
  HEAPU8: Uint8Array;
  memory: WebAssembly.Memory;
  growMemory(bytes: number): boolean;
  stringToNewUTF8(text: string): number;
  stackSave(): number;
  stackRestore(pointer: number): void;
  _emscripten_stack_get_end(): number;
  _sbrk(more: number): number;
  _PyRun_SimpleString(code: number): number;
}

interface Settings {
  instantiateWasm(imports: WebAssembly.Imports, done: unknown): unknown;
}

export interface Listener {
  /** Often, while Python code runs. */
  meanwhile(): void;
  /** Before the program does something that `reset` cannot undo. */
  lasting(): void;
}

export interface Interpreter {
  files: Files;
  /** Leaves nothing of earlier calls, even of one that was cut short. */
  reset(): void;
  /** `failed` if the harness itself has. The deadline is on the clock of `performance.now()`. */
  call(call: HarnessCall, deadline?: number): 'done' | 'out-of-memory' | 'failed';
}

async function startPyodide(archive: Archive, lasting: () => void) {
  const { loadPyodide } = await archive.load<typeof import('pyodide')>('pyodide.mjs');
  const { default: create } = await archive.load<{ default(settings: Settings): never }>('pyodide.asm.mjs');
  const createPyodideModule = (settings: Settings): never =>
    create({
      ...settings,
      instantiateWasm: (imports, done) => settings.instantiateWasm(watched(imports, lasting), done),
    });
  return loadPyodide({
    indexURL: 'runtime://files/',
    createPyodideModule: createPyodideModule as never,
    jsglobals: {},
    // A set of strings then has the same order in every worker, and so a program has the same verdict.
    env: { PYTHONHASHSEED: '0' },
  });
}

/** Gives a function that restores it. The free stack and the free heap, which are half, are left out. */
function memorySnapshotOf(module: Emscripten): () => void {
  const stack = module.stackSave();
  const below = module.HEAPU8.slice(0, module._emscripten_stack_get_end());
  const above = module.HEAPU8.slice(stack, module._sbrk(0));
  return () => {
    module.HEAPU8.set(below);
    module.HEAPU8.set(above, stack);
    module.stackRestore(stack);
  };
}

export async function startInterpreter(archive: Archive, listener: Listener): Promise<Interpreter> {
  const pyodide = await startPyodide(archive, listener.lasting);
  const module = (pyodide as unknown as { _module: Emscripten })._module;
  const files = new Files(module.FS);
  for (const [name, code] of Object.entries(MODULES)) module.FS.writeFile(`/judge/${name}.py`, code);
  pyodide.runPython("import sys; sys.path.append('/judge'); import harness; sys.path.pop()");

  // Python polls this cell for signals. A getter needs no shared memory, which static hosts do not offer.
  let deadline = Number.POSITIVE_INFINITY;
  let polls = 0;
  const SIGINT = 2;
  const get = (): number => {
    if (++polls % 64) return 0;
    listener.meanwhile();
    return performance.now() > deadline ? SIGINT : 0;
  };
  pyodide.setInterruptBuffer(Object.defineProperty({}, 0, { get, set() {} }) as Int32Array);

  // Memory cannot shrink, so it is grown once, for all runs alike. Pages cost nothing until they are used.
  if (!module.growMemory(module._sbrk(0) + MEMORY_BYTES)) throw new Error('There is too little memory');
  let wantedMore = false;
  module.memory.grow = () => {
    wantedMore = true;
    throw new RangeError('Out of memory');
  };

  const restorers = [memorySnapshotOf(module), snapshotOf(module.FS)];
  let isFresh = true;
  return {
    files,
    reset() {
      if (!isFresh) for (const restore of restorers) restore();
      isFresh = true;
    },
    call(call, stopAt = Number.POSITIVE_INFINITY) {
      [isFresh, wantedMore, deadline] = [false, false, stopAt];
      // Not through `runPython`, which keeps state in JavaScript and gives up for good after an overflow.
      if (module._PyRun_SimpleString(module.stringToNewUTF8(`__import__('harness').${call}`)) === 0)
        return 'done';
      return wantedMore ? 'out-of-memory' : 'failed';
    },
  };
}
