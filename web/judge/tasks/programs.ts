// The starter and model programs of the tasks, with their comments in the reader's language.
import type { Messages } from '../../locales/en.js';
import { withoutTags } from '../../panel/how/program.js';
import type { PuzzleName } from '../../solver/results.js';
import type { Language } from '../languages.js';
import { LANGUAGES } from '../languages.js';
import { type Assigned, COURSES, type CourseTask, smallTask, tasksOf } from './course.js';

const files = import.meta.glob<string>(
  ['../../../problems/**/{starter,given,model}.*', '../../*/methods/*'],
  { eager: true, query: '?raw', import: 'default' },
);

/** A comment on a line of its own. */
export const COMMENT = /^( *(?:#|\/\/) )(.*)/gm;
const IMPORTS = /^(?:(?:#include|using namespace|import |from ).*\n+)*/;

export interface ProgramChoice extends Assigned {
  language: Language;
  words: Messages;
}

const fileOf = ({ puzzle, language }: ProgramChoice, path: string): string | undefined =>
  files[`../../../problems/${puzzle}/${path}.${LANGUAGES[language].endings[0]}`];

function translated(code: string, puzzle: PuzzleName, words: Messages): string {
  const { comments } = COURSES[puzzle].textsIn(words);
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
  const reader = (smallTask(choice.task) && fileOf(choice, 'tasks/starter')) ?? fileOf(choice, 'starter');
  return withGivenLines(translated(reader ?? '', choice.puzzle, choice.words), choice);
}

export function modelOf(choice: ProgramChoice): string {
  const { puzzle, task, language, words } = choice;
  const method = `../../${puzzle}/methods/${COURSES[puzzle].models[task]}.${LANGUAGES[language].endings[0]}`;
  const code = fileOf(choice, `tasks/${task}/model`) ?? files[method] ?? '';
  return translated(withoutTags(code), puzzle, words);
}
