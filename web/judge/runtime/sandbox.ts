// Starts workers inside a frame that has no origin and may load nothing. They inherit both limits.
import { Unavailable } from './types.js';

const POLICY = "default-src 'none'; script-src data: 'unsafe-inline' 'unsafe-eval'; worker-src data:";

/** No program runs in the frame itself, which could navigate. It only starts and ends workers. */
const STARTER = `
  onmessage = ({ source, data, ports: [calls, control] }) => {
    if (source !== parent) return;
    try {
      const worker = new Worker(data, { type: 'module' });
      worker.onerror = () => control.postMessage('failed');
      worker.postMessage(null, [calls]);
      control.onmessage = () => { worker.terminate(); control.close(); };
    } catch {
      control.postMessage('failed');
    }
  };
  parent.postMessage('ready', '*');`;

/** A host's policy that forbids the frame's script gives no sign but silence. */
const PATIENCE_MILLISECONDS = 8000;

let shared: { frame: HTMLIFrameElement; ready: Promise<Window> } | undefined;

function openFrame(frame: HTMLIFrameElement): Promise<Window> {
  const listening = new AbortController();
  return new Promise<Window>((resolve, reject) => {
    const onMessage = ({ source }: MessageEvent): void => {
      if (source && source === frame.contentWindow) resolve(source);
    };
    addEventListener('message', onMessage, { signal: listening.signal });
    setTimeout(reject, PATIENCE_MILLISECONDS);
    frame.setAttribute('sandbox', 'allow-scripts');
    frame.style.display = 'none';
    // In two pieces, since this code may itself stand inside a script element.
    const end = ['<', '/script>'].join('');
    frame.srcdoc = `<meta http-equiv="Content-Security-Policy" content="${POLICY}"><script>${STARTER}${end}`;
    // Outside the body, which some hosts replace as they navigate.
    document.documentElement.append(frame);
  })
    .catch(() => {
      frame.remove();
      throw new Unavailable('blocked');
    })
    .finally(() => listening.abort());
}

export class Crash extends Error {}

export interface Sandboxed {
  port: MessagePort;
  /** Is aborted, with a `Crash`, if the worker cannot start or has an error that nothing catches. */
  crash: AbortSignal;
  end(): void;
}

export async function startSandboxed(address: string): Promise<Sandboxed> {
  if (!shared?.frame.isConnected) {
    const frame = document.createElement('iframe');
    shared = { frame, ready: openFrame(frame) };
  }
  const [calls, control] = [new MessageChannel(), new MessageChannel()];
  (await shared.ready).postMessage(address, '*', [calls.port2, control.port2]);
  const crash = new AbortController();
  control.port1.onmessage = () => crash.abort(new Crash('The worker has crashed'));
  return {
    port: calls.port1,
    crash: crash.signal,
    end() {
      control.port1.postMessage('end');
      calls.port1.close();
    },
  };
}
