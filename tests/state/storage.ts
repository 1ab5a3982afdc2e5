// A browser's storage for tests in Node, empty at the start of each.
import { beforeEach, vi } from 'vitest';

class Storage {
  getItem(key) {
    return Object.hasOwn(this, key) ? this[key] : null;
  }
  setItem(key, value) {
    this[key] = `${value}`;
  }
  clear() {
    for (const key of Object.keys(this)) delete this[key];
  }
  removeItem(key) {
    delete this[key];
  }
}

/** Stands for IndexedDB. With `isFull` it refuses to write. */
export const database = { records: new Map(), isFull: false };

vi.mock('idb-keyval', () => ({
  createStore: () => {},
  get: async (key) => database.records.get(key),
  del: async (key) => database.records.delete(key),
  async update(key, change) {
    if (database.isFull) throw new DOMException('', 'QuotaExceededError');
    database.records.set(key, change(database.records.get(key)));
  },
}));

export const newTab = () => vi.stubGlobal('sessionStorage', new Storage());

/** As on another computer. Gives the storage that it replaces. */
export function newStorage() {
  const before = globalThis.localStorage;
  vi.stubGlobal('localStorage', new Storage());
  newTab();
  Object.assign(database, { records: new Map(), isFull: false });
  return before;
}

beforeEach(() => void newStorage());
