// A homework's table: a row for each student, with a mark for each exercise or the reason why that is open.
import type { ProgramMark } from '../../judge/grading/marking.js';
import { TASK_POINTS } from '../../judge/grading/score.js';
import type { Source } from '../../judge/languages.js';
import type { Mark } from '../sets/summary.js';
import type { Person } from '../students/class-list.js';
import { isCloseName, spellingOf } from '../students/names.js';
import type { Book, Decision, Homework } from './book.js';
import { type Column, columnsOf, hasOtherExercises, type Placing, placingOf } from './columns.js';
import { type HandedIn, handedIn, type JobState } from './marker.js';
import { keyOfPerson, type Roster } from './people.js';
import { versionOf } from './senders.js';
import { type Filed, rosterOf, type Student, studentsOf } from './students.js';

/** What one student has handed in for one exercise. */
interface Entry {
  column: Column;
  /** What their hand-in link says of it. For a task, only the effort is believed. */
  told?: Mark;
  /** The best of these counts. */
  programs: (HandedIn & { guess?: Placing['guess']; file: string })[];
  /** A file that could not be read or placed may hold it. */
  mayBeUnread: boolean;
}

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

export type Open = 'judging' | 'failed' | 'unread' | 'guessed';

export interface Cell extends Omit<Entry, 'programs' | 'mayBeUnread'> {
  program?: Source;
  /** The ids of the files whose programs were judged for it. */
  files: string[];
  mark?: ProgramMark;
  /** The judge's points, or a board's. */
  earned?: number;
  decision?: Decision;
  /** The teacher's, or else those. Undefined while they are not known. */
  points?: number;
  /** Why they are not final. */
  open?: Open;
}

export interface Row extends Omit<Sorting['students'][number], 'entries'> {
  cells: Cell[];
  points?: number;
  isFinal: boolean;
}

const reachOf = ({ outcome, attempts = 0 }: Mark): number =>
  (outcome ? { shown: 1e6, solved: 2e6 }[outcome] : 0) + attempts;

function entriesOf({ files }: Student, columns: Column[], seed: number): Entry[] {
  const placed = files
    .filter(({ summary }) => !summary)
    .map((filed) => ({ ...filed, ...placingOf(filed, columns) }));
  const stageOf = ({ round, file }: Filed): number => round * 1000 + versionOf(file.path);
  const hasProblem = placed.some(({ file, column }) => file.unread || !column);
  const summaries = files.flatMap(({ file, summary }) => (summary ? { ...summary, file: file.id } : []));
  summaries.sort((first, second) => (first.time ?? 0) - (second.time ?? 0));
  return columns.map((column) => {
    const marks = summaries.flatMap(({ marks: all, file }) =>
      all.filter(({ id }) => id === column.id).map((mark) => ({ ...mark, file })),
    );
    const own = placed.filter((each) => each.column?.id === column.id.replace(/-\d+$/, ''));
    const last = own.filter((each) => stageOf(each) === Math.max(...own.map(stageOf)));
    // A file that names the task makes a stray of one that does not.
    const named = own.some(({ guess }) => !guess) ? own.filter(({ guess }) => !guess) : last;
    const latest = named.filter((each) => stageOf(each) === Math.max(...named.map(stageOf)));
    const sources = [
      ...marks,
      ...latest.map(({ file, guess }) => ({ program: file.program, file: file.id, guess })),
    ];
    const { task } = column;
    const programs = sources.flatMap(({ program, file, ...rest }) =>
      task && program
        ? { ...handedIn(task, program, seed), file, guess: 'guess' in rest ? rest.guess : undefined }
        : [],
    );
    const told = marks.sort((first, second) => reachOf(first) - reachOf(second)).at(-1);
    const isMissing = task ? !programs.length : !told;
    const isReplaced = !told && isMissing && files.some((filed) => hasOtherExercises(filed, columns));
    return {
      column,
      told,
      programs,
      mayBeUnread: (isMissing && hasProblem) || isReplaced || latest.some(({ file }) => file.unread),
    };
  });
}

/** The names inside their links that are not theirs. */
function otherNamesOf({ name, files }: Student): string[] {
  const inside = files.flatMap(({ summary }) => summary?.name ?? []);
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
  const present = new Set(students.map(({ person }) => person));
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

function cellOf(
  { programs, mayBeUnread, ...entry }: Entry,
  stateOf: (program: HandedIn) => JobState,
  decision?: Decision,
): Cell {
  const states = programs.map((program) => ({ ...program, ...stateOf(program) }));
  const best = states.sort((first, second) => (first.mark?.points ?? 0) - (second.mark?.points ?? 0)).at(-1);
  const { column, told } = entry;
  const judged = states.every(({ mark }) => mark?.points !== undefined)
    ? (best?.mark?.points ?? 0)
    : undefined;
  const reasons: Record<Open, unknown> = {
    failed: states.some(({ failed }) => failed),
    judging: states.some(({ mark }) => !mark || mark.next),
    unread: mayBeUnread && judged !== TASK_POINTS,
    guessed: best?.guess === 'number' && judged === 0,
  };
  const open = (Object.keys(reasons) as Open[]).find((reason) => reasons[reason]);
  const share = column.task ? judged && judged / TASK_POINTS : Number(told?.outcome === 'solved');
  const isKnown = share !== undefined && open !== 'unread' && open !== 'guessed';
  const earned = isKnown ? Math.round(100 * share * column.worth) / 100 : undefined;
  const points = decision?.points ?? earned;
  return {
    ...entry,
    program: best?.source,
    files: programs.map(({ file }) => file),
    mark: best?.mark,
    earned,
    decision,
    points,
    open: decision?.points === undefined ? open : undefined,
  };
}

export const totalOf = (values: number[]): number =>
  Math.round(100 * values.reduce((sum, each) => sum + each, 0)) / 100;

export function rowsOf(
  { students }: Sorting,
  { decisions }: Homework,
  stateOf: (program: HandedIn) => JobState,
): Row[] {
  return students.map(({ entries, ...student }) => {
    const cells = entries.map((entry) => {
      const made = student.keys.flatMap((key) => decisions[key]?.[entry.column.id] ?? []);
      return cellOf(entry, stateOf, made.sort((first, second) => first.time - second.time).at(-1));
    });
    const known = cells.flatMap(({ points }) => points ?? []);
    const points = cells.length && known.length === cells.length ? totalOf(known) : undefined;
    return { ...student, cells, points, isFinal: points !== undefined && cells.every(({ open }) => !open) };
  });
}
