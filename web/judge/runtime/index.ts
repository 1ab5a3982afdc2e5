// The judge's way to a language. docs/judge.md says how a program is run.
import { startCpp } from './cpp/runtime.js';
import { download } from './download.js';
import { startPython } from './python/runtime.js';
import { orAborted } from './signals.js';
import { type Language, type LoadOptions, type Runtime, Unavailable } from './types.js';

export * from './types.js';

/** As stored. A host that compresses scripts sends a quarter less. A test keeps these true. */
export const DOWNLOAD_BYTES: Record<Language, number> = { python: 8_500_000, cpp: 58_000_000 };

const START = { python: startPython, cpp: startCpp };

/** One load, shared by all who wait for it, and given up when none does. */
interface Load {
  runtime: Promise<Runtime>;
  waiting: Set<LoadOptions>;
}
const loads = new Map<Language, Load>();

function begin(language: Language, base: string, waiting: Set<LoadOptions>): Load {
  const runtime = download(language, base, (fraction) => {
    if (waiting.size === 0) {
      if (loads.get(language)?.waiting === waiting) loads.delete(language);
      throw new DOMException('Nobody waits for the runtime', 'AbortError');
    }
    for (const { onProgress } of waiting) onProgress?.(fraction);
  }).then(START[language]);
  runtime.catch(() => {
    if (loads.get(language)?.waiting === waiting) loads.delete(language);
  });
  return { runtime, waiting };
}

/** Fetches and starts a language, once a page. Throws `Unavailable`; a later call tries again. */
export async function loadRuntime(language: Language, options: LoadOptions): Promise<Runtime> {
  if (['WebAssembly', 'Worker', 'DecompressionStream'].some((feature) => !(feature in window))) {
    throw new Unavailable('unsupported');
  }
  options.signal?.throwIfAborted();
  const load = loads.get(language) ?? begin(language, options.base, new Set());
  loads.set(language, load);
  const waiter = { ...options };
  load.waiting.add(waiter);
  try {
    return await orAborted(load.runtime, options.signal);
  } finally {
    load.waiting.delete(waiter);
  }
}
