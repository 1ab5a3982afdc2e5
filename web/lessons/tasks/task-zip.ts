// A zip of task folders. With homework.json beside them, it is a whole homework.
import * as v from 'valibot';
import { codeIn } from '../../judge/editor/source-file.js';
import type { Messages } from '../../locales/en.js';
import { parseJson } from '../../ui/storage.js';
import { fileNameFor } from '../../ui/transfer.js';
import { randomId } from '../sets/progress.js';
import type { Files } from '../zips/job.js';
import { FolderFault, folderOf, taskInFolder } from './folder.js';
import { keepOwnTask, type OwnTask, ownTaskWithId, textsOf } from './own-task.js';

const HOMEWORK = 'homework.json';
const HomeworkSchema = v.object({ version: v.literal(1), settings: v.string() });

const PART = /(^|\/)(task\.json|task\.\w\w\.md|(model|starter)\.(py|cpp)|suite\.txt|homework\.json)$/;
const MOST_BYTES = 2 ** 20;
const MOST_FILES = 1000;

export interface TaskZip {
  tasks: OwnTask[];
  /** Of a homework, as in its address. */
  settings?: string;
}

/** Marks asks for a task's file by the id at its end. */
export const nameOfFolder = (task: OwnTask, words: Messages): string =>
  [fileNameFor(textsOf(task, words).title), task.id].filter(Boolean).join('-');

export async function writeTaskZip({ tasks, settings }: TaskZip, words: Messages): Promise<Blob> {
  const { zipOf } = await import('../zips/zip.js');
  const files = tasks.flatMap((task) =>
    Object.entries(folderOf(task)).map(([file, text]) => [`${nameOfFolder(task, words)}/${file}`, text]),
  );
  const homework = settings && { [HOMEWORK]: `${JSON.stringify({ version: 1, settings })}\n` };
  return zipOf({ ...Object.fromEntries(files), ...homework });
}

/** A student's folder in a platform's zip is never taken for one. */
export const areTaskFiles = (paths: string[]): boolean =>
  paths.some((path) => path.endsWith('.json')) &&
  paths.every(
    (path) => PART.test(path) && path.split('/').length <= 2 && !path.includes('_assignsubmission_'),
  );

/** By the folder's path. */
async function foldersIn(file: File): Promise<Map<string, Files>> {
  const { filesInZip } = await import('../zips/zip.js');
  const refuse = (path: string): never => {
    throw new FolderFault(path, 'not-zip');
  };
  const all = await filesInZip(new Uint8Array(await file.arrayBuffer())).catch(() => refuse(file.name));
  const folders = new Map<string, Files>();
  for (const { path, size, bytes } of all.filter((each) => PART.test(each.path)).slice(0, MOST_FILES)) {
    const [, folder = '', name = ''] = /^(?:(.*)\/)?(.*)$/.exec(path) ?? [];
    const text = size > MOST_BYTES ? refuse(path) : codeIn(name, await bytes().catch(() => refuse(path)));
    folders.set(folder, { ...folders.get(folder), [name]: text ?? '' });
  }
  return folders;
}

/** Rejects with a `FolderFault`. */
export async function readTaskZip(file: File): Promise<TaskZip> {
  const read: TaskZip = { tasks: [] };
  const folders = await foldersIn(file);
  for (const [path, { [HOMEWORK]: homework, ...files }] of folders.size
    ? folders
    : [['', {}] as [string, Files]]) {
    if (homework === undefined)
      read.tasks.push(
        await taskInFolder(path.replace(/.*\//, '') || file.name.replace(/\.zip$/i, ''), files),
      );
    else read.settings = parseJson(HomeworkSchema, homework)?.settings;
    if (homework !== undefined && !read.settings) throw new FolderFault(HOMEWORK, 'not-json');
  }
  return read;
}

/** A task that it replaces is kept as a copy, unless the two are the same. True if there is such a copy. */
export function takeOwnTask(task: OwnTask): boolean {
  const before = ownTaskWithId(task.id);
  const differs = before !== undefined && JSON.stringify(folderOf(before)) !== JSON.stringify(folderOf(task));
  if (differs) keepOwnTask({ ...before, id: randomId() });
  if (differs || !before) keepOwnTask(task);
  return differs;
}
