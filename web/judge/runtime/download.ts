// Gets a runtime's files. They come as classic scripts, which need no CORS and load from file://.
import { JUDGE_VERSION } from '../version.js';
import { isAbsent } from './absence.js';
import { folderOf, isCopyOnDisk, sourceOf } from './copy.js';
import { hasMemory64 } from './cpp/memory64.js';
import { gunzipped } from './gzip.js';
import { orAborted } from './signals.js';
import { type Language, type LoadOptions, Unavailable } from './types.js';

export interface Download {
  /** The worker's code, as a data: address. */
  worker: string;
  /** Not blobs, which WebKit cannot read in a sandbox. */
  archives: ArrayBuffer[];
}

interface Index {
  judgeVersion?: number;
  worker: string;
  /** The names of each one's parts. The second is only for a browser without 64-bit memory. */
  archives: string[][];
}

interface LanguageFiles {
  index: Index;
  /** By name. Each is gzipped once more, for a checksum of its own. */
  parts: Map<string, Blob>;
}

interface FileOptions extends Required<LoadOptions> {
  /** Also the parts that only other browsers need. */
  forAnyBrowser?: boolean;
}

const archivesToRun = ({ archives }: Index): string[][] => archives.slice(0, hasMemory64() ? 1 : 2);

const PARTS_AT_ONCE = 4;
/** How long a stored language waits to hear whether there is a newer one. */
const INDEX_WAIT_MS = 3000;

/** Addresses that were asked for and gave nothing, or nothing yet. */
const unanswered = new Set<string>();

export function dataOf<T>(address: string): Promise<T> {
  const script = document.createElement('script');
  let refused = false;
  const onViolation = ({ blockedURI }: SecurityPolicyViolationEvent): void => {
    refused ||= address.startsWith(blockedURI);
  };
  document.addEventListener('securitypolicyviolation', onViolation);
  return new Promise<T>((resolve, reject) => {
    script.addEventListener('data', (event) => resolve((event as CustomEvent<T>).detail));
    // A policy's report may come after the error. A load without data is a host's fallback page.
    const fail = (): void => {
      setTimeout(() => reject(new Unavailable(refused ? 'blocked' : 'not-found')), 50);
    };
    script.onerror = fail;
    script.onload = fail;
    try {
      script.src = address;
    } catch {
      throw new Unavailable('blocked');
    }
    document.head.append(script);
  }).finally(() => {
    script.remove();
    document.removeEventListener('securitypolicyviolation', onViolation);
  });
}

function decode(base64: string): Blob {
  const text = atob(base64);
  const bytes = new Uint8Array(text.length);
  for (let index = 0; index < text.length; index++) bytes[index] = text.charCodeAt(index);
  return new Blob([bytes]);
}

/** Past the HTTP cache, which may hold a captive portal's page, or be waiting on a stalled request. */
export const fresh = (address: string): string => `${address}?${Date.now()}`;

async function stored(cache: Cache | undefined, address: string): Promise<Blob | undefined> {
  const response = await cache?.match(address).catch(() => undefined);
  const bytes = await response?.arrayBuffer().catch(() => undefined);
  return bytes && new Blob([bytes]);
}

async function fetchedPart(address: string): Promise<Blob> {
  const base64 = await dataOf<string>(address);
  try {
    const part = decode(base64);
    await gunzipped(part);
    return part;
  } catch {
    throw new Unavailable('damaged');
  }
}

async function partAt(address: string, cache?: Cache): Promise<Blob> {
  const kept = await stored(cache, address);
  if (kept && (await gunzipped(kept).catch(() => undefined))) return kept;
  if (kept) await cache?.delete(address);
  const first = kept || unanswered.has(address) ? Promise.reject() : fetchedPart(address);
  unanswered.add(address);
  const part = await first.catch(() => fetchedPart(fresh(address)));
  unanswered.delete(address);
  await cache?.put(address, new Response(part)).catch(() => undefined);
  return part;
}

async function indexAt(address: string, cache?: Cache): Promise<Index> {
  const response = await cache?.match(address).catch(() => undefined);
  const kept: Index | undefined = await response?.json().catch(() => undefined);
  const fetched = dataOf<Index>(fresh(address));
  if (kept?.judgeVersion !== JUDGE_VERSION) return fetched;
  return orAborted(fetched, AbortSignal.timeout(INDEX_WAIT_MS)).catch(() => kept);
}

/** The HTTP cache may not keep files that come without headers. Where storage is refused, it must do. */
const cacheOf = (language: Language): Promise<Cache | undefined> =>
  (async () => caches.open(`triptych-judge-${language}`))().catch(() => undefined);

const addressOf = (folder: string): URL => new URL(folder.replace(/\/?$/, '/'), document.baseURI);

/** Whether a first run would need the network, and the browser knows that there is none. */
export async function isOutOfReach(language: Language, base: string): Promise<boolean> {
  const folder = folderOf(language, base);
  if (navigator.onLine || !folder) return false;
  const index = new URL(`${language}.js`, addressOf(folder));
  const isRemote = index.protocol !== 'file:' && sourceOf(language) !== 'inside';
  return isRemote && !(await stored(await cacheOf(language), index.href));
}

async function filesIn(folder: URL, language: Language, options: FileOptions): Promise<LanguageFiles> {
  const { onProgress, signal, forAnyBrowser } = options;
  const cache = await cacheOf(language);
  const indexAddress = `${folder}${language}.js`;
  const index = await indexAt(indexAddress, cache);
  if (index.judgeVersion !== JUDGE_VERSION) throw new Unavailable('outdated');
  const names = (forAnyBrowser ? index.archives : archivesToRun(index)).flat();
  const queue = [...names];
  const parts = new Map<string, Blob>();
  onProgress(0);
  const takeTurns = async (): Promise<void> => {
    for (let next = queue.shift(); next && !signal.aborted; next = queue.shift()) {
      parts.set(next, await partAt(folder + next, cache));
      onProgress(parts.size / names.length);
    }
  };
  await Promise.all(Array.from({ length: PARTS_AT_ONCE }, takeTurns)).finally(() => queue.splice(0));
  signal.throwIfAborted();
  // Only now, so that the stored index always has its parts.
  await cache?.put(indexAddress, new Response(JSON.stringify(index))).catch(() => undefined);
  const current = [indexAddress, ...names.map((name) => folder + name)];
  // Another copy of the site on this origin has its files in the same cache.
  const isLeftOver = ({ url }: Request): boolean =>
    `${new URL('.', url)}` === `${folder}` && !current.includes(url);
  for (const request of (await cache?.keys())?.filter(isLeftOver) ?? []) await cache?.delete(request);
  return { index, parts };
}

export async function languageFiles(language: Language, options: FileOptions): Promise<LanguageFiles> {
  const folder = folderOf(language, options.base);
  if (folder === undefined) throw new Unavailable('left-out');
  const address = addressOf(folder);
  try {
    return await filesIn(address, language, options);
  } catch (error) {
    if (!(error instanceof Unavailable) || ['damaged', 'outdated'].includes(error.reason)) throw error;
    if (sourceOf(language) === 'site') throw new Unavailable('site-unreached');
    if (isCopyOnDisk()) throw new Unavailable('incomplete');
    const absent = error.reason === 'not-found' && (await isAbsent(`${address}${language}.js`));
    throw absent ? new Unavailable('absent') : error;
  }
}

export async function download(
  language: Language,
  base: string,
  onProgress: (fraction: number) => void,
  signal: AbortSignal,
): Promise<Download> {
  const { index, parts } = await languageFiles(language, { base, onProgress, signal });
  const joined = async (names: string[]): Promise<ArrayBuffer> =>
    new Blob(await Promise.all(names.map((name) => gunzipped(parts.get(name) as Blob)))).arrayBuffer();
  return { worker: index.worker, archives: await Promise.all(archivesToRun(index).map(joined)) };
}
