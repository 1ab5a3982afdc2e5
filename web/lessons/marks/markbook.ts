// The state of Marks, with no DOM: the book, the homework that is open, its table, and the judging of it.
import type { ProgramMark } from '../../judge/grading/marking.js';
import { recall, remember, watchStorage } from '../../ui/storage.js';
import { teachersCopyOf } from '../tasks/copies.js';
import { isOwnTaskKey, type OwnTask, ownTasks, versionOf } from '../tasks/own-task.js';
import { takeOwnTask } from '../tasks/task-zip.js';
import {
  type Batch,
  type Book,
  type ClassList,
  type Decision,
  type Homework,
  inFiles,
  inHomework,
  type Received,
} from './book.js';
import { BookStore, storedSeed } from './book-store.js';
import { columnsOf } from './columns.js';
import { isDue, mayBeMisnamed, type ProgramOnTask } from './entries.js';
import { Intake, newHomeworkOfFiles, withHomework } from './intake.js';
import { type HandedIn, Marker } from './marker.js';
import { type Row, rowsOf, type Sorting, sortingOf } from './rows.js';
import { classesOf, type Student } from './students.js';

export interface Table {
  homework: Homework;
  sorting: Sorting;
  rows: Row[];
}

/** So that a reload shows the same table. */
const OPEN = 'triptych.marks.open';

const programsIn = ({ students }: Pick<Sorting, 'students'>): ProgramOnTask[] =>
  students.flatMap(({ entries }) => entries.flatMap(({ programs }) => programs));

export class Markbook {
  readonly store: BookStore;
  readonly marker: Marker;
  /** The id of the homework that is shown. */
  open?: string;
  /** Of tasks that are on this computer, from the last file that had any. */
  otherVersions: OwnTask[] = [];
  /** For the order of the names. */
  language = 'en';

  /** The sorting is slow for a large class, and a new mark or comment does not change it. */
  private sorted?: { causes: unknown[]; sorting: Sorting };
  /** By a program's key, the homework that it is judged for. */
  private readonly judgedFor = new Map<string, string>();

  constructor(private readonly changed: () => void) {
    this.store = new BookStore(changed);
    void this.store.ready.then(() => this.open ?? this.show(recall(OPEN, 'sessionStorage')));
    watchStorage((key) => isOwnTaskKey(key) && changed());
    this.marker = new Marker(changed, (key, mark) => this.keepMark(key, mark));
  }

  get book(): Book {
    return this.store.book;
  }

  get homework(): Homework | undefined {
    return this.book.homeworks.find(({ id }) => id === this.open);
  }

  get table(): Table | undefined {
    const { homework, sorted, marker } = this;
    return (
      homework &&
      sorted && {
        homework,
        sorting: sorted.sorting,
        rows: rowsOf(sorted.sorting, homework, (each) => marker.stateOf(each)),
      }
    );
  }

  /** Sorts the files again if they have changed, and judges what is new. */
  refresh(): void {
    const { book, homework, language } = this;
    if (!homework) {
      this.forgetTable();
      return;
    }
    const { id, batches, set, worksheet, classes, renamed, leftOut, seed } = homework;
    // A corrected model gives new keys, so the class is judged again.
    const tasks = ownTasks()
      .map((task) => task.id + versionOf(task))
      .join();
    const causes = [
      id,
      batches,
      set,
      worksheet,
      classes,
      renamed,
      leftOut,
      seed,
      book.classes,
      language,
      tasks,
    ];
    if (causes.every((cause, index) => cause === this.sorted?.causes[index])) return;
    this.sorted = { causes, sorting: sortingOf(book, homework, language) };
    this.judge();
  }

  async take(add: (intake: Intake) => void): Promise<void> {
    await this.store.ready;
    const intake = new Intake(this.store, storedSeed(), this.homework?.id);
    add(intake);
    if (intake.otherVersions.length) this.otherVersions = intake.otherVersions;
    this.show(intake.open);
  }

  show(id?: string): void {
    this.open = id;
    remember(OPEN, id ?? '', 'sessionStorage');
    this.refresh();
    this.changed();
  }

  change(change: (homework: Homework) => Partial<Homework>): void {
    if (this.open) this.store.change(inHomework(this.open, change));
    this.refresh();
  }

  changeFiles(ids: string[], changes: Partial<Received>): void {
    this.change(inFiles(ids, changes));
  }

  /** Another student's name merges the two. */
  rename({ keys }: Student, name: string): void {
    this.change(({ renamed }) => ({
      renamed: { ...renamed, ...Object.fromEntries(keys.map((key) => [key, name])) },
    }));
  }

  leaveOut({ keys }: Pick<Student, 'keys'>, isOut: boolean): void {
    this.change(({ leftOut }) => ({
      leftOut: [...leftOut.filter((key) => !keys.includes(key)), ...(isOut ? keys : [])],
    }));
  }

  decide({ keys: [key = ''] }: Row, exercise: string, changes: Partial<Decision>): void {
    // The caller's row may be from before the last key that was typed.
    const { cells = [] } = this.table?.rows.find(({ keys }) => keys.includes(key)) ?? {};
    const { decision: before, work } = cells.find(({ column }) => column.id === exercise) ?? {};
    const time = Math.max(Date.now(), (before?.time ?? 0) + 1);
    const decision = { ...before, ...changes, time, about: work };
    this.change(({ decisions }) => ({
      decisions: { ...decisions, [key]: { ...decisions[key], [exercise]: decision } },
    }));
  }

  /** The text of the file that opens on any computer. It has the teacher's tasks that the marks need. */
  takeAsFile(): string {
    const columns = this.book.homeworks.flatMap(columnsOf);
    const tasks = new Set(columns.flatMap(({ task }) => (task && teachersCopyOf(task)) || []));
    return JSON.stringify({ ...this.store.takeForFile(), tasks: [...tasks] });
  }

  useVersion(task: OwnTask): void {
    this.otherVersions = this.otherVersions.filter((other) => other !== task);
    takeOwnTask(task);
    this.refresh();
  }

  /** What the teacher has decided stays. */
  judgeAgain(): void {
    this.forgetTable();
    this.change(() => ({ marks: {} }));
    this.marker.resume();
  }

  removeBatch(batch: Batch): void {
    this.change(({ batches }) => ({ batches: batches.filter(({ id }) => id !== batch.id) }));
    const { homework } = this;
    if (homework && !homework.batches.length && !homework.set && !homework.worksheet)
      this.deleteHomework(homework.id);
  }

  /** An empty id makes a new table. */
  moveBatch(batch: Batch, to: string): void {
    const target =
      this.book.homeworks.find(({ id }) => id === to) ?? newHomeworkOfFiles(batch.label, storedSeed());
    this.removeBatch(batch);
    this.store.change(withHomework({ ...target, batches: [batch] }));
    this.show(target.id);
  }

  deleteHomework(id: string): void {
    this.store.change((book) => ({ ...book, homeworks: book.homeworks.filter((each) => each.id !== id) }));
    this.refresh();
  }

  /** Its list, and all that its students have handed in. The work of anybody who is not on it stays. */
  deleteClass(list: ClassList): void {
    const { book, language } = this;
    for (const homework of book.homeworks) {
      if (!classesOf(book, homework).includes(list)) continue;
      const { students } = sortingOf(book, { ...homework, leftOut: [] }, language);
      const gone = students.filter(
        ({ person }) => person && list.people.some(({ name }) => name === person.name),
      );
      if (!gone.length) continue;
      const others = programsIn({ students: students.filter((each) => !gone.includes(each)) });
      if (gone.length === students.length) this.deleteHomework(homework.id);
      else this.store.change(inHomework(homework.id, (each) => without(each, gone, others)));
    }
    this.store.change((each) => ({ ...each, classes: each.classes.filter(({ id }) => id !== list.id) }));
    this.refresh();
  }

  private judge(): void {
    const { homework, sorted } = this;
    if (!homework || !sorted) return;
    const programs = programsIn(sorted.sorting).filter((each) =>
      isDue(each, homework.marks[each.after ?? '']),
    );
    for (const { key } of programs) this.judgedFor.set(key, homework.id);
    this.marker.mark(programs, homework.marks);
  }

  private forgetTable(): void {
    this.sorted = undefined;
    this.marker.mark([], {});
  }

  private keepMark(key: string, mark: ProgramMark): void {
    this.store.change(
      inHomework(this.judgedFor.get(key) ?? '', ({ marks }) => ({ marks: { ...marks, [key]: mark } })),
    );
    if (mayBeMisnamed(mark)) this.judge();
  }
}

/** A mark quotes its program's output, so only those of the `remaining` programs stay. */
function without(homework: Homework, students: Student[], remaining: HandedIn[]): Partial<Homework> {
  const ids = new Set(students.flatMap(({ files }) => files.map(({ file }) => file.id)));
  const others = <Value>(byKey: Record<string, Value>): Record<string, Value> =>
    Object.fromEntries(
      Object.entries(byKey).filter(([key]) => students.every(({ keys }) => !keys.includes(key))),
    );
  return {
    batches: homework.batches.map((batch) => ({
      ...batch,
      files: batch.files.filter(({ id }) => !ids.has(id)),
    })),
    decisions: others(homework.decisions),
    renamed: others(homework.renamed),
    marks: Object.fromEntries(
      Object.entries(homework.marks).filter(([key]) => remaining.some((each) => each.key === key)),
    ),
    worksheet: undefined,
  };
}
