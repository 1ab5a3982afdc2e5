// A whole homework as one file, with the teacher's own tasks in it.
import type { Messages } from '../../locales/en.js';
import { download, fileNameFor } from '../../ui/transfer.js';
import { textsIn } from '../locales/index.js';
import { type Item, isTask } from '../sets/set.js';
import { forStudents, hasTests, teachersCopyOf } from '../tasks/copies.js';
import type { FolderFault } from '../tasks/folder.js';
import type { OwnTask } from '../tasks/own-task.js';
import { writeTaskZip } from '../tasks/task-zip.js';
import { type Settings, writeSettings } from './settings.js';

export const ownTasksIn = (items: Item[]): OwnTask[] =>
  items.flatMap((item) => (isTask(item) && teachersCopyOf(item)) || []);

/** Each of the teacher's own tasks as it is now. Undefined if none has changed. */
export function withCurrentCopies(items: Item[], words: Messages): Item[] | undefined {
  const current = items.map((item) => {
    const [own] = ownTasksIn([item]);
    return own && hasTests(own) ? { ...item, ...forStudents(own, words) } : item;
  });
  return JSON.stringify(current) === JSON.stringify(items) ? undefined : current;
}

export async function saveHomework(settings: Settings, words: Messages): Promise<void> {
  const address = new URLSearchParams();
  writeSettings(address, settings);
  const zip = await writeTaskZip({ tasks: ownTasksIn(settings.items), settings: `${address}` }, words);
  download(`${fileNameFor(settings.title) || 'triptych'}-homework.zip`, zip);
}

export function faultInWords({ file, reason, detail, diagnostic }: FolderFault, words: Messages): string {
  const cause = textsIn(words).tasks.folder[reason](detail);
  return `${file}: ${cause} ${diagnostic ? words.diagnostic(diagnostic) : ''}`;
}
