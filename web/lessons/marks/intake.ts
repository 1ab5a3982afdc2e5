// Puts what has been read into the book: each batch into its homework, and each class list beside the others.
import { replaced } from '../../ui/replaced.js';
import { randomId } from '../sets/progress.js';
import { idOf, readSet } from '../sets/set.js';
import { spellingOf } from '../students/names.js';
import { keepOwnTask, type OwnTask, ownTaskWithId, versionOf } from '../tasks/own-task.js';
import {
  type Batch,
  type Book,
  type Change,
  type Homework,
  inHomework,
  mergedBook,
  newHomework,
  type Received,
} from './book.js';
import { columnsOf, tasksNamedBy } from './columns.js';
import { keyOfPerson } from './people.js';
import type { Read } from './reading.js';
import { filesOf, handInOf } from './students.js';

const taskIdsOf = (homework: Pick<Homework, 'set' | 'batches'>): string[] =>
  columnsOf(homework).flatMap(({ id, task }) => (task ? id : []));

/** It was made from handed-in files, and not from a set. */
export const isOfFiles = ({ id }: Homework): boolean => id.startsWith('files-');

export const newHomeworkOfFiles = (label: string, seed: number): Homework =>
  newHomework(`files-${randomId()}`, label.replace(/\.zip$/i, '').slice(0, 60), seed);

/**
 * The likeliest homework for programs that do not say. Moodle numbers its students anew in each assignment.
 */
function homeworkFor(files: Received[], { homeworks }: Book, open?: string): Homework | undefined {
  const numbersIn = (all: Received[]): Map<string, string> =>
    new Map(
      all.flatMap(({ sender }) =>
        sender?.number ? [[spellingOf(sender.names[0] ?? ''), sender.number]] : [],
      ),
    );
  const [numbers, named] = [numbersIn(files), tasksNamedBy(files).map(({ id }) => id)];
  const rankOf = (homework: Homework): number => {
    const known = numbersIn(filesOf(homework).map(({ file }) => file));
    const agree = [...numbers].flatMap(([name, number]) =>
      known.has(name) ? known.get(name) === number : [],
    );
    const tasks = taskIdsOf(homework);
    const hasTasks = named.some((id) => tasks.includes(id));
    if ((agree.length && !agree.some(Boolean)) || (named.length && tasks.length && !hasTasks)) return 0;
    return (
      Number(agree.some(Boolean)) * 2 +
      Number(hasTasks && named.every((id) => tasks.includes(id))) +
      2 * Number(homework.id === open)
    );
  };
  return homeworks
    .filter(rankOf)
    .sort((first, second) => rankOf(first) - rankOf(second))
    .at(-1);
}

/** One link in two students' folders is two hand-ins. */
const placeOf = ({ summary, path, sender }: Received): string =>
  summary ? `${summary} ${sender?.inFolder && sender.names[0]}` : path;

/** Without the files that the homework has already, unless a later one has replaced them since. */
function withBatch(batch: Batch): (homework: Homework) => Partial<Homework> {
  return ({ batches }) => {
    const latest = new Map(batches.flatMap(({ files }) => files.map((file) => [placeOf(file), file])));
    const isNew = (file: Received): boolean => {
      const before = latest.get(placeOf(file));
      return !before || before.program?.code !== file.program?.code || before.unread !== file.unread;
    };
    const files = batch.files.filter(isNew);
    // Links come one by one, and would each make a batch.
    const last = batches.at(-1);
    if (last && !last.label && !batch.label)
      return {
        batches: replaced(batches, batches.length - 1, { ...last, files: [...last.files, ...files] }),
      };
    return { batches: files.length ? [...batches, { ...batch, files }] : batches };
  };
}

export const withHomework =
  (homework: Homework): Change =>
  (book) =>
    mergedBook(book, { ...book, homeworks: [homework] });

/** Makes each change at once, so that the next one sees it. */
export class Intake {
  /** Tasks that were given, but not taken. */
  readonly otherVersions: OwnTask[] = [];

  constructor(
    private readonly store: { readonly book: Book; change(change: Change): void },
    private readonly seed: number,
    /** The id of the homework that is shown. It follows what is added. */
    public open?: string,
  ) {}

  add({ books = [], tasks = [], batches = [], lists = [] }: Partial<Read>): void {
    // A student may have sent the file, so only the teacher can let it change a task that is here.
    for (const task of [...tasks, ...books.flatMap((book) => book.tasks ?? [])]) {
      const known = ownTaskWithId(task.id);
      if (!known) keepOwnTask(task);
      else if (versionOf(known) !== versionOf(task)) this.otherVersions.push(task);
    }
    for (const saved of books) {
      this.store.change((book) => mergedBook(book, saved));
      this.open = saved.homeworks.at(-1)?.id ?? this.open;
    }
    for (const { label, files } of batches) this.addFiles(label, files);
    for (const list of lists) this.addList(list);
  }

  addLinks(handIns: string[], sets: string[]): void {
    for (const written of sets) {
      const set = readSet(written);
      if (typeof set === 'string') continue;
      this.openSet(idOf(set), set.title, { set: written, batches: [] });
      this.store.change(inHomework(idOf(set), () => ({ set: written, title: set.title })));
    }
    if (handIns.length)
      this.addFiles(
        '',
        handIns.map((summary) => ({ id: randomId(), path: '', summary })),
      );
  }

  /** Programs that came before the homework was known, and are open, join it. */
  private openSet(id: string, title: string, content: Pick<Homework, 'set' | 'batches'>): void {
    const { homeworks } = this.store.book;
    const before = homeworks.find((each) => each.id === this.open && isOfFiles(each));
    const tasks = taskIdsOf(content);
    const joins =
      before &&
      tasks.length &&
      !homeworks.some((each) => each.id === id) &&
      taskIdsOf(before).every((task) => tasks.includes(task));
    if (joins) this.store.change(inHomework(before.id, () => ({ id, title })));
    else this.store.change(withHomework(newHomework(id, title, this.seed)));
    this.open = id;
  }

  private addFiles(label: string, files: Received[]): void {
    const batchOf = (own: Received[]): Batch => ({ id: randomId(), label, time: Date.now(), files: own });
    const setOf = (file: Received): string | undefined => handInOf(file)?.set;
    const sets = [...new Set(files.flatMap((file) => setOf(file) ?? []))].map((id) => ({
      id,
      own: files.filter((file) => setOf(file) === id),
    }));
    // The commonest last: it gets the other files, and stays open.
    sets.sort((first, second) => first.own.length - second.own.length);
    const others = files.filter((file) => !setOf(file));
    for (const { id, own } of sets) {
      const batch = batchOf(id === sets.at(-1)?.id ? [...own, ...others] : own);
      this.openSet(id, handInOf(own[0] as Received)?.title ?? '', { batches: [batchOf(own)] });
      this.store.change(inHomework(id, withBatch(batch)));
    }
    if (sets.length) return;
    const homework = homeworkFor(files, this.store.book, this.open) ?? newHomeworkOfFiles(label, this.seed);
    this.store.change(withHomework(newHomework(homework.id, homework.title, homework.seed)));
    this.store.change(inHomework(homework.id, withBatch(batchOf(files))));
    this.open = homework.id;
  }

  /** A list that has most of the same people as an earlier one takes its place. */
  private addList({ name, people: listed, worksheet }: Read['lists'][number]): void {
    const people = listed.map((person) => ({ ...person, participant: undefined }));
    const keys = new Set(people.map(keyOfPerson));
    const earlier = this.store.book.classes.find(
      (each) => 2 * each.people.filter((person) => keys.has(keyOfPerson(person))).length > each.people.length,
    );
    const list = {
      id: earlier?.id ?? randomId(),
      title: earlier?.title ?? name.replace(/\.\w+$/, ''),
      people,
    };
    this.store.change((book) => ({
      ...book,
      classes: [...book.classes.filter(({ id }) => id !== list.id), list],
    }));
    if (worksheet && !this.open) {
      const homework = newHomeworkOfFiles(list.title, this.seed);
      this.store.change(withHomework(homework));
      this.open = homework.id;
    }
    const given = ({ classes }: Homework): Partial<Homework> => ({
      classes: [...new Set([...classes, list.id])],
      ...(worksheet && { worksheet: { name, text: worksheet }, maximum: undefined }),
    });
    if (this.open) this.store.change(inHomework(this.open, given));
  }
}
