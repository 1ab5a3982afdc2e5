// All that one student has done on one task, and what follows from it. docs/formats.md has the record.
import * as v from 'valibot';
import { TASK_POINTS } from '../grading/score.js';
import { LANGUAGE_IDS, type Source } from '../languages.js';

export const Tally = v.pipe(v.number(), v.safeInteger(), v.minValue(0));
export const Points = v.pipe(Tally, v.maxValue(TASK_POINTS));

export const SourceSchema = v.object({
  language: v.picklist(LANGUAGE_IDS),
  code: v.string(),
  heightFirst: v.optional(v.boolean()),
});

/** With this many characters of their own, a student has begun a program, and not just touched a key. */
export const BEGUN = 20;

const ProgramSchema = v.object({
  ...SourceSchema.entries,
  /** As `Date.now()`; 0 if it is not known. */
  time: v.optional(Tally, 0),
  /** In how many characters it differs from the code that the task opened with, up to BEGUN. */
  own: v.optional(Tally, BEGUN),
  /** It has been run on all the tests. Otherwise it is a draft, or was kept because it was replaced. */
  run: v.optional(v.boolean()),
  points: v.optional(Points),
  /** It has passed the large tests too. */
  fast: v.optional(v.boolean()),
});

export const TaskWorkSchema = v.object({
  version: v.literal(2),
  /** Of the last change. */
  time: v.optional(Tally, 0),
  /** With `output`, the student pastes a program's output in place of its code. */
  language: v.optional(v.picklist([...LANGUAGE_IDS, 'output'])),
  /** What the editor holds: at most one for each language. */
  drafts: v.optional(v.array(ProgramSchema), []),
  /** The oldest first. */
  versions: v.optional(v.array(ProgramSchema), []),
  /** The runs of all the tests, up to the outcome. */
  attempts: v.optional(Tally, 0),
  hints: v.optional(Tally, 0),
  /** With what would have been handed in at that moment. */
  gaveUp: v.optional(v.object({ program: v.optional(ProgramSchema) })),
  /** Of a program that is not here: a platform had no room for it. */
  pointsElsewhere: v.optional(Points),
  /** The student's own input, and then those that it has replaced. */
  inputs: v.optional(v.array(v.string()), []),
  pasted: v.optional(v.object({ input: v.string(), output: v.string() })),
  /**
   * Inputs that have shown a program to be wrong. `only` is the hash of the one program that gets it again.
   */
  failed: v.optional(v.array(v.object({ input: v.string(), only: v.optional(v.number()) })), []),
});

export type Program = v.InferOutput<typeof ProgramSchema>;
export type TaskWork = v.InferOutput<typeof TaskWorkSchema>;

export const NO_WORK: TaskWork = v.parse(TaskWorkSchema, { version: 2 });

/**
 * Of each kind in each language, so that many runs do not push out what was replaced or what solved the task.
 */
const MOST_VERSIONS = 8;
/** All the tasks of a site share some 5 MB of storage. */
const MOST_CHARACTERS = 100_000;

export const isSameCode = (first: Source, second?: Source): boolean =>
  first.code === second?.code && first.language === second.language;

const byMerit = (first: Program, second: Program): number =>
  (first.points ?? 0) - (second.points ?? 0) ||
  Number(first.fast ?? false) - Number(second.fast ?? false) ||
  (first.points ? 0 : first.own - second.own) ||
  first.time - second.time;

/** The most points, and the later among equals. Code that has not been run counts as having none. */
export function bestOf({ drafts, versions, language }: TaskWork): Program | undefined {
  const isWritten = ({ own, points }: Program): unknown => own || points;
  // Drafts of an earlier release have no times of their own.
  const chosenLast = [...drafts].sort(
    (first, second) => Number(first.language === language) - Number(second.language === language),
  );
  const best = (programs: Program[]): Program | undefined => programs.filter(isWritten).sort(byMerit).at(-1);
  return best([...versions.filter(({ run }) => run), ...chosenLast]) ?? best(versions);
}

export interface Standing {
  outcome?: 'solved' | 'shown';
  points: number;
  attempts: number;
  hints: number;
  /** What would be handed in. None if a better one is on another computer. */
  program?: Program;
}

/** If the task is `strict`, nothing counts that was done after giving up. */
export function standingOf(work: TaskWork, strict = false): Standing {
  const { gaveUp, pointsElsewhere = 0, attempts, hints } = work;
  const isClosed = strict && gaveUp !== undefined;
  const best = isClosed ? gaveUp.program : bestOf(work);
  const points = Math.max(best?.points ?? 0, pointsElsewhere);
  const outcome = points === TASK_POINTS && !isClosed ? 'solved' : gaveUp && 'shown';
  return { outcome, points, attempts, hints, program: (best?.points ?? 0) < points ? undefined : best };
}

function trimmed(work: TaskWork): TaskWork {
  const best = bestOf(work);
  const kindOf = ({ language, run, points }: Program): string =>
    `${language} ${run} ${points === TASK_POINTS}`;
  const isRecent = (version: Program, index: number): boolean =>
    work.versions.slice(index).filter((later) => kindOf(later) === kindOf(version)).length <= MOST_VERSIONS;
  const versions = work.versions.filter((version, index) => version === best || isRecent(version, index));
  while (versions.length > 3 && versions.reduce((sum, { code }) => sum + code.length, 0) > MOST_CHARACTERS)
    versions.splice(Number(versions[0] === best), 1);
  return { ...work, versions };
}

/** Code that is kept twice is one version, with the later word on its points. */
export function withVersions(work: TaskWork, ...added: Program[]): TaskWork {
  const versions: Program[] = [];
  for (const version of [...work.versions, ...added].sort((first, second) => first.time - second.time)) {
    const index = versions.findIndex((other) => isSameCode(version, other));
    const [before] = index < 0 ? [] : versions.splice(index, 1);
    const { run = before?.run, points = before?.points, fast = before?.fast } = version;
    // Being replaced does not make a program that was run a later one.
    const kept = before?.run && !version.run ? before : { ...before, ...version, run, points, fast };
    if (version.code.trim()) versions.push(kept);
  }
  return trimmed({ ...work, versions: versions.sort((first, second) => first.time - second.time) });
}

/** Of two copies, such as a file's and this browser's. Neither loses a program. */
export function mergedTaskWork(first: TaskWork, second: TaskWork): TaskWork {
  const [older, newer] = first.time > second.time ? [second, first] : [first, second];
  const all = [...newer.drafts, ...older.drafts].sort((one, other) => other.time - one.time);
  const drafts = LANGUAGE_IDS.flatMap((id) => all.find(({ language }) => language === id) ?? []);
  const replaced = all.filter((draft) => draft.own && !drafts.some((kept) => isSameCode(draft, kept)));
  const gaveUp = [older.gaveUp, newer.gaveUp].find((each) => each?.program) ?? older.gaveUp ?? newer.gaveUp;
  const both: TaskWork = {
    ...newer,
    language: newer.language ?? older.language,
    drafts,
    versions: older.versions,
    attempts: Math.max(older.attempts, newer.attempts),
    hints: Math.max(older.hints, newer.hints),
    gaveUp,
    inputs: [...new Set([...newer.inputs, ...older.inputs])],
    pasted: newer.pasted ?? older.pasted,
    failed: [...new Map([...newer.failed, ...older.failed].map((each) => [each.input, each])).values()],
  };
  const merged = withVersions(both, ...newer.versions, ...replaced);
  const isHere = (bestOf(merged)?.points ?? 0) >= (merged.pointsElsewhere ?? 0);
  return isHere ? { ...merged, pointsElsewhere: undefined } : merged;
}
