// The starter and model programs of the tasks, with their comments in the reader's language.
import type { Messages } from '../../locales/en.js';
import { withoutTags } from '../../panel/how/program.js';
import type { PuzzleName } from '../../solver/results.js';
import type { Language } from '../languages.js';
import { LANGUAGES } from '../languages.js';
import { type Assigned, type CourseTask, inputsOf, smallTask, tasksOf } from './course.js';
import { commentsOf, fileIn, methodFile, optionsOf } from './folders.js';
import { readCopy } from './students-copy.js';

/** A comment on a line of its own. */
export const COMMENT = /^( *(?:#|\/\/) )(.*)/gm;
const IMPORTS = /^(?:(?:#include|using namespace|import |from ).*\n+)*/;

export interface ProgramChoice extends Assigned {
  language: Language;
  words: Messages;
}

const fileOf = ({ puzzle, language }: ProgramChoice, path: string): string | undefined =>
  fileIn(puzzle, `${path}.${LANGUAGES[language].endings[0]}`);

function translated(code: string, puzzle: PuzzleName, words: Messages): string {
  const comments = commentsOf(puzzle, words);
  return code.replace(COMMENT, (_line, sign, comment) => sign + (comments[comment] ?? comment));
}

/** Adds the lines that the tasks after `last` give the student, such as the shapes of the ships. */
export function withGivenLines(code: string, choice: ProgramChoice, last?: CourseTask): string {
  const { puzzle, task, words } = choice;
  const tasks = tasksOf(puzzle);
  const since = tasks.slice(last ? tasks.indexOf(last) + 1 : 0, tasks.indexOf(task) + 1);
  const given = since.flatMap((each) => fileOf(choice, `tasks/${each}/given`) ?? []);
  const lines = given.map((text) => `${translated(text, puzzle, words)}\n`).join('');
  return code.replace(IMPORTS, (imports) => imports + lines);
}

export function usualStarter(choice: ProgramChoice): string {
  const copy = readCopy(choice.copy);
  if (copy) {
    const { puzzle, language, words } = choice;
    return copy.starters?.[language] || usualStarter({ puzzle, task: inputsOf(choice), language, words });
  }
  const reader = (smallTask(choice.task) && fileOf(choice, 'tasks/starter')) ?? fileOf(choice, 'starter');
  return withGivenLines(translated(reader ?? '', choice.puzzle, choice.words), choice);
}

/** A few lines that show the task's idea. Those in C++ are no whole program, so their file is a text. */
export const exampleOf = (choice: ProgramChoice): string | undefined =>
  choice.language === 'cpp'
    ? fileIn(choice.puzzle, `tasks/${choice.task}/example.cpp.txt`)
    : fileOf(choice, `tasks/${choice.task}/example`);

export function modelOf(choice: ProgramChoice): string {
  const { puzzle, task, language, words } = choice;
  const { models = {} } = readCopy(choice.copy) ?? {};
  if (choice.copy) return models[language] ?? models.python ?? models.cpp ?? '';
  const method = `${optionsOf(puzzle, task).method}.${LANGUAGES[language].endings[0]}`;
  const code = fileOf(choice, `tasks/${task}/model`) ?? methodFile(puzzle, method) ?? '';
  return translated(withoutTags(code), puzzle, words);
}
