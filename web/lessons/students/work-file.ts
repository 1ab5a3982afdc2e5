// All of a student's work as one value: to be saved as a file, and to be added to their work anywhere else.
import * as v from 'valibot';
import { changeStudent, NAMELESS, namedStudents, studentWithId } from '../../judge/state/student.js';
import { COURSE, TaskStore } from '../../judge/state/task-store.js';
import { TaskWorkSchema } from '../../judge/state/task-work.js';
import { parseJson } from '../../ui/storage.js';
import { MOST_CHARACTERS } from '../sets/fields.js';
import { ProgressSchema, randomId } from '../sets/progress.js';
import { SetWork } from '../sets/set-work.js';
import { isSameName } from './names.js';

const WorkFileSchema = v.object({
  triptych: v.literal('work'),
  version: v.literal(1),
  name: v.pipe(v.string(), v.maxLength(MOST_CHARACTERS)),
  sets: v.array(v.object({ set: v.pipe(v.string(), v.regex(/^[\w-]+$/)), progress: ProgressSchema })),
  tasks: v.array(v.object({ scope: v.string(), task: v.string(), work: TaskWorkSchema })),
});

export type WorkFile = v.InferOutput<typeof WorkFileSchema>;

export const readWorkFile = (text: string): WorkFile | undefined => parseJson(WorkFileSchema, text);

const setsOf = (student: string): SetWork[] => SetWork.all(`${student}/`);

export function workFileOf(student: string): WorkFile {
  return {
    triptych: 'work',
    version: 1,
    name: studentWithId(student).name,
    sets: setsOf(student).flatMap(({ set, progress }) => (progress ? { set, progress } : [])),
    tasks: TaskStore.of(student).map(({ place: { scope, task }, work }) => ({ scope, task, work })),
  };
}

export const studentCalled = (name: string): string | undefined =>
  namedStudents().find((student) => isSameName(student.name, name))?.id;

export function addStudent(name: string): string {
  const id = randomId();
  changeStudent(id, { name });
  return id;
}

/** Nothing that the browser has is replaced. Gives the student whose work it is. */
export function addWorkFile({ name, sets, tasks }: WorkFile): string {
  const student = name ? (studentCalled(name) ?? addStudent(name)) : NAMELESS;
  for (const { set, progress } of sets) new SetWork(student, set).merge(progress);
  for (const { scope, task, work } of tasks) new TaskStore({ student, scope, task }).merge(work);
  return student;
}

/** A lesson's judges know no names, so their work is left out. */
const namelessTasks = (): TaskStore[] => TaskStore.of(NAMELESS).filter(({ place }) => place.scope === COURSE);

export const hasNamelessWork = (): boolean =>
  namelessTasks().some(({ work }) => work.drafts.length || work.pasted) ||
  setsOf(NAMELESS).some(({ progress }) => Object.keys(progress?.boards ?? {}).length);

export function claimNamelessWork(student: string): void {
  for (const store of namelessTasks()) store.moveTo({ student });
  for (const work of setsOf(NAMELESS))
    if (work.progress && new SetWork(student, work.set).merge(work.progress)) work.forget();
  const { language, heightFirst, puzzle } = studentWithId(NAMELESS);
  changeStudent(student, { language, heightFirst, puzzle, ...studentWithId(student) });
}
