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

/** As on another computer. Gives the storage that it replaces. */
export function newStorage() {
  const before = globalThis.localStorage;
  vi.stubGlobal('localStorage', new Storage());
  return before;
}

beforeEach(() => void newStorage());
