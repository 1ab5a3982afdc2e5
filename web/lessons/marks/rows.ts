// A homework's table: a row for each student, with a mark for each exercise or the reason why that is open.
import { totalOf } from '../sets/points.js';
import type { Person } from '../students/class-list.js';
import { isCloseName, spellingOf } from '../students/names.js';
import type { Book, Decision, Homework } from './book.js';
import { type Cell, cellsOf } from './cells.js';
import { type Column, columnsOf } from './columns.js';
import { type Entry, entriesOf } from './entries.js';
import type { HandedIn, JobState } from './marker.js';
import { keyOfPerson, type Roster } from './people.js';
import { type Filed, rosterOf, type Student, studentsOf } from './students.js';

/** All that depends only on the files and the teacher's choices about them. */
export interface Sorting {
  columns: Column[];
  roster: Roster;
  students: (Student & { entries: Entry[]; otherNames: string[] })[];
  leftOut: Pick<Student, 'keys' | 'name' | 'files'>[];
  /** On the class list, with nothing handed in. */
  absent: (Person & Pick<Student, 'keys'>)[];
  nobodys: Filed[];
}

export interface Row extends Omit<Sorting['students'][number], 'entries'> {
  cells: Cell[];
  points?: number;
  isFinal: boolean;
}

/** The names inside their links that are not theirs. */
function otherNamesOf({ name, files }: Student): string[] {
  const inside = files.flatMap(({ handIn }) => handIn?.name ?? []);
  return [...new Set(inside)].filter(
    (other) => spellingOf(other) !== spellingOf(name) && !isCloseName(other, name),
  );
}

export function sortingOf(book: Book, homework: Homework, language: string): Sorting {
  const [columns, roster] = [columnsOf(homework), rosterOf(book, homework)];
  const { students, nobodys } = studentsOf(homework, roster);
  const { compare } = new Intl.Collator(language, { numeric: true });
  students.sort((first, second) => compare(first.name, second.name));
  const isOut = ({ keys }: Pick<Student, 'keys'>): boolean =>
    keys.some((key) => homework.leftOut.includes(key));
  const present = new Set(students.flatMap(({ person, doubts }) => person ?? doubts));
  const absent = roster.people
    .filter((person) => !present.has(person))
    .map((person) => ({ ...person, keys: [keyOfPerson(person)], files: [] }));
  return {
    columns,
    roster,
    students: students
      .filter((each) => !isOut(each))
      .map((student) => ({
        ...student,
        entries: entriesOf(student, columns, homework.seed),
        otherNames: student.login ? [] : otherNamesOf(student),
      })),
    leftOut: [...students, ...absent].filter(isOut),
    absent: absent.filter((each) => !isOut(each)).sort((first, second) => compare(first.name, second.name)),
    nobodys,
  };
}

export function rowsOf(
  { students }: Sorting,
  { decisions }: Homework,
  stateOf: (program: Pick<HandedIn, 'key'>) => JobState,
): Row[] {
  return students.map(({ entries, ...student }) => {
    const decisionOn = ({ column }: Entry): Decision | undefined =>
      student.keys
        .flatMap((key) => decisions[key]?.[column.id] ?? [])
        .sort((first, second) => first.time - second.time)
        .at(-1);
    const cells = cellsOf(entries, stateOf, decisionOn);
    const known = cells.flatMap(({ points }) => points ?? []);
    const points = cells.length && known.length === cells.length ? totalOf(known) : undefined;
    return { ...student, cells, points, isFinal: points !== undefined && cells.every(({ open }) => !open) };
  });
}
