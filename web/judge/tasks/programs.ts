// The starter and model programs of the tasks, with their comments in the reader's language.
import type { Messages } from '../../locales/en.js';
import { withoutTags } from '../../panel/how/program.js';
import type { PuzzleName } from '../../solver/results.js';
import { LANGUAGES } from '../languages.js';
import type { Language } from '../runtime/index.js';
import { type Assigned, COURSES, smallTask, type Task, tasksOf } from './course.js';

const files = import.meta.glob<string>('../../../problems/**/{starter,given,model}.*', {
  eager: true,
  query: '?raw',
  import: 'default',
});

/** A comment on a line of its own. */
export const COMMENT = /^( *(?:#|\/\/) )(.*)/gm;
const IMPORTS = /^(?:(?:#include|using namespace|import |from ).*\n+)*/;

export interface Wanted extends Assigned {
  language: Language;
  words: Messages;
}

const fileOf = ({ puzzle, language }: Wanted, path: string): string | undefined =>
  files[`../../../problems/${puzzle}/${path}.${LANGUAGES[language].endings[0]}`];

function translated(code: string, puzzle: PuzzleName, words: Messages): string {
  const { comments } = COURSES[puzzle].textsIn(words);
  return code.replace(COMMENT, (_line, sign, comment) => sign + (comments[comment] ?? comment));
}

/** Adds the lines that the tasks after `last` give the student, such as the shapes of the ships. */
export function withGivenLines(code: string, wanted: Wanted, last?: Task): string {
  const { puzzle, task, words } = wanted;
  const tasks = tasksOf(puzzle);
  const since = tasks.slice(last ? tasks.indexOf(last) + 1 : 0, tasks.indexOf(task) + 1);
  const given = since.flatMap((each) => fileOf(wanted, `tasks/${each}/given`) ?? []);
  const lines = given.map((text) => `${translated(text, puzzle, words)}\n`).join('');
  return code.replace(IMPORTS, (imports) => imports + lines);
}

export function usualStarter(wanted: Wanted): string {
  const reader = (smallTask(wanted.task) && fileOf(wanted, 'tasks/starter')) ?? fileOf(wanted, 'starter');
  return withGivenLines(translated(reader ?? '', wanted.puzzle, wanted.words), wanted);
}

export function modelOf(wanted: Wanted): string {
  const { puzzle, task, words } = wanted;
  const { models } = COURSES[puzzle];
  const code = fileOf(wanted, `tasks/${task}/model`) ?? models[task as keyof typeof models];
  return translated(withoutTags(code), puzzle, words);
}
