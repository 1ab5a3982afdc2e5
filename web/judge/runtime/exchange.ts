// One call to a worker, which ends even if the worker never answers.
import type { Call, News, Reply } from './protocol.js';
import type { Sandboxed } from './sandbox.js';
import { orAborted } from './signals.js';

/** Time for a worker to stop its program by itself, or for a result to arrive. */
const GRACE_MILLISECONDS = 150;
/** A worker that the browser has ended gives no sign but silence. */
const PATIENCE_MILLISECONDS = 120_000;

export interface ExchangeOptions {
  signal?: AbortSignal;
  /** The milliseconds for the work, from the worker's news that it has started. */
  limit?: number;
  onNews?(news: News): void;
}

/** The work has passed its limit. Any other error is a failure of the judge. */
export class Overdue extends Error {}

export function exchange<T>(worker: Sandboxed, call: Call, options: ExchangeOptions = {}): Promise<T> {
  const { signal, limit, onNews } = options;
  let timer: ReturnType<typeof setTimeout> | undefined;
  const result = new Promise<T>((resolve, reject) => {
    const giveUpAfter = (milliseconds: number, error: Error): void => {
      clearTimeout(timer);
      // In two steps, so that a result that waited behind a busy page is read first.
      timer = setTimeout(() => {
        timer = setTimeout(() => reject(error), GRACE_MILLISECONDS);
      }, milliseconds);
    };
    giveUpAfter(PATIENCE_MILLISECONDS, new Error('The worker does not answer'));
    worker.port.onmessage = ({ data }: MessageEvent<Reply>) => {
      if ('result' in data) resolve(data.result as T);
      else if ('error' in data) reject(new Error(data.error));
      else {
        if (data.news.started && limit !== undefined) giveUpAfter(limit, new Overdue());
        onNews?.(data.news);
      }
    };
    worker.port.postMessage(call);
  });
  return orAborted(orAborted(result, signal), worker.crash).finally(() => clearTimeout(timer));
}
