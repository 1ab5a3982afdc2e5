// From a student's source to a program that can be judged.
import { judgeFolder } from '../folder.js';
import type { Language, Source } from '../languages.js';
import { type Limit, loadRuntime, type Problem, type Warning } from '../runtime/index.js';
import type { Runnable } from './run-test.js';

export type Built = (Runnable & { warnings: Warning[] }) | { problem: Problem };

export interface Watcher {
  /** Of the language's download. */
  onProgress?(fraction: number): void;
  onCompiling?(): void;
}

/** On this device, for each language that has been started. */
export const timeLimits: Partial<Record<Language, Limit>> = {};

/** Rejects if it is stopped, or with `Unavailable` if the language cannot be had. */
export async function compile(
  { language, code }: Source,
  signal: AbortSignal,
  { onProgress, onCompiling, toRecord }: Watcher & { toRecord?: boolean } = {},
): Promise<Built> {
  const runtime = await loadRuntime(language, { base: judgeFolder ?? '', signal, onProgress });
  timeLimits[language] = runtime.timeLimit;
  onCompiling?.();
  const compiled = await runtime.compile(code, signal, toRecord);
  return compiled.ok ? { ...compiled, limit: runtime.timeLimit } : compiled;
}
