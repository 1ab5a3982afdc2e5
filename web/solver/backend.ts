// Where jobs run: in a worker if the host allows one, and on the main thread if not.

/** The parts of the solver that know the puzzles. */
export interface SolverParts {
  calls: Calls;
  /** A worker that has the same calls. */
  createWorker(): Worker;
}

import { type Calls, Engine } from './engine.js';
import { type Command, type Report, Scheduler } from './scheduler.js';
import { wasmBytes } from './wasm.js';

export interface Backend {
  receive(command: Command): void;
  close(): void;
}

type Listener = (report: Report) => void;

const WORKER_START_MS = 5000;
/** In a report of a crash that no job is to blame for. */
const NO_JOB = -1;

function inWorker(createWorker: () => Worker, wasm: ArrayBuffer, listener: Listener): Promise<Backend> {
  return new Promise((resolve, reject) => {
    const worker = createWorker();
    const giveUp = (): void => {
      clearTimeout(timer);
      worker.terminate();
      reject(new Error('The worker did not start'));
    };
    const timer = setTimeout(giveUp, WORKER_START_MS);
    worker.onerror = (event) => {
      event.preventDefault();
      giveUp();
    };
    worker.onmessage = ({ data: started }: MessageEvent<boolean>) => {
      if (!started) return giveUp();
      clearTimeout(timer);
      worker.onmessage = ({ data }: MessageEvent<Report>) => listener(data);
      worker.onerror = (event) => {
        event.preventDefault();
        listener({ id: NO_JOB, crashed: event.message });
      };
      resolve({ receive: (command) => worker.postMessage(command), close: () => worker.terminate() });
    };
    worker.postMessage(wasm);
  });
}

export async function openBackend(
  { calls, createWorker }: SolverParts,
  listener: Listener,
): Promise<Backend> {
  const wasm = await wasmBytes();
  return inWorker(createWorker, wasm, listener).catch(
    async () => new Scheduler(await Engine.create(wasm, calls), listener),
  );
}
