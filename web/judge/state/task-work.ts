// How far a student has come with one task. A set keeps that in its progress; a lone judge keeps its own.
import { recall, remember } from '../../ui/storage.js';
import { TASK_POINTS } from '../grading/score.js';
import { LANGUAGE_IDS, type Source } from '../languages.js';

export interface TaskWork {
  outcome?: 'solved' | 'shown';
  /** The runs of all the tests, up to the outcome. */
  attempts?: number;
  hints?: number;
  /** What would be handed in: the last that solved it, the one at giving up, or else the present one. */
  program?: Source;
  /** Of that program, if it has been judged. */
  points?: number;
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
        program: asSource(JSON.parse(recall(`${key}/program`) ?? 'null')),
      };
    },
    save({ outcome, hints = 0, program }: TaskWork): void {
      remember(key, `${outcome ?? 'open'}.${hints}`);
      remember(`${key}/program`, JSON.stringify(program ?? null));
    },
  };
}

export const pointsOf = ({ outcome, points = 0 }: TaskWork): number =>
  outcome === 'solved' ? TASK_POINTS : points;

export function noteEdit(taskStore: TaskStore, program: Source): void {
  if (!taskStore.work.outcome) taskStore.save({ ...taskStore.work, program, points: undefined });
}

export function noteAttempt(taskStore: TaskStore): void {
  const { work } = taskStore;
  if (!work.outcome) taskStore.save({ ...work, attempts: (work.attempts ?? 0) + 1 });
}

/** A tick is for one program, and goes if that program later earns less. */
export function notePoints(taskStore: TaskStore, program: Source, points: number): void {
  const { work, strict } = taskStore;
  const outcome = points === TASK_POINTS ? 'solved' : undefined;
  const isTicked = work.outcome === 'solved' && work.program?.code === program.code;
  if (!work.outcome || isTicked || (outcome && !(strict && work.outcome === 'shown')))
    taskStore.save({ ...work, outcome, program, points });
}
