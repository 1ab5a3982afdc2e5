// Makes rows of the programs that came as files, and joins them to the homework that they belong to.
import type { Assigned } from '../../judge/tasks/course.js';
import type { Messages } from '../../locales/en.js';
import { textsIn } from '../locales/index.js';
import { writeItem } from '../sets/set.js';
import { isSameName } from '../students/names.js';
import { type Cell, type Row, tablesOf, taskOf } from './rows.js';
import type { Batch, Upload } from './uploads.js';

/** The one question that stands for all of a batch's files. */
export const ALL_FILES = '';

/** What the teacher must give a task for: all files together, or each name if a student has several. */
export function questionsOf({ uploads }: Batch): string[] {
  const unnamed = uploads.filter(({ program, assigned }) => program && !assigned);
  const students = new Set(unnamed.map(({ student }) => student));
  if (students.size < unnamed.length) return [...new Set(unnamed.map(({ file }) => file))];
  return unnamed.length ? [ALL_FILES] : [];
}

const withTask = ({ chosen }: Batch, upload: Upload): Upload => ({
  ...upload,
  assigned: upload.program && (upload.assigned ?? chosen[upload.file] ?? chosen[ALL_FILES]),
});

const columnOf = (marks: Cell[], assigned: Assigned): number =>
  marks.findIndex(({ item }) => item && writeItem(item) === writeItem(assigned));

/** The columns of the one homework that has all these tasks, or else a table of their own. */
function tableFor(
  tasks: Assigned[],
  summaries: Row[],
  words: Messages,
): Pick<Row, 'set' | 'title' | 'marks'> {
  const [homework, another] = tablesOf(summaries)
    .flatMap(([first]) => first ?? [])
    .filter(({ marks }) => tasks.every((task) => columnOf(marks, task) >= 0));
  if (!homework || another)
    return {
      set: 'files',
      title: textsIn(words).results.fromFiles,
      marks: tasks.map((item) => ({ id: writeItem(item), item })),
    };
  const { set, title, marks } = homework;
  return { set, title, marks: marks.map((mark) => ({ id: mark.id, item: taskOf(mark) })) };
}

/** A second program for the same task gets a second row, so that neither hides the other. */
export function withFiles(summaries: Row[], batches: Batch[], words: Messages): Row[] {
  const uploads = batches
    .flatMap((batch) => batch.uploads.map((upload) => withTask(batch, upload)))
    .filter(({ program, assigned }) => assigned || !program);
  const tasks = new Map(
    uploads.flatMap(({ assigned }) => (assigned ? [[writeItem(assigned), assigned]] : [])),
  );
  const table = tableFor([...tasks.values()], summaries, words);
  const rows = summaries.map((row) => ({ ...row, marks: [...row.marks] }));
  for (const { name, student, file, program, assigned } of uploads) {
    const column = assigned ? columnOf(table.marks, assigned) : -1;
    const namesakes = new Set(uploads.filter((other) => other.name === name).map((other) => other.student));
    const linked = rows.filter((row) => !row.file && row.set === table.set && isSameName(row.name, name));
    const own = [
      ...(linked.length === 1 && namesakes.size === 1 ? linked : []),
      ...rows.filter(({ id }) => id === student),
    ];
    const row = own.find(({ marks }) => (marks[column]?.program ?? program)?.code === program?.code) ?? {
      ...table,
      marks: [...table.marks],
      name,
      id: student,
      file,
    };
    if (!rows.includes(row)) rows.push(row);
    if (program) row.marks[column] = { ...(row.marks[column] as Cell), program };
    else row.strays = [...new Set([...(row.strays ?? []), file])];
  }
  const { compare } = new Intl.Collator(words.code, { numeric: true });
  return rows.sort((a, b) => compare(a.title + a.set, b.title + b.set) || compare(a.name, b.name));
}
