// Gets a runtime's files. They come as classic scripts, which need no CORS and load from file://.
import { type Language, Unavailable } from './types.js';

export interface Download {
  /** The worker's code, as a data: address. */
  worker: string;
  archive: Blob;
}

const PARTS_AT_ONCE = 4;

function dataOf<T>(address: string): Promise<T> {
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

/** The HTTP cache may not keep files that come without headers. Where storage is refused, it must do. */
async function openCache(language: Language, wanted: string[]): Promise<Cache | undefined> {
  try {
    const cache = await caches.open(`triptych-judge-${language}`);
    for (const old of await cache.keys()) if (!wanted.includes(old.url)) await cache.delete(old);
    return cache;
  } catch {
    return undefined;
  }
}

async function partAt(address: string, cache?: Cache): Promise<Blob> {
  const kept = await cache
    ?.match(address)
    .then((response) => response?.arrayBuffer())
    .catch(() => undefined);
  if (kept) return new Blob([kept]);
  const part = decode(await dataOf<string>(address));
  await cache?.put(address, new Response(part)).catch(() => undefined);
  return part;
}

/** `report` may throw to stop the download. */
export async function download(
  language: Language,
  base: string,
  report: (fraction: number) => void,
): Promise<Download> {
  const folder = new URL(base.replace(/\/?$/, '/'), document.baseURI);
  // The index names the parts by their content, so it alone must never be stale.
  const index = await dataOf<{ worker: string; parts: string[] }>(`${folder}${language}.js?${Date.now()}`);
  const addresses = index.parts.map((name) => folder + name);
  const cache = await openCache(language, addresses);
  const parts: Blob[] = [];
  const queue = [...addresses.entries()];
  let done = 0;
  report(0);
  const takeTurns = async (): Promise<void> => {
    for (let next = queue.shift(); next; next = queue.shift()) {
      parts[next[0]] = await partAt(next[1], cache);
      report(++done / addresses.length);
    }
  };
  await Promise.all(Array.from({ length: PARTS_AT_ONCE }, takeTurns)).finally(() => queue.splice(0));
  return { worker: index.worker, archive: new Blob(parts) };
}
