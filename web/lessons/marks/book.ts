// All that Marks holds: what was handed in, what the judge found, and what the teacher decided. The tables
// are worked out from it. docs/formats.md has the format.
import * as v from 'valibot';
import { ProgramMarkSchema } from '../../judge/grading/marking.js';
import { SourceSchema } from '../../judge/state/task-work.js';
import { PersonSchema } from '../students/class-list.js';
import { OwnTaskSchema } from '../tasks/own-task.js';

const Text = v.optional(v.string());

const ReceivedSchema = v.object({
  id: v.string(),
  /** Inside its zip. Empty for a link that was pasted. */
  path: v.string(),
  /** What its path says about whose it is. See senders.ts. */
  sender: v.optional(
    v.object({ names: v.array(v.string()), number: Text, inFolder: v.optional(v.boolean()) }),
  ),
  /** It is one of these three. `summary` is a hand-in, as its link has it. */
  program: v.optional(SourceSchema),
  summary: Text,
  unread: v.optional(v.picklist(['damaged', 'large', 'other', 'newer', 'saved-work'])),
  /** The teacher's choices: a name, a task's exercise id, or to leave it out. */
  student: Text,
  task: Text,
  leftOut: v.optional(v.boolean()),
});

/** Files that were given together. A student's program in a later one replaces that in an earlier one. */
const BatchSchema = v.object({
  id: v.string(),
  label: v.string(),
  time: v.number(),
  files: v.array(ReceivedSchema),
});

const DecisionSchema = v.object({
  points: v.optional(v.number()),
  comment: Text,
  time: v.number(),
  /** A hash of the work that the teacher saw. */
  about: v.optional(v.number()),
});

const HomeworkSchema = v.object({
  /** The set's id, or a random one for programs that came without a set. */
  id: v.string(),
  title: v.string(),
  /** As in the students' link, if the teacher has given that. */
  set: Text,
  /** Of the fresh tests. */
  seed: v.number(),
  batches: v.array(BatchSchema),
  /** The class lists that were given for it. */
  classes: v.optional(v.array(v.string()), []),
  /** Moodle's offline grading worksheet, to be given back filled in. */
  worksheet: v.optional(v.object({ name: v.string(), text: v.string() })),
  /** The grade that all the points come to in a gradebook. */
  maximum: v.optional(v.number()),
  /** These two are by the key of a sender or a person. */
  renamed: v.optional(v.record(v.string(), v.string()), {}),
  leftOut: v.optional(v.array(v.string()), []),
  /** By such a key, and then by exercise id. */
  decisions: v.optional(v.record(v.string(), v.record(v.string(), DecisionSchema)), {}),
  /** The judge's final marks, by the key of the task and the program. */
  marks: v.optional(v.record(v.string(), ProgramMarkSchema), {}),
});

const ClassSchema = v.object({ id: v.string(), title: v.string(), people: v.array(PersonSchema) });

export const BookSchema = v.object({
  triptych: v.literal('marks'),
  version: v.literal(1),
  classes: v.array(ClassSchema),
  homeworks: v.array(HomeworkSchema),
  /** Only in a file. */
  tasks: v.optional(v.array(OwnTaskSchema)),
});

export type Received = v.InferOutput<typeof ReceivedSchema>;
export type Batch = v.InferOutput<typeof BatchSchema>;
export type Decision = v.InferOutput<typeof DecisionSchema>;
export type Homework = v.InferOutput<typeof HomeworkSchema>;
export type ClassList = v.InferOutput<typeof ClassSchema>;
export type Book = v.InferOutput<typeof BookSchema>;

/** It must depend on nothing but the book, since it is applied again to what is stored. */
export type Change = (book: Book) => Book;

export const EMPTY_BOOK: Book = { triptych: 'marks', version: 1, classes: [], homeworks: [] };

export const newHomework = (id: string, title: string, seed: number): Homework =>
  v.parse(HomeworkSchema, { id, title, seed, batches: [] });

export const inHomework =
  (id: string, change: (homework: Homework) => Partial<Homework>): Change =>
  (book) => ({
    ...book,
    homeworks: book.homeworks.map((each) => (each.id === id ? { ...each, ...change(each) } : each)),
  });

export const inFiles =
  (ids: string[], changes: Partial<Received>) =>
  ({ batches }: Homework): Partial<Homework> => ({
    batches: batches.map((batch) => ({
      ...batch,
      files: batch.files.map((file) => (ids.includes(file.id) ? { ...file, ...changes } : file)),
    })),
  });

/** Those of `second` come after, unless `first` has their id. */
function joined<Each extends { id: string }>(
  first: Each[],
  second: Each[],
  join = (own: Each, _other: Each) => own,
): Each[] {
  const both = first.map((own) =>
    second.filter(({ id }) => id === own.id).reduce((one, other) => join(one, other), own),
  );
  return [...both, ...second.filter((other) => !first.some(({ id }) => id === other.id))];
}

/** Where the two have both decided on a mark, the later decision stands. */
function mergedHomework(own: Homework, other: Homework): Homework {
  const decisions = structuredClone(own.decisions);
  for (const [student, byExercise] of Object.entries(other.decisions))
    for (const [exercise, decision] of Object.entries(byExercise))
      if (decision.time > (decisions[student]?.[exercise]?.time ?? 0))
        decisions[student] = { ...decisions[student], [exercise]: decision };
  const withChoices = (mine: Batch, theirs: Batch): Batch => ({
    ...mine,
    files: joined(mine.files, theirs.files, (file, twin) => ({ ...twin, ...file })),
  });
  // Marks hold only for their seed, and those that are already known are not to change.
  const { seed, marks } = Object.keys(own.marks).length ? own : other;
  return {
    ...{ ...other, ...own, seed, decisions },
    batches: joined(own.batches, other.batches, withChoices).sort(
      (first, second) => first.time - second.time,
    ),
    classes: [...new Set([...own.classes, ...other.classes])],
    renamed: { ...other.renamed, ...own.renamed },
    leftOut: [...new Set([...own.leftOut, ...other.leftOut])],
    marks: seed === other.seed ? { ...other.marks, ...marks } : marks,
  };
}

/** Nothing that either has is lost. */
export const mergedBook = (own: Book, other: Book): Book => ({
  ...own,
  classes: joined(own.classes, other.classes),
  homeworks: joined(own.homeworks, other.homeworks, mergedHomework),
});
