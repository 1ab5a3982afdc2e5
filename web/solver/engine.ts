// One instance of the WebAssembly module, and the resumable jobs that run in it.
import createModule, { type Call, type MainModule } from '#wasm/solvers.js';
import type { Operation } from './api.js';
import { optionsOf, Refusal, utf8Of } from './arguments.js';
import type { Input, Result, Success } from './results.js';

/**
 * The input of a call, and a function that checks the other arguments and starts it. A call with two long
 * texts handles the second in `sequel`, so that both are never in the module's memory together.
 */
export type Start = [
  input: Input,
  start: (wasm: MainModule, call: Call) => void,
  sequel?: (reply: Success<{ output: string }>) => Start,
];

/** How each method of `Api` starts. */
export type Calls<Api = Record<Operation, (...args: never) => unknown>> = {
  [Name in keyof Api]: Api[Name] extends (...args: infer Args) => unknown ? (...args: Args) => Start : never;
};

export interface Job {
  /** Works for at most about this long. Returns the result once there is one. */
  advance(milliseconds: number): Result<unknown> | undefined;
  progress(): number;
  /** Frees its WebAssembly memory. Every job must be disposed of. */
  dispose(): void;
}

function jobOf(call: Call): Job {
  return {
    advance: (milliseconds) =>
      call.advance(milliseconds) ? JSON.parse(new TextDecoder().decode(call.reply())) : undefined,
    progress: () => call.progress(),
    dispose: () => call.delete(),
  };
}

function followedBy(first: Job, next: (reply: Success<{ output: string }>) => Job): Job {
  let job = first;
  let earlier: Success<{ output: string }> | undefined;
  return {
    advance(milliseconds) {
      const result = job.advance(milliseconds);
      if (!result?.ok) return result;
      if (earlier) return { ...result, warnings: earlier.warnings };
      earlier = result as Success<{ output: string }>;
      job.dispose();
      job = next(earlier);
      return undefined;
    },
    progress: () => (earlier ? 1 : job.progress()),
    dispose: () => job.dispose(),
  };
}

function fromHex(hex: string): Uint8Array {
  const bytes = new Uint8Array(hex.length / 2);
  for (let index = 0; index < bytes.length; index++)
    bytes[index] = Number.parseInt(hex.slice(2 * index, 2 * index + 2), 16);
  return bytes;
}

export class Engine {
  private constructor(
    private readonly bindings: MainModule,
    private readonly calls: Calls,
  ) {}

  /** `binary` is that of #wasm/binary.js. The worker is sent it, so that a script holds it only once. */
  static async create(calls: Calls, binary: string): Promise<Engine> {
    // Without `locateFile`, Emscripten would make a URL for the file, which fails in a classic script.
    return new Engine(await createModule({ wasmBinary: fromHex(binary), locateFile: String }), calls);
  }

  heapBytes(): number {
    return this.bindings.heapBytes();
  }

  start(operation: Operation, args: unknown[]): Job {
    const call = this.calls[operation] as (...args: unknown[]) => Start;
    return this.begin(() => {
      // Options for a call that has none. What `map` passes, an index and an array, does no harm.
      const extra = args[call.length];
      if (typeof extra === 'object' && extra !== null) optionsOf(extra, []);
      return call(...args);
    });
  }

  private begin(prepare: () => Start): Job {
    let call: Call | undefined;
    try {
      const [input, start, sequel] = prepare();
      const bytes = utf8Of(input);
      call = new this.bindings.Call(bytes.length);
      call.input().set(new Int8Array(bytes.buffer, bytes.byteOffset, bytes.length));
      start(this.bindings, call);
      return sequel ? followedBy(jobOf(call), (reply) => this.begin(() => sequel(reply))) : jobOf(call);
    } catch (error) {
      call?.delete();
      if (!(error instanceof Refusal)) throw error;
      return { advance: () => error.failure, progress: () => 0, dispose() {} };
    }
  }

  run(operation: Operation, args: unknown[]): Result<unknown> {
    const job = this.start(operation, args);
    try {
      let result: Result<unknown> | undefined;
      while (!result) result = job.advance(Number.POSITIVE_INFINITY);
      return result;
    } finally {
      job.dispose();
    }
  }
}
