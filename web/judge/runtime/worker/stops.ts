// Ways in which a program of either language is stopped from outside.
import { type Notify, OUTPUT_BYTES } from '../protocol.js';
import type { Problem } from '../types.js';

/** Thrown through the program's frames, which cannot catch it. */
export class Stop extends Error {
  constructor(
    readonly kind: Problem['kind'],
    text = '',
  ) {
    super(text);
  }
}

/** Later writes are passed on together, a few times a second. */
const WRITES_SENT_AT_ONCE = 2000;
const SEND_EVERY_MS = 100;

/** Passes on what a run prints, and limits it. What a real judge ignores gets more room. */
export class OutputWatcher {
  private readonly decoders = { output: new TextDecoder(), errors: new TextDecoder() };
  private unsent = { output: '', errors: '' };
  private total = 0;
  private writes = 0;
  private sentAt = 0;

  constructor(private readonly notify: Notify) {}

  /** `name` is the file's. */
  wrote(name: string, bytes: Uint8Array): void {
    const isOutput = name === '/dev/stdout' || name.endsWith('.out');
    this.total += isOutput ? bytes.length : bytes.length / 16;
    if (this.total > OUTPUT_BYTES) throw new Stop('output');
    if (!isOutput && name !== '/dev/stderr') return;
    const stream = isOutput ? 'output' : 'errors';
    this.unsent[stream] += this.decoders[stream].decode(bytes, { stream: true });
    this.writes++;
    this.sendIfDue();
  }

  sendIfDue(): void {
    if (!this.unsent.output && !this.unsent.errors) return;
    if (this.writes > WRITES_SENT_AT_ONCE && Date.now() - this.sentAt < SEND_EVERY_MS) return;
    this.notify(this.unsent);
    this.unsent = { output: '', errors: '' };
    this.sentAt = Date.now();
  }
}

/** The end of standard error, where the cause of a failure is. */
export const tailOf = (errors: string): string => errors.slice(-65_536);

/** Firefox has an error of its own for this. */
export const isStackOverflow = (error: unknown): boolean => /call stack|too much recursion/i.test(`${error}`);
