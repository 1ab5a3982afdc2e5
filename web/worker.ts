// The solver's own bundle. scripts/vite/solver-function.mjs makes one function of it, which runs in a
// worker or, where there can be none, on the main thread.
import { calls } from './calls.js';
import type { Port } from './solver/backend.js';
import { Engine } from './solver/engine.js';
import { type Command, Scheduler } from './solver/scheduler.js';

/** The first message is the module's bytes. The reply to it is true, or why they could not be started. */
export function serve(port: Port): void {
  port.onmessage = async ({ data: wasm }: MessageEvent<ArrayBuffer>): Promise<void> => {
    try {
      const scheduler = new Scheduler(await Engine.create(wasm, calls), (report) => port.postMessage(report));
      port.onmessage = ({ data }: MessageEvent<Command>): void => scheduler.receive(data);
      port.postMessage(true);
    } catch (error) {
      port.postMessage(String(error));
    }
  };
}
