// The files of the built-in tasks, in problems/PUZZLE/tasks/. docs/course.md says what each is.

import type { Messages } from '../../locales/en.js';
import type { PuzzleName } from '../../solver/results.js';
import { cachedIn } from '../../ui/cached.js';
import type { en } from '../locales/en.js';
import { readTaskText, type TaskTexts } from './task-text.js';

const FILES = import.meta.glob<string>(
  ['../../../problems/**/{task,input,comments,starter,given,model,example}.*', '../../*/methods/*'],
  { eager: true, query: '?raw', import: 'default' },
);

export const fileIn = (puzzle: PuzzleName, path: string): string | undefined =>
  FILES[`../../../problems/${puzzle}/${path}`];

export const methodFile = (puzzle: PuzzleName, name: string): string | undefined =>
  FILES[`../../${puzzle}/methods/${name}`];

/** By folder, and then by name. */
export function foldersIn(puzzle: PuzzleName, parent: string): Record<string, Record<string, string>> {
  const folders: Record<string, Record<string, string>> = {};
  for (const [path, text] of Object.entries(FILES)) {
    const [folder, name] = path.split(`/problems/${puzzle}/${parent}/`)[1]?.split('/') ?? [];
    if (folder && name) folders[folder] = { ...folders[folder], [name]: text };
  }
  return folders;
}

/** What a built-in task.json may have. */
interface Options {
  /** The one whose program is the model, in each language for which the folder has none. */
  method?: string;
  /** What the task needs beyond loops and lists. A student may begin with any puzzle. */
  python?: (keyof typeof en.python)[];
}

export const optionsOf = (puzzle: PuzzleName, task: string): Options =>
  JSON.parse(fileIn(puzzle, `tasks/${task}/task.json`) ?? '{}');

const read = new Map<string, TaskTexts>();

export function builtInTexts(puzzle: PuzzleName, task: string, { code }: Messages): TaskTexts {
  const markdown = fileIn(puzzle, `tasks/${task}/task.${code}.md`) ?? '';
  return cachedIn(read, markdown, () => readTaskText(markdown));
}

/** For all the small tasks. */
export const inputTextOf = (puzzle: PuzzleName, { code }: Messages): string =>
  fileIn(puzzle, `tasks/input.${code}.md`) ?? '';

/** The comments of the starter and model programs, by their English. */
export const commentsOf = (puzzle: PuzzleName, { code }: Messages): Record<string, string> =>
  JSON.parse(fileIn(puzzle, `tasks/comments.${code}.json`) ?? '{}');
