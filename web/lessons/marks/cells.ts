// One student's marks: for each exercise its points, or the reason why they are open.
import type { ProgramMark } from '../../judge/grading/marking.js';
import type { Source } from '../../judge/languages.js';
import { hashOf } from '../../ui/hash.js';
import { scaled } from '../sets/points.js';
import type { Decision } from './book.js';
import { type Entry, isDue, type ProgramOnTask } from './entries.js';
import type { HandedIn, JobState } from './marker.js';

export type Open = 'noTask' | 'judging' | 'failed' | 'unread' | 'changed';

export interface Cell extends Pick<Entry, 'column' | 'told'> {
  /** The one that counts, with the id of its file and its mark. */
  program?: Source;
  file?: string;
  mark?: ProgramMark;
  /** A hash of the work that counts. */
  work: number;
  /** The judge's points, or a board's. */
  earned?: number;
  /** Those of a version that was replaced, if they were more. */
  earlier?: number;
  decision?: Decision;
  /** The teacher's, or else the judge's. Undefined while they are not known. */
  points?: number;
  /** Why they are not final. */
  open?: Open;
}

type Judged = ProgramOnTask & JobState;

/** How well a program suits a task. A classic mistake of that task speaks for it too. */
const fitOf = ({ mark, isGuess }: Judged): number =>
  (mark?.points ?? 0) + (mark?.mistake || mark?.isMisplaced ? 0.5 : 0) + (isGuess ? 0 : 0.1);

function belongs(attempt: Judged, all: Judged[]): boolean {
  if (attempt.after) return attempt.mark?.solved === true;
  return (
    !attempt.isGuess || all.every((other) => other.file !== attempt.file || fitOf(other) <= fitOf(attempt))
  );
}

function cellOf(entry: Entry, own: Judged[], all: Judged[], isSeen: boolean, decision?: Decision): Cell {
  const { column, told, lacksTask, hasProblem, isUnread } = entry;
  const ranked = own
    .filter((each) => belongs(each, all))
    .sort((first, second) => fitOf(first) - fitOf(second));
  const best = ranked.findLast(({ isReplaced }) => !isReplaced);
  const current = own.filter(({ isReplaced }) => !isReplaced);
  // Where a guess belongs is known only once it has been judged everywhere.
  const awaited = all.filter((each) =>
    current.some((one) => one === each || (one.isGuess && one.file === each.file)),
  );
  const pointsOf = (attempt?: Judged): number => scaled(attempt?.mark?.points ?? 0, column.worth);
  const judged = column.task ? pointsOf(best) : told?.outcome === 'solved' ? column.worth : 0;
  const work = hashOf(`${best?.source.code} ${column.task ? '' : told?.outcome}`);
  const isMissing = column.task ? !best : !told;
  const reasons: Record<Open, unknown> = {
    noTask: lacksTask,
    failed: awaited.some(({ failed }) => failed),
    judging: awaited.some(({ mark }) => !mark || mark.next),
    changed: (decision?.points !== undefined || decision?.comment) && decision.about !== work,
    unread: (isUnread || (isMissing && hasProblem && !isSeen)) && judged < column.worth,
  };
  const reason = (Object.keys(reasons) as Open[]).find((each) => reasons[each]);
  const isKnown = awaited.every(({ mark }) => mark?.points !== undefined) && !reasons.unread && !lacksTask;
  const earned = isKnown ? judged : undefined;
  const most = pointsOf(ranked.at(-1));
  return {
    ...{ column, told, work, earned, decision },
    ...{ program: best?.source, file: best?.file, mark: best?.mark },
    earlier: isKnown && most > judged ? most : undefined,
    points: decision?.points ?? earned,
    open: decision?.points === undefined || reasons.changed ? reason : undefined,
  };
}

export function cellsOf(
  entries: Entry[],
  stateOf: (program: Pick<HandedIn, 'key'>) => JobState,
  decisionOn: (entry: Entry) => Decision | undefined,
): Cell[] {
  const judged = entries.map(({ programs }) =>
    programs
      .filter((each) => isDue(each, stateOf({ key: each.after ?? '' }).mark))
      .map((each) => ({ ...each, ...stateOf(each) })),
  );
  // A teacher who has given points where nothing was read has looked at the student's files.
  const isSeen = entries.some(
    (entry, index) => decisionOn(entry)?.points !== undefined && !entry.told && !judged[index]?.length,
  );
  return entries.map((entry, index) =>
    cellOf(entry, judged[index] ?? [], judged.flat(), isSeen, decisionOn(entry)),
  );
}
