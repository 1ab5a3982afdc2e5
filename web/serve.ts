// Runs the solver at one end of a channel: in the worker or, where there can be none, on the main thread.
import { calls } from './calls.js';
import type { Port } from './solver/backend.js';
import { Engine } from './solver/engine.js';
import { type Command, Scheduler } from './solver/scheduler.js';

export async function serve(port: Port, binary: string): Promise<void> {
  try {
    const engine = await Engine.create(calls, binary);
    const scheduler = new Scheduler(engine, (report) => port.postMessage(report));
    port.onmessage = ({ data }: MessageEvent<Command>): void => scheduler.receive(data);
    port.postMessage(true);
  } catch (error) {
    port.postMessage(String(error));
  }
}
