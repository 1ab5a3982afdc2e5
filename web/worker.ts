// The solver's own bundle. scripts/vite/solver-function.mjs makes one function of it, which runs in a
// worker or, where there can be none, on the main thread.
import { calls } from './calls.js';
import type { Port } from './solver/backend.js';
import { Engine } from './solver/engine.js';
import { type Command, Scheduler } from './solver/scheduler.js';
import { type Packed, unpack } from './solver/wasm.js';

/** Its first message is true, or why the module could not be started. */
export async function serve(port: Port, packed: Packed): Promise<void> {
  try {
    const engine = await Engine.create(unpack(packed), calls);
    const scheduler = new Scheduler(engine, (report) => port.postMessage(report));
    port.onmessage = ({ data }: MessageEvent<Command>): void => scheduler.receive(data);
    port.postMessage(true);
  } catch (error) {
    port.postMessage(String(error));
  }
}
