// A worker's side of the protocol.
import type { Call, Reply } from '../protocol.js';

/** A method calls `started` just before the program's own time begins. */
export function serve(methods: Record<string, (argument: never, started: () => void) => unknown>): void {
  self.onmessage = ({ ports: [port] }) => {
    if (!port) return;
    const reply = (message: Reply): void => port.postMessage(message);
    port.onmessage = async ({ data: { method, argument } }: MessageEvent<Call>) => {
      try {
        reply({ result: await methods[method]?.(argument as never, () => reply({ started: true })) });
      } catch (error) {
        reply({ error: `${error}` });
      }
    };
  };
}
