// The judge's way to a language. docs/judge.md says how a program is run.
import { startCpp } from './cpp/runtime.js';
import { download } from './download.js';
import { startPython } from './python/runtime.js';
import { Crash } from './sandbox.js';
import { orAborted } from './signals.js';
import { type Language, type LoadOptions, type Runtime, Unavailable } from './types.js';

export * from './types.js';

/** As stored. A host that compresses scripts sends a quarter less. A test keeps these true. */
export const DOWNLOAD_BYTES: Record<Language, number> = { python: 8_500_000, cpp: 58_000_000 };

const START = { python: startPython, cpp: startCpp };

function whyUnstarted(error: unknown): Unavailable {
  if (error instanceof Unavailable) return error;
  // A worker that a policy forbids looks like one that has crashed.
  const isBlocked = error instanceof Crash || /Content.Security|CSP|unsafe-eval/i.test(`${error}`);
  return Object.assign(new Unavailable(isBlocked ? 'blocked' : 'unsupported'), { cause: error });
}

/** One load, shared by all who wait for it. */
interface Load {
  runtime: Promise<Runtime>;
  waiting: Set<LoadOptions>;
  /** Gives up a download that nobody waits for. It may have stalled, so the next wait starts another. */
  abandon(): void;
}
const loads = new Map<Language, Load>();

function begin(language: Language, base: string): Load {
  const waiting = new Set<LoadOptions>();
  const job = new AbortController();
  let downloaded = false;
  const drop = (): unknown => loads.get(language)?.waiting === waiting && loads.delete(language);
  const report = (fraction: number): void => {
    for (const { onProgress } of waiting) onProgress?.(fraction);
  };
  const runtime = download(language, base, report, job.signal).then((files) => {
    downloaded = true;
    return START[language](files).catch((error) => {
      throw whyUnstarted(error);
    });
  });
  runtime.catch(drop);
  const abandon = (): void => {
    if (downloaded || waiting.size) return;
    job.abort();
    drop();
  };
  return { runtime, waiting, abandon };
}

/** Fetches and starts a language, once a page. Throws `Unavailable`; a later call tries again. */
export async function loadRuntime(language: Language, options: LoadOptions): Promise<Runtime> {
  if (['WebAssembly', 'Worker', 'DecompressionStream'].some((feature) => !(feature in window))) {
    throw new Unavailable('unsupported');
  }
  options.signal?.throwIfAborted();
  const load = loads.get(language) ?? begin(language, options.base);
  loads.set(language, load);
  const waiter = { ...options };
  load.waiting.add(waiter);
  const leave = (): void => {
    load.waiting.delete(waiter);
    load.abandon();
  };
  // At once, since a new run begins in the same moment that the last is stopped.
  options.signal?.addEventListener('abort', leave);
  return orAborted(load.runtime, options.signal).finally(leave);
}
