// The one file that touches the browser's storage. If that is blocked or full, values are kept in memory
// until the page is closed.
import { createStore, del, get, type UseStore, update } from 'idb-keyval';
import { type GenericSchema, safeParse } from 'valibot';

/** `sessionStorage` lasts as long as its tab. */
type Area = 'localStorage' | 'sessionStorage';

/** `key` is null when another tab has cleared everything. */
type Watcher = (key: string | null, inThisTab: boolean) => void;

const unsaved = new Map<string, string>();
const watchers = new Set<Watcher>();
/** A record is read at every render, and seldom changes in between. */
const parsed = new Map<string, { text: string; value: unknown }>();

function tell(key: string | null, inThisTab: boolean): void {
  for (const watcher of [...watchers]) watcher(key, inThisTab);
}

globalThis.addEventListener?.('storage', ({ key }) => tell(key, false));

export function watchStorage(watcher: Watcher, signal?: AbortSignal): void {
  watchers.add(watcher);
  signal?.addEventListener('abort', () => watchers.delete(watcher));
}

export function recall(key: string, area: Area = 'localStorage'): string | undefined {
  try {
    return unsaved.get(key) ?? globalThis[area].getItem(key) ?? undefined;
  } catch {
    return undefined;
  }
}

/** False if it will not survive a reload. */
export function remember(key: string, value: string, area: Area = 'localStorage'): boolean {
  try {
    globalThis[area].setItem(key, value);
    unsaved.delete(key);
  } catch {
    unsaved.set(key, value);
  }
  tell(key, true);
  return !unsaved.has(key);
}

export function forget(key: string, area: Area = 'localStorage'): void {
  unsaved.delete(key);
  try {
    globalThis[area].removeItem(key);
  } catch {
    // Storage is blocked, so it holds nothing.
  }
  tell(key, true);
}

/** Returns the keys in sorted order. */
export function keysStartingWith(prefix: string): string[] {
  const keys = new Set(unsaved.keys());
  try {
    for (const key of Object.keys(localStorage)) keys.add(key);
  } catch {
    // Storage is blocked, so it holds nothing.
  }
  return [...keys].filter((key) => key.startsWith(prefix)).sort();
}

/** Undefined unless the text is JSON that fits the schema. */
export function parseJson<Value>(schema: GenericSchema<unknown, Value>, text: string): Value | undefined {
  try {
    const { success, output } = safeParse(schema, JSON.parse(text));
    return success ? output : undefined;
  } catch {
    return undefined;
  }
}

/** Do not change the result: every reader gets the same object. */
export function readRecord<Value>(key: string, schema: GenericSchema<unknown, Value>): Value | undefined {
  const text = recall(key);
  if (text === undefined) return undefined;
  if (parsed.get(key)?.text !== text) parsed.set(key, { text, value: parseJson(schema, text) });
  return parsed.get(key)?.value as Value | undefined;
}

/**
 * False if it will not survive a reload. A record that cannot be read, perhaps a later release's, is set
 * aside.
 */
export function writeRecord<Value>(
  key: string,
  schema: GenericSchema<unknown, Value>,
  value: Value,
): boolean {
  const before = recall(key);
  if (before !== undefined && readRecord(key, schema) === undefined) remember(`unread.${key}`, before);
  return remember(key, JSON.stringify(value));
}

let database: UseStore | undefined;

function large(): UseStore {
  database ??= createStore('triptych', 'records');
  return database;
}

/** For what is too large for `localStorage`. These three reject if the browser refuses. */
export const recallLarge = async (key: string): Promise<string | undefined> => get(key, large());

/** `change` gets what is stored at that moment, so that no other tab's change is written over. */
export async function changeLarge(key: string, change: (text?: string) => string): Promise<void> {
  await update(key, change, large());
  // Only `localStorage` tells the other tabs.
  remember(key, `${Math.random()}`);
}

export async function forgetLarge(key: string): Promise<void> {
  await del(key, large());
  forget(key);
}

/** Something has been written that the browser would not keep. */
export const hasUnsaved = (): boolean => unsaved.size > 0;

/** Safari clears a site after seven days without a visit, and Firefox keeps a file's storage by its path. */
export const isStorageInDoubt = (): boolean =>
  location.protocol === 'file:' || navigator.vendor.startsWith('Apple');

let askedToPersist = false;

/** Firefox asks the user about this, so call it only when they have just done something worth keeping. */
export function askToPersist(): void {
  if (!askedToPersist) navigator.storage?.persist?.().catch(() => {});
  askedToPersist = true;
}
