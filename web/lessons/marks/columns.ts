// A homework's exercises as the table's columns, and the one that each program file is for.
import type { Assigned } from '../../judge/tasks/course.js';
import { idOfTask } from '../../judge/tasks/course.js';
import type { Mark } from '../sets/hand-in.js';
import { worthOf } from '../sets/points.js';
import { exercisesOf, isTask, readSet } from '../sets/set.js';
import type { Homework, Received } from './book.js';
import { positionInCourse, taskNamedIn, taskWithId } from './senders.js';
import { type Filed, filesOf } from './students.js';

export interface Column {
  /** The exercise's. */
  id: string;
  /** None for a board. */
  task?: Assigned;
  worth: number;
  /** Only the teacher's choice for some files says that the homework has it. */
  isChosen?: boolean;
}

const columnOf = (id: string, task?: Assigned, worth = worthOf(task)): Column => ({ id, task, worth });

/** One student's stray file or forged link adds no column. */
function common(lists: Column[][]): Column[] {
  const counts = new Map<string, number>();
  for (const { id } of lists.flat()) counts.set(id, (counts.get(id) ?? 0) + 1);
  const most = Math.max(...counts.values());
  const all = lists.flat();
  // Nor does it change what an exercise is worth.
  const votesFor = (one: Column): number =>
    all.filter(({ id, worth }) => id === one.id && worth === one.worth).length;
  const columns = new Map<string, Column>();
  for (const column of all) {
    const other = columns.get(column.id);
    if (!other || (other.worth !== column.worth && votesFor(column) > votesFor(other)))
      columns.set(column.id, column);
  }
  return [...columns.values()].filter(({ id }) => (counts.get(id) ?? 0) > Math.min(1, most / 2));
}

/** The tasks that these files' own names say. */
export const tasksNamedBy = (files: Received[]): Column[] =>
  common(
    files
      .map(({ path, program }) => (program && taskNamedIn(path)) ?? [])
      .map((named) => [named].flat().map((task) => columnOf(idOfTask(task), task))),
  );

export function columnsOf(homework: Pick<Homework, 'set' | 'batches'>): Column[] {
  const set = readSet(homework.set ?? '');
  const files = filesOf(homework).filter(({ file }) => !file.leftOut);
  // The latest first, since it has the order that the homework has now.
  const handIns = files
    .flatMap(({ handIn }) => handIn ?? [])
    .sort((first, second) => (second.time ?? 0) - (first.time ?? 0));
  const lists = typeof set === 'object' ? [exercisesOf(set)] : handIns.map(({ marks }) => marks);
  const listed = common(
    lists.map((list) =>
      list.map(({ id, item, worth }: Mark) =>
        columnOf(id, item && isTask(item) ? item : undefined, worth ?? item?.worth),
      ),
    ),
  );
  const chosen = files
    .flatMap(({ file }) => taskWithId(file.task) ?? [])
    .map((task) => ({ ...columnOf(idOfTask(task), task), isChosen: true }));
  const all = [
    ...(lists.length ? listed : tasksNamedBy(files.map(({ file }) => file)).sort(inCourseOrder)),
    ...chosen,
  ];
  return all.filter((column, index) => all.findIndex(({ id }) => id === column.id) === index);
}

const inCourseOrder = (first: Column, second: Column): number =>
  positionInCourse(first.id) - positionInCourse(second.id);

export interface Placing {
  /** None if it is for none of the columns. */
  column?: Column;
  /** It is a program that names no task, so it is judged on all of them. */
  isUnnamed?: boolean;
  /** The task that it names, which the homework does not have. */
  other?: Assigned;
}

/** A hand-in of another version of the homework, or a forged one. */
export const hasOtherExercises = ({ handIn }: Filed, columns: Column[]): boolean =>
  handIn?.marks.some(({ id }) => !columns.some((column) => column.id === id)) ?? false;

export function placingOf({ file }: Filed, columns: Column[]): Placing {
  const tasks = columns.flatMap(({ task }) => task ?? []);
  const named =
    tasks.find((task) => idOfTask(task) === file.task) ??
    taskWithId(file.task) ??
    taskNamedIn(file.path, tasks);
  const columnFor = (task?: Assigned): Column | undefined =>
    task && columns.find(({ id }) => id === idOfTask(task));
  if (named) return columnFor(named) ? { column: columnFor(named) } : { other: named };
  // Without the homework's list of tasks, its own may be missing.
  return { isUnnamed: file.program && tasks.length > 0 && !columns.some(({ isChosen }) => isChosen) };
}
