// One row for each student and set, with its programs' marks.

import type { ProgramMark } from '../../judge/grading/marking.js';
import { TASK_POINTS } from '../../judge/grading/score.js';
import type { Assigned } from '../../judge/tasks/course.js';
import { worthOf } from '../sets/points.js';
import { isTask, writeItem } from '../sets/set.js';
import type { Mark, Summary } from '../sets/summary.js';
import type { HandedIn, Marker } from './marker.js';

export interface Cell extends Mark {
  /** Only for a task, once its program has been judged here. */
  judged?: ProgramMark;
  /** The judge itself has failed on the program. */
  failed?: boolean;
  /** Undefined while a program is waiting for its marks. */
  points?: number;
}

export interface Row extends Summary {
  marks: Cell[];
  points?: number;
  /** More tests are to run, so the points may still change. */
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
  marks.reduce((sum, { item }) => sum + worthOf(item), 0);

/** A task's outcome is what the teacher's own judge finds, whatever the summary says. */
function withMark(mark: Mark, marker: Pick<Marker, 'stateOf'>): Cell {
  if (!taskOf(mark)) return { ...mark, points: Number(mark.outcome === 'solved') };
  const program = handedIn(mark);
  const { mark: judged, failed } = program ? marker.stateOf(program) : {};
  const unsolved = mark.outcome === 'shown' ? 'shown' : undefined;
  const outcome = judged?.points === TASK_POINTS ? 'solved' : unsolved;
  return { ...mark, outcome, judged, failed, points: program ? judged?.points : 0 };
}

export function withMarks(row: Row, marker: Pick<Marker, 'stateOf'>): Row {
  const marks = row.marks.map((mark) => withMark(mark, marker));
  const waits = marks.some(({ points }) => points === undefined);
  return {
    ...row,
    marks,
    pending: marks.some(({ judged }) => judged?.next),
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
