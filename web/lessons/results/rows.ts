// One row for each student and set, with its programs' marks.

import {
  groupCountOf,
  type HandedIn,
  isSolvedBy,
  type ProgramMark,
  pointsOf,
} from '../../judge/grading/marking.js';
import type { Assigned } from '../../judge/tasks/course.js';
import { isTask, writeItem } from '../sets/set.js';
import type { Mark, Summary } from '../sets/summary.js';

export interface Cell extends Mark {
  /** Only for a task, once its program has been judged here. */
  judged?: ProgramMark;
  /** Undefined while a program is waiting for its marks. */
  points?: number;
}

export interface Row extends Summary {
  marks: Cell[];
  points?: number;
  /** More tests are to run, so the points may still rise. */
  pending?: boolean;
  /** The first of its files, if it came with no summary. */
  file?: string;
  /** The names of files that are not programs. */
  strays?: string[];
}

export const taskOf = ({ item }: Mark): Assigned | undefined => (item && isTask(item) ? item : undefined);

export function handedIn(mark: Mark): HandedIn | undefined {
  const assigned = taskOf(mark);
  return assigned && mark.program && { ...assigned, ...mark.program };
}

export const mostPointsOf = (marks: Mark[]): number =>
  marks.map(taskOf).reduce((sum, assigned) => sum + (assigned ? groupCountOf(assigned) : 1), 0);

/** A task's outcome is what the teacher's own judge finds, whatever the summary says. */
function withMark(mark: Mark, markOf: (program: HandedIn) => ProgramMark | undefined): Cell {
  if (!taskOf(mark)) return { ...mark, points: Number(mark.outcome === 'solved') };
  const program = handedIn(mark);
  const judged = program && markOf(program);
  const unsolved = mark.outcome === 'shown' ? 'shown' : undefined;
  const outcome = judged && isSolvedBy(program, judged) ? 'solved' : unsolved;
  return { ...mark, outcome, judged, points: program ? judged && pointsOf(judged) : 0 };
}

export function withMarks(row: Row, markOf: (program: HandedIn) => ProgramMark | undefined): Row {
  const marks = row.marks.map((mark) => withMark(mark, markOf));
  const waits = marks.some(({ points }) => points === undefined);
  return {
    ...row,
    marks,
    pending: marks.some(({ judged }) => judged?.groups.some(({ passed }) => passed === undefined)),
    points: waits ? undefined : marks.reduce((sum, { points = 0 }) => sum + points, 0),
  };
}

/** Rows share a table only if they have the same tasks, so a summary cannot pass off an easier one. */
export function tablesOf(rows: Row[]): Row[][] {
  const tables = new Map<string, Row[]>();
  for (const row of rows) {
    const tasks = row.marks.map(taskOf).map((assigned) => assigned && writeItem(assigned));
    const key = `${row.set} ${tasks.join().replace(/,*$/, '')}`;
    tables.set(key, [...(tables.get(key) ?? []), row]);
  }
  return [...tables.values()];
}
