// What a teacher's task starts from: nothing, an example, a task of the course, or one of their own.
import { type Assigned, smallTask, taskTexts } from '../../judge/tasks/course.js';
import { foldersIn } from '../../judge/tasks/folders.js';
import { modelOf, usualStarter } from '../../judge/tasks/programs.js';
import { inLanguage, readTaskText } from '../../judge/tasks/task-text.js';
import type { Messages } from '../../locales/en.js';
import { NAMES, PUZZLES } from '../../panel/registry.js';
import type { PuzzleName } from '../../solver/results.js';
import type { Language } from '../../ui/programming-language.js';
import { randomId } from '../sets/progress.js';
import { taskInFolder, usualInputs } from './folder.js';
import { codeOfTexts, type OwnTask, textsOf } from './own-task.js';

/** It reads the input, and prints nothing yet. */
export const readerFor = (
  { puzzle, inputs }: Pick<OwnTask, 'puzzle' | 'inputs'>,
  language: Language,
  words: Messages,
): string => usualStarter({ puzzle, task: inputs as Assigned['task'], language, words });

export function blankTask(puzzle: PuzzleName): OwnTask {
  const empty = { texts: {}, models: {}, starters: {}, boards: [] };
  return { version: 1, id: randomId(), puzzle, language: 'python', inputs: usualInputs(puzzle), ...empty };
}

/** Other languages' texts would not follow the changes, so only the reader's are copied. */
export const copyOfOwn = (task: OwnTask, words: Messages): OwnTask => ({
  ...task,
  id: randomId(),
  texts: { [codeOfTexts(task, words)]: textsOf(task, words) },
});

/** The idea and the hints are left out, since they lean on the course. */
export function copyOfBuiltIn(assigned: Assigned, words: Messages): OwnTask {
  const { puzzle, task } = assigned;
  const { rules, output } = PUZZLES[puzzle].material.textsIn(words);
  const { title, statement } = smallTask(task)
    ? taskTexts(assigned, words)
    : { title: PUZZLES[puzzle].textsIn(words).title, statement: [...rules, output].join('\n\n') };
  const model = (language: Language): string => modelOf({ ...assigned, language, words });
  return {
    ...blankTask(puzzle),
    inputs: smallTask(task) ?? 'whole',
    // The files' lines are broken for a text editor.
    texts: { [words.code]: { title, statement: unwrapped(inLanguage(statement, 'python')), hints: [] } },
    models: { python: model('python'), cpp: model('cpp') },
  };
}

const unwrapped = (text: string): string => text.replace(/(.)\n(?=.)/g, '$1 ');

export interface Example {
  puzzle: PuzzleName;
  title: string;
  copy(): Promise<OwnTask>;
}

export const examplesIn = (words: Messages): Example[] =>
  NAMES.flatMap((puzzle) =>
    Object.entries(foldersIn(puzzle, 'examples')).map(([name, files]) => ({
      puzzle,
      title: readTaskText(files[`task.${words.code}.md`] ?? '').title,
      copy: async () => copyOfOwn(await taskInFolder(name, files), words),
    })),
  );
