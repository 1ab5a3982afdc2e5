// What one student has handed in for each exercise, and so which of their programs are judged on which task.
import type { ProgramMark } from '../../judge/grading/marking.js';
import { idOfTask } from '../../judge/tasks/course.js';
import type { Mark } from '../sets/hand-in.js';
import { taskForMarking } from '../tasks/copies.js';
import { type Column, hasOtherExercises, type Placing, placingOf } from './columns.js';
import { type HandedIn, handedIn } from './marker.js';
import { stemOf, teamsVersionIn } from './senders.js';
import type { Filed, Student } from './students.js';

/** A program on one task. */
export interface ProgramOnTask extends HandedIn {
  /** The id of its file. */
  file: string;
  /** Its file does not name this task. So it counts here only if it does no better on another. */
  isGuess?: boolean;
  /** The key of this program on the task that its file names. It is judged here only if it fails there. */
  after?: string;
  /** The student has handed in a later version. */
  isReplaced?: boolean;
}

export interface Entry {
  column: Column;
  /** What their hand-in link says of it. For a task, only the effort is believed. */
  told?: Mark;
  /** It is a teacher's own task, and their copy is not on this computer. */
  lacksTask: boolean;
  programs: ProgramOnTask[];
  /** The student has a file that could not be read or placed. */
  hasProblem: boolean;
  /** Their latest file for this very task could not be read. */
  isUnread: boolean;
}

/** An endless program is not waited for on every task. */
export const mayBeMisnamed = (mark?: ProgramMark): boolean =>
  mark?.points === 0 &&
  mark.verdict !== 'compile-error' &&
  mark.tests.every(([, verdict]) => verdict !== 'time-limit' && verdict !== 'cut-short');

export const isDue = ({ after }: ProgramOnTask, named?: ProgramMark): boolean =>
  !after || mayBeMisnamed(named);

type Placed = Filed & Placing;

const reachOf = ({ outcome, attempts = 0 }: Mark): number =>
  (outcome ? { shown: 1e6, solved: 2e6 }[outcome] : 0) + attempts;

const stageOf = ({ round, file }: Filed): number => round * 1000 + teamsVersionIn(file.path);

const isReplaced = (one: Placed, all: Placed[]): boolean => {
  const nameOf = ({ column, file }: Placed): string => column?.id ?? stemOf(file.path);
  return all.some((other) => nameOf(other) === nameOf(one) && stageOf(other) > stageOf(one));
};

function attemptsOn({ task }: Column, placed: Placed[], seed: number): ProgramOnTask[] {
  return placed.flatMap((each) => {
    const { file, column, isUnnamed } = each;
    const program = task && file.program && handedIn(task, file.program, seed);
    if (!program) return [];
    const attempt = { ...program, file: file.id, isReplaced: isReplaced(each, placed) };
    if (column?.id === idOfTask(task)) return attempt;
    if (isUnnamed) return { ...attempt, isGuess: true };
    // The teacher's choice of a task is never doubted.
    if (!column?.task || column.task.puzzle !== task.puzzle || file.task || attempt.isReplaced) return [];
    const after = handedIn(column.task, program.source, seed)?.key;
    return after ? { ...attempt, isGuess: true, after } : [];
  });
}

export function entriesOf({ files }: Student, columns: Column[], seed: number): Entry[] {
  const placed = files
    .filter(({ handIn }) => !handIn)
    .map((filed) => ({ ...filed, ...placingOf(filed, columns) }));
  const hasProblem = placed.some(({ file, column, isUnnamed }) => file.unread || !(column || isUnnamed));
  const handIns = files.flatMap(({ file, handIn }) => (handIn ? { ...handIn, file: file.id } : []));
  handIns.sort((first, second) => (first.time ?? 0) - (second.time ?? 0));
  return columns.map((column) => {
    const { id, task } = column;
    const marks = handIns.flatMap(({ marks: all, file }) =>
      all.filter((mark) => mark.id === id).map((mark) => ({ ...mark, file })),
    );
    const inLinks = marks.flatMap(({ program, file }) => {
      const judged = task && program && handedIn(task, program, seed);
      return judged ? { ...judged, file } : [];
    });
    const told = marks.sort((first, second) => reachOf(first) - reachOf(second)).at(-1);
    return {
      column,
      told,
      lacksTask: task !== undefined && !taskForMarking(task),
      programs: [...inLinks, ...attemptsOn(column, placed, seed)],
      hasProblem: hasProblem || (!told && files.some((filed) => hasOtherExercises(filed, columns))),
      isUnread: placed.some(
        (each) => each.column === column && each.file.unread && !isReplaced(each, placed),
      ),
    };
  });
}
