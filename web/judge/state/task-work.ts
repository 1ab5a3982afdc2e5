// How far a student has come with one task. A set keeps that in its progress; a lone judge keeps its own.
import { recall, remember } from '../../ui/storage.js';
import { LANGUAGE_IDS } from '../languages.js';
import type { Language } from '../runtime/index.js';

export interface Source {
  language: Language;
  code: string;
}

export interface TaskWork {
  outcome?: 'solved' | 'shown';
  /** The runs of all the tests, up to the outcome. */
  attempts?: number;
  hints?: number;
  /** What would be handed in: the last that solved it, the one at giving up, or else the present one. */
  program?: Source;
}

export interface TaskStore {
  readonly work: TaskWork;
  save(work: TaskWork): void;
  /** Whose code it is, as a part of a storage key, if the page has several students. */
  owner?: string;
  /** Giving up is recorded for good. */
  strict?: boolean;
  /** Keeps How closed even when this task is over, for the sake of another. */
  withholdsHow?: boolean;
}

/** Undefined unless it is one. */
export function asSource(value: unknown): Source | undefined {
  const { language, code } = (value ?? {}) as Partial<Source>;
  return language && LANGUAGE_IDS.includes(language) && typeof code === 'string'
    ? { language, code }
    : undefined;
}

/** docs/formats.md has the format. The code is stored apart. */
export function taskStoreAt(key: string): TaskStore {
  return {
    get work(): TaskWork {
      const [outcome, hints] = (recall(key) ?? '').split('.');
      return {
        outcome: (['solved', 'shown'] as const).find((name) => name === outcome),
        hints: Number(hints) || 0,
      };
    },
    save: ({ outcome = 'open', hints = 0 }) => remember(key, `${outcome}.${hints}`),
  };
}

export function noteEdit(taskStore: TaskStore, program: Source): void {
  if (!taskStore.work.outcome) taskStore.save({ ...taskStore.work, program });
}

export function noteRun(taskStore: TaskStore, program: Source, succeeded: boolean): void {
  const { work, strict } = taskStore;
  const { outcome, attempts = 0 } = work;
  if (!outcome)
    taskStore.save({ ...work, attempts: attempts + 1, program, outcome: succeeded ? 'solved' : undefined });
  else if (succeeded && !(strict && outcome === 'shown'))
    taskStore.save({ ...work, outcome: 'solved', program });
}
