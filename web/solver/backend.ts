// Where jobs run: in a worker if the host allows one, and on the main thread if not.
import { packed } from '#wasm/packed.js';
import type { Command, Report } from './scheduler.js';
import type { Packed } from './wasm.js';

export interface Port {
  onmessage: ((event: MessageEvent) => unknown) | null;
  postMessage(message: unknown): void;
}

/** Runs the solver at one end of a channel. Its source text alone must be enough for that. */
export type Serve = (port: Port, packed: Packed) => void;

export interface Backend {
  receive(command: Command): void;
  close(): void;
}

type Listener = (report: Report) => void;

const WORKER_START_MS = 5000;
/** In a report of a crash that no job is to blame for. */
const NO_JOB = -1;

function started(port: Port, listener: Listener): Promise<void> {
  return new Promise((resolve, reject) => {
    port.onmessage = ({ data: outcome }: MessageEvent<true | string>): void => {
      port.onmessage = ({ data }: MessageEvent<Report>) => listener(data);
      if (outcome === true) resolve();
      else reject(outcome);
    };
  });
}

async function inWorker(serve: Serve, listener: Listener): Promise<Backend> {
  // The module is in the text, since a message would wait for a busy page to pass it on.
  const source = `(${serve})(self, ${JSON.stringify(packed)})`;
  const address = URL.createObjectURL(new Blob([source], { type: 'text/javascript' }));
  const worker = new Worker(address);
  let timer: ReturnType<typeof setTimeout> | undefined;
  const failed = new Promise((_, reject) => {
    timer = setTimeout(reject, WORKER_START_MS);
    worker.onerror = (event) => reject(event.preventDefault());
  });
  try {
    await Promise.race([started(worker, listener), failed]);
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

async function onMainThread(serve: Serve, listener: Listener): Promise<Backend> {
  const { port1: ours, port2: its } = new MessageChannel();
  serve(its, packed);
  await started(ours, listener);
  return { receive: (command) => ours.postMessage(command), close: () => ours.postMessage({ close: true }) };
}

export function openBackend(serve: Serve, listener: Listener): Promise<Backend> {
  return inWorker(serve, listener).catch(() => onMainThread(serve, listener));
}
