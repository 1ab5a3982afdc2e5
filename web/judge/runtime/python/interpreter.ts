// Pyodide, with a way back to the moment after it started: a copy of its whole memory.
import { MEMORY_BYTES } from '../protocol.js';
import type { Archive } from '../worker/archive.js';
import harness from './harness.py?raw';
import recorder from './recorder.py?raw';

/** Of a function in harness.py. */
export type HarnessCall = 'check()' | 'run()' | `record(${string})`;

/** The parts of Emscripten's file system that are used. */
export interface FileSystem {
  streams: ({ fd: number } | null)[];
  open(path: string, ...how: unknown[]): unknown;
  symlink(target: string, path: string): void;
  close(stream: unknown): void;
  write(
    stream: { path: string },
    buffer: Uint8Array,
    offset: number,
    length: number,
    ...rest: unknown[]
  ): number;
  readFile(path: string): Uint8Array;
  writeFile(path: string, text: string): void;
  analyzePath(path: string): { exists: boolean };
  readdir(path: string): string[];
  lstat(path: string): { mode: number };
  isDir(mode: number): boolean;
  mkdirTree(path: string): void;
  chdir(path: string): void;
  unlink(path: string): void;
  rmdir(path: string): void;
}

interface Emscripten {
  FS: FileSystem;
  HEAPU8: Uint8Array;
  stringToNewUTF8(text: string): number;
  stackSave(): number;
  stackRestore(pointer: number): void;
  _PyRun_SimpleString(code: number): number;
}

export interface Interpreter {
  files: FileSystem;
  /** Puts memory back, so that nothing is left of earlier calls, even of one that was cut short. */
  reset(): void;
  /** False if the harness itself failed. */
  call(call: HarnessCall): boolean;
  /** On the clock of `performance.now()`. */
  stopAt(deadline: number): void;
}

function limitMemory(bytes: number): void {
  const { grow } = WebAssembly.Memory.prototype;
  WebAssembly.Memory.prototype.grow = function (pages) {
    if (this.buffer.byteLength + pages * 65_536 > bytes) throw new RangeError('Out of memory');
    return grow.call(this, pages);
  };
}

/** `meanwhile` is called often while Python code runs. */
export async function startInterpreter(archive: Archive, meanwhile: () => void): Promise<Interpreter> {
  const { loadPyodide } = await archive.load<typeof import('pyodide')>('pyodide.mjs');
  const { default: createPyodideModule } = await archive.load<{ default: never }>('pyodide.asm.mjs');
  const pyodide = await loadPyodide({ indexURL: 'runtime://files/', createPyodideModule, jsglobals: {} });
  const module = (pyodide as unknown as { _module: Emscripten })._module;
  module.FS.mkdirTree('/judge');
  module.FS.writeFile('/judge/harness.py', harness);
  module.FS.writeFile('/judge/recorder.py', recorder);
  pyodide.runPython("import sys; sys.path.append('/judge'); import harness; sys.path.pop()");

  // Python polls this cell for signals. A getter needs no shared memory, which static hosts do not offer.
  let deadline = Number.POSITIVE_INFINITY;
  let polls = 0;
  const SIGINT = 2;
  const get = (): number => {
    if (++polls % 64) return 0;
    meanwhile();
    return performance.now() > deadline ? SIGINT : 0;
  };
  pyodide.setInterruptBuffer(Object.defineProperty({}, 0, { get, set() {} }) as Int32Array);

  const memory = module.HEAPU8.slice();
  const stack = module.stackSave();
  limitMemory(memory.length + MEMORY_BYTES);
  return {
    files: module.FS,
    reset() {
      deadline = Number.POSITIVE_INFINITY;
      module.HEAPU8.set(memory);
      module.stackRestore(stack);
    },
    // Not through `runPython`, which keeps state in JavaScript and gives up for good after an overflow.
    call: (call) => module._PyRun_SimpleString(module.stringToNewUTF8(`harness.${call}`)) === 0,
    stopAt(time) {
      deadline = time;
    },
  };
}
