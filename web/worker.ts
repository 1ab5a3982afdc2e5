// The worker's entry. Its first message is the module's bytes; it answers whether it could start.
import { calls } from './calls.js';
import { Engine } from './solver/engine.js';
import { type Command, Scheduler } from './solver/scheduler.js';

self.onmessage = async ({ data: wasm }: MessageEvent<ArrayBuffer>): Promise<void> => {
  const engine = await Engine.create(wasm, calls).catch(() => undefined);
  if (engine) {
    const scheduler = new Scheduler(engine, (report) => self.postMessage(report));
    self.onmessage = ({ data }: MessageEvent<Command>): void => scheduler.receive(data);
  }
  self.postMessage(engine !== undefined);
};
