// Reads the files that a teacher gives to Marks. Each comes out as something, if only as one that was not
// read.

import { codeIn, languageOfFile, MOST_KILOBYTES } from '../../judge/editor/source-file.js';
import { LANGUAGES } from '../../locales/index.js';
import { decode } from '../../solver/decode.js';
import { parseJson } from '../../ui/storage.js';
import { textsIn } from '../locales/index.js';
import { randomId } from '../sets/progress.js';
import { cellsIn, type Person, readClassList } from '../students/class-list.js';
import { readWorkFile } from '../students/work-file.js';
import type { OwnTask } from '../tasks/own-task.js';
import { areTaskFiles, readTaskZip } from '../tasks/task-zip.js';
import type { Packed } from '../zips/zip.js';
import { type Book, BookSchema, type Received } from './book.js';
import { linksIn } from './links.js';
import { readWorksheet } from './moodle-worksheet.js';
import { sendersOf } from './senders.js';

export type Refusal = 'zip' | 'large' | 'not-utf8' | 'no-names' | 'exported' | 'book';

export interface Read {
  /** One for each zip, and one for all the other files. */
  batches: { label: string; files: Received[] }[];
  lists: { name: string; people: Person[]; worksheet?: string }[];
  books: Book[];
  tasks: OwnTask[];
  refused: { name: string; reason: Refusal }[];
}

export const MOST_MEGABYTES = 500;
export const MOST_FILES = 20_000;
/** Of one file, such as a notebook with its pictures. */
const MOST_FILE_BYTES = 10 * 2 ** 20;
const MOST_TEXT_BYTES = 2 ** 20;
const MOST_NESTING = 2;

/** What macOS, Windows and editors add to a folder. */
const CLUTTER = /(^|\/)(__MACOSX\/|__pycache__\/|\.[^./]|Thumbs\.db$|desktop\.ini$)/;

type Content = Pick<Received, 'path' | 'program' | 'summary' | 'unread'>;

/** What may still be unpacked. */
interface Room {
  bytes: number;
  files: number;
}

const isZip = (path: string): boolean => /\.zip$/i.test(path);

async function contentsOfZip(
  bytes: Uint8Array,
  folder: string,
  depth: number,
  room: Room,
): Promise<Content[]> {
  const { filesInZip } = await import('../zips/zip.js');
  const contents: Content[] = [];
  for (const file of await filesInZip(bytes))
    if (!CLUTTER.test(file.path))
      contents.push(...(await contentsOf({ ...file, path: folder + file.path }, depth, room)));
  return contents;
}

async function contentsOf(
  { path, size, bytes: read }: Packed,
  depth: number,
  room: Room,
): Promise<Content[]> {
  const language = languageOfFile(path);
  const isNested = isZip(path) && depth < MOST_NESTING;
  if (size > (language || isNested ? MOST_FILE_BYTES : MOST_TEXT_BYTES))
    return [{ path, unread: language || isNested ? 'large' : 'other' }];
  room.bytes -= size;
  if (room.bytes < 0 || --room.files < 0) throw new RangeError();
  try {
    const bytes = await read();
    if (isNested) return await contentsOfZip(bytes, path.replace(/\.zip$/i, '/'), depth + 1, room);
    const code = codeIn(path, bytes);
    if (code === undefined) return [{ path, unread: 'damaged' }];
    if (language)
      return [
        code.length > MOST_KILOBYTES * 1024
          ? { path, unread: 'large' }
          : { path, program: { language, code } },
      ];
    if (readWorkFile(code)) return [{ path, unread: 'saved-work' }];
    const { handIns, problems } = linksIn(code);
    const unread = problems.find(({ problem }) => problem !== 'other')?.problem ?? 'other';
    return handIns.length ? handIns.map((summary) => ({ path, summary })) : [{ path, unread }];
  } catch (error) {
    if (room.bytes < 0 || room.files < 0) throw error;
    return [{ path, unread: 'damaged' }];
  }
}

function batchOf(label: string, contents: Content[]): Read['batches'] {
  const senders = sendersOf(contents.map(({ path }) => path));
  const files = contents.map((content, index) => ({ ...content, id: randomId(), sender: senders[index] }));
  return files.length ? [{ label, files }] : [];
}

const isExported = ([headings = []]: string[][]): boolean =>
  LANGUAGES.some((words) => headings.includes(textsIn(words).marks.stillOpen));

export function listIn(name: string, text: string): Read['lists'][number] | Refusal {
  if (isExported(cellsIn(text))) return 'exported';
  const worksheet = readWorksheet(text);
  if (worksheet) return { name, people: worksheet.people, worksheet: text };
  const people = readClassList(text);
  return people.some((person) => person.name) ? { name, people } : 'no-names';
}

/** A class list, or saved marks. Only a file that the teacher gives by itself can be one. */
function takeListOrMarks(name: string, bytes: Uint8Array, read: Read): Refusal | 'taken' | undefined {
  const text = decode(bytes);
  if (/^\W*"triptych":\s*"marks"/.test(text)) {
    const book = parseJson(BookSchema, text.replace(/^\ufeff/, ''));
    return book && read.books.push(book) ? 'taken' : 'book';
  }
  if (!/\.[ct]sv$/i.test(name)) return undefined;
  const list = text.includes('\ufffd') ? 'not-utf8' : listIn(name, text);
  if (typeof list === 'string') return list;
  read.lists.push(list);
  return 'taken';
}

export async function readFiles(files: File[]): Promise<Read> {
  const read: Read = { batches: [], lists: [], books: [], tasks: [], refused: [] };
  const loose: Content[] = [];
  for (const file of files) {
    const [name, room] = [file.name.normalize(), { bytes: MOST_MEGABYTES * 2 ** 20, files: MOST_FILES }];
    try {
      if (file.size > room.bytes) throw new RangeError();
      const bytes = new Uint8Array(await file.arrayBuffer());
      const taken = isZip(name) || languageOfFile(name) ? undefined : takeListOrMarks(name, bytes, read);
      if (taken && taken !== 'taken') read.refused.push({ name, reason: taken });
      const contents = isZip(name) ? await contentsOfZip(bytes, '', 1, room) : undefined;
      if (contents && areTaskFiles(contents.map(({ path }) => path)))
        read.tasks.push(...(await readTaskZip(file)).tasks);
      else if (contents) read.batches.push(...batchOf(name, contents));
      else if (!taken)
        loose.push(...(await contentsOf({ path: name, size: file.size, bytes: async () => bytes }, 0, room)));
    } catch {
      read.refused.push({ name, reason: file.size > room.bytes || room.files < 0 ? 'large' : 'zip' });
    }
  }
  read.batches.push(...batchOf([...new Set(loose.map(({ path }) => path))].join(', '), loose));
  return read;
}
