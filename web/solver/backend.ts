// Where jobs run: in a worker if the host allows one, and on the main thread if not.
import type { Command, Report } from './scheduler.js';
import { wasmBytes } from './wasm.js';

export interface Port {
  onmessage: ((event: MessageEvent) => unknown) | null;
  postMessage(message: unknown): void;
}

/** Runs the solver at one end of a channel. Its source text alone must be enough for that. */
export type Serve = (port: Port) => void;

export interface Backend {
  receive(command: Command): void;
  close(): void;
}

type Listener = (report: Report) => void;

const WORKER_START_MS = 5000;
/** In a report of a crash that no job is to blame for. */
const NO_JOB = -1;

function start(port: Port, wasm: ArrayBuffer, listener: Listener): Promise<void> {
  return new Promise((resolve, reject) => {
    port.onmessage = ({ data: started }: MessageEvent<true | string>): void => {
      port.onmessage = ({ data }: MessageEvent<Report>) => listener(data);
      if (started === true) resolve();
      else reject(started);
    };
    port.postMessage(wasm);
  });
}

async function inWorker(serve: Serve, wasm: ArrayBuffer, listener: Listener): Promise<Backend> {
  const address = URL.createObjectURL(new Blob([`(${serve})(self)`], { type: 'text/javascript' }));
  const worker = new Worker(address);
  let timer: ReturnType<typeof setTimeout> | undefined;
  const failed = new Promise((_, reject) => {
    timer = setTimeout(reject, WORKER_START_MS);
    worker.onerror = (event) => reject(event.preventDefault());
  });
  try {
    await Promise.race([start(worker, wasm, listener), failed]);
  } catch (error) {
    worker.terminate();
    throw error;
  } finally {
    clearTimeout(timer);
    URL.revokeObjectURL(address);
  }
  worker.onerror = (event) => {
    event.preventDefault();
    listener({ id: NO_JOB, crashed: event.message });
  };
  return { receive: (command) => worker.postMessage(command), close: () => worker.terminate() };
}

async function onMainThread(serve: Serve, wasm: ArrayBuffer, listener: Listener): Promise<Backend> {
  const { port1: ours, port2: its } = new MessageChannel();
  serve(its);
  await start(ours, wasm, listener);
  return { receive: (command) => ours.postMessage(command), close: () => ours.postMessage({ close: true }) };
}

export async function openBackend(serve: Serve, listener: Listener): Promise<Backend> {
  const wasm = await wasmBytes();
  return inWorker(serve, wasm, listener).catch(() => onMainThread(serve, wasm, listener));
}
