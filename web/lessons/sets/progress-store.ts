// Where the progress in one set is kept. docs/formats.md has the keys.
import { forget, keysStartingWith, recall, remember } from '../../ui/storage.js';
import { type Progress, randomId, readProgress, writeProgress } from './progress.js';

export interface ProgressStore {
  /** Set in a platform, which identifies the student. Otherwise students enter their own names. */
  readonly launch?: { login: string; progress: Progress };
  /** Why the work is not being kept where it should be. */
  readonly trouble?: 'storage' | 'platform' | 'preview';
  /** What this browser holds, the latest first: every student's progress, or one student's attempts. */
  all(): Progress[];
  save(progress: Progress): void;
}

export const progressKey = (set: string): string => `triptych.progress.${set}`;

/** The stored progress as [key, progress] pairs, the latest first. */
export function storedUnder(prefix: string, set: string, count: number): [string, Progress][] {
  return keysStartingWith(prefix)
    .flatMap((key): [string, Progress][] => {
      const progress = readProgress(recall(key) ?? '', set, count);
      return progress ? [[key, progress]] : [];
    })
    .sort(([, first], [, second]) => second.time - first.time);
}

export class BrowserStore implements ProgressStore {
  trouble?: ProgressStore['trouble'];

  constructor(
    private readonly set: string,
    private readonly count: number,
  ) {
    this.migrate();
  }

  all(): Progress[] {
    return storedUnder(`${progressKey(this.set)}/`, this.set, this.count).map(([, progress]) => progress);
  }

  save(progress: Progress): void {
    this.trouble = this.write(progress) ? undefined : 'storage';
  }

  private write(progress: Progress): boolean {
    return remember(`${progressKey(this.set)}/${progress.id}`, writeProgress(progress));
  }

  /** Version 1 had no ids, and kept the last student's progress under two keys. */
  private migrate(): void {
    const ids = new Map<string, string>();
    for (const [key, progress] of storedUnder(progressKey(this.set), this.set, this.count)) {
      if (progress.id || key.endsWith('.unsent')) continue;
      const written = writeProgress(progress);
      const id = ids.get(written) ?? randomId();
      ids.set(written, id);
      if (this.write({ ...progress, id })) forget(key);
    }
  }
}
