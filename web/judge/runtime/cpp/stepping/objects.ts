// What the record already has. Most variables stay the same from step to step, and need not be read again.
import type { Value } from '../../notes.js';
import type { Item } from './containers.js';
import type { Type } from './types.js';

/** A value at one address. */
export interface Known {
  ref: number;
  /** As it was last written to the record. */
  json?: string;
  /** Of its last reading as a variable. */
  footprint?: Footprint;
}

/** All that one reading of a variable has depended on. */
export class Footprint {
  value: Value = null;

  /** The start and the end of each stretch of memory, in turn. */
  private readonly spans: number[] = [];
  private readonly bytes: number[] = [];
  private readonly versions = new Map<Known, string | undefined>();

  get size(): number {
    return this.bytes.length;
  }

  addBytes(memory: Uint8Array, start: number, length: number): void {
    const { spans, bytes } = this;
    if (spans.at(-1) === start) spans[spans.length - 1] = start + length;
    else spans.push(start, start + length);
    for (let at = start; at < start + length; at++) bytes.push(memory[at] as number);
  }

  /** Another variable may give the record a later version of it. */
  addObject(known: Known): void {
    this.versions.set(known, known.json);
  }

  holds(memory: Uint8Array): boolean {
    const { spans, bytes } = this;
    let index = 0;
    for (let span = 0; span < spans.length; span += 2)
      for (let at = spans[span] as number, end = spans[span + 1] as number; at < end; at++)
        if (memory[at] !== bytes[index++]) return false;
    for (const [known, json] of this.versions) if (known.json !== json) return false;
    return true;
  }
}

export class Objects {
  /** Values that were read, in all the steps together. */
  work = 0;

  private readonly known = new Map<Type, Map<number, Known>>();
  private count = 0;

  at({ type, address }: Item): Known {
    const byAddress = this.known.get(type) ?? new Map();
    this.known.set(type, byAddress);
    if (!byAddress.has(address)) byAddress.set(address, { ref: this.count++ });
    return byAddress.get(address);
  }
}
