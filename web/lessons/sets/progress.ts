// How far a student has come with a set's boards. The judge has their tasks. docs/formats.md has the record.
import * as v from 'valibot';
import { Tally, TaskWorkSchema } from '../../judge/state/task-work.js';

const Texts = v.optional(v.array(v.string()));
const Text = v.optional(v.string());

/** The panel's `SavedWork`. */
export const BoardWorkSchema = v.object({
  outcome: v.optional(v.picklist(['solved', 'shown'])),
  attempts: v.optional(Tally),
  hints: v.optional(Tally),
  wrong: Texts,
  verdict: Text,
  count: Text,
  moves: Text,
  evidence: Texts,
  found: Texts,
  played: Text,
  /** The variant that it is about. That stays, even if a change to the set would now deal another. */
  item: Text,
});

export const ProgressSchema = v.object({
  version: v.literal(3),
  /** Random, for one student on one computer, or for one attempt in a platform. */
  id: v.pipe(v.string(), v.regex(/^[\w-]*$/)),
  /** The text that chooses the student's variants. It stays when the name is corrected. */
  dealtBy: v.string(),
  /** Of the last change to a board's work. */
  time: Tally,
  /** The id of the exercise that was last open. */
  at: Text,
  /** By exercise id. */
  boards: v.record(v.string(), BoardWorkSchema),
  /** By position: an earlier release's work, until the set is known. It may be a board's or a task's. */
  unplaced: v.optional(v.record(v.string(), TaskWorkSchema)),
  /** A platform has not been seen to hold it. */
  unsent: v.optional(v.boolean()),
});

export type BoardWork = v.InferOutput<typeof BoardWorkSchema>;
export type Progress = v.InferOutput<typeof ProgressSchema>;

export const randomId = (): string => Math.floor(Math.random() * 36 ** 8).toString(36);

export const freshProgress = (dealtBy: string, id = randomId()): Progress => ({
  version: 3,
  id,
  dealtBy,
  time: 0,
  boards: {},
});

/** Of two copies. For each board, it keeps the one that got further. */
export function mergedProgress(own: Progress, other: Progress): Progress {
  const [older, newer] = own.time > other.time ? [other, own] : [own, other];
  const reach = ({ outcome, attempts = 0, hints = 0 }: BoardWork): number =>
    (outcome ? { shown: 1e6, solved: 2e6 }[outcome] : 0) + attempts + hints;
  const boards = { ...older.boards };
  for (const [id, work] of Object.entries(newer.boards)) {
    const before = boards[id] ?? work;
    const [behind, ahead] = reach(before) > reach(work) ? [work, before] : [before, work];
    // A platform's copy may have had room only for the marks.
    boards[id] =
      behind.item === ahead.item && reach(behind) === reach(ahead) ? { ...behind, ...ahead } : ahead;
  }
  const unplaced = own.unplaced ?? other.unplaced;
  return { ...own, time: newer.time, at: newer.at ?? older.at, boards, unplaced };
}

/** In a platform, each attempt is stored as a student of its own. `login` is a hash. */
export const attemptOf = (login: string, id: string): string => `platform-${login}-${id}`;
