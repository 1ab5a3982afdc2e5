// Reads the files that a teacher gives to Results: programs, hand-in files, a class list, and zips of them.
import { type UnzipFileInfo, unzipSync } from 'fflate';
import { readSource } from '../../judge/editor/source-file.js';
import type { Source } from '../../judge/languages.js';
import { LANGUAGE_IDS } from '../../judge/languages.js';
import { type Assigned, tasksOf } from '../../judge/tasks/course.js';
import { NAMES } from '../../panel/registry.js';
import { decode } from '../../solver/decode.js';
import { SUMMARY_MARK } from './links.js';

export interface Upload {
  /** From Moodle's folder, or else the folder's or the file's own name. */
  name: string;
  /** Tells namesakes apart. */
  student: string;
  file: string;
  /** None if it is not a program. */
  program?: Source;
  /** If the file is named as the judge's Save names it. */
  assigned?: Assigned;
}

/** The files that were given together. */
export interface Batch {
  label: string;
  uploads: Upload[];
  /** The tasks that the teacher has given, by the questions of file-rows.ts. */
  chosen: Record<string, Assigned | undefined>;
}

export interface Read {
  uploads: Upload[];
  /** The text of the files that hold summaries. */
  summaries: string[];
  /** The text of a file that lists the class. */
  roster?: string;
  refused: { file: string; reason: 'large' | 'damaged' }[];
}

export const MOST_MEGABYTES = 20;
export const MOST_FILES = 1000;
const MOST_BYTES = MOST_MEGABYTES * 2 ** 20;
const MOST_SUMMARY_BYTES = 2 ** 20;

/** With "Download submissions in folders", a slash follows. Without, the file's own name does. */
const MOODLE = /([^/]+)_(\d+)_assignsubmission_[a-z]+/;
/** What macOS and Windows add to a folder. */
const CLUTTER = /(^|\/)(__MACOSX\/|__pycache__\/|\.|Thumbs\.db$|desktop\.ini$)|\/$/;

function taskIn(file: string): Assigned | undefined {
  const all = NAMES.flatMap((puzzle) => tasksOf(puzzle).map((task) => ({ puzzle, task })));
  return all.find(({ puzzle, task }) => new RegExp(`(?<![a-z])${puzzle}-${task}(?![a-z])`).test(file));
}

function ownerOf(path: string): Pick<Upload, 'name' | 'student'> {
  const [, name, number] = MOODLE.exec(path) ?? [];
  if (name) return { name, student: `${name} ${number}` };
  const plain = path.includes('/') ? (path.split('/').at(-2) ?? '') : path.replace(/\.[^.]*$/, '');
  return { name: plain, student: plain };
}

/** Without the folders that hold every file, which name the class and not a student. */
function withoutTopFolders(paths: string[]): string[] {
  const [top] = /^[^/]*\//.exec(paths[0] ?? '') ?? [];
  const isShared = top && !MOODLE.test(top) && paths.every((path) => path.startsWith(top));
  return isShared ? withoutTopFolders(paths.map((path) => path.slice(top.length))) : paths;
}

async function unzipped(zip: File): Promise<File[] | Read['refused'][number]['reason']> {
  if (zip.size > MOST_BYTES) return 'large';
  const bytes = new Uint8Array(await zip.arrayBuffer());
  const listed: UnzipFileInfo[] = [];
  try {
    // This pass reads only the zip's directory.
    unzipSync(bytes, { filter: (entry) => listed.push(entry) < 0 });
    const size = listed.reduce((sum, { originalSize }) => sum + originalSize, 0);
    if (listed.length > MOST_FILES || size > MOST_BYTES) return 'large';
    const entries = Object.entries(unzipSync(bytes, { filter: ({ name }) => !CLUTTER.test(name) }));
    const paths = withoutTopFolders(entries.map(([path]) => path.replaceAll('\\', '/')));
    return entries.map(
      ([, content], index) => new File([content as Uint8Array<ArrayBuffer>], paths[index] ?? ''),
    );
  } catch {
    return 'damaged';
  }
}

async function readFile(file: File, isLoose: boolean, read: Read): Promise<void> {
  const source = await readSource(file, LANGUAGE_IDS);
  const upload = { ...ownerOf(file.name), file: file.name.replace(/.*\//, '') };
  if (typeof source !== 'function') {
    read.uploads.push({ ...upload, program: source, assigned: taskIn(upload.file) });
    return;
  }
  const text = file.size <= MOST_SUMMARY_BYTES ? decode(new Uint8Array(await file.arrayBuffer())) : '';
  if (text.search(SUMMARY_MARK) >= 0) read.summaries.push(text.trim());
  else if (isLoose && /\.csv$/i.test(file.name) && text.includes('@')) read.roster = text;
  else read.uploads.push(upload);
}

export async function readUploads(files: File[]): Promise<Read> {
  const read: Read = { uploads: [], summaries: [], refused: [] };
  for (const file of files) {
    const isZip = /\.zip$/i.test(file.name);
    const inside = isZip ? await unzipped(file) : [file];
    if (typeof inside === 'string') read.refused.push({ file: file.name, reason: inside });
    else for (const each of inside) await readFile(each, !isZip, read);
  }
  return read;
}
