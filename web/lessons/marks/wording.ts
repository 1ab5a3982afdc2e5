// A mark in words, for the table and for the files.
import { textsIn as judgeTextsIn } from '../../judge/locales/index.js';
import { taskOf } from '../../judge/tasks/index.js';
import type { Messages } from '../../locales/en.js';
import { textsIn } from '../locales/index.js';
import { markInWords } from '../sets/signs.js';
import { titleOf } from '../task-select.js';
import type { Cell } from './cells.js';
import type { Column } from './columns.js';
import type { Row } from './rows.js';

export const headingOf = (words: Messages, { task }: Column, index: number): string =>
  task ? titleOf(task, words) : textsIn(words).sets.exercise(index + 1);

/** Why it is open, or else the named mistake, or else the verdict. Code stands between backticks. */
export function findingOf(words: Messages, { column, told, program, mark, open }: Cell): string {
  const say = textsIn(words).marks;
  if (open) return say.open[open];
  if (!column.task) return told ? markInWords(words, told) : say.nothing;
  if (!program) return say.noProgram;
  const { failure, mistake = '', solved, isMisplaced } = mark ?? {};
  if (!failure) return '';
  if (solved) return say.onlySlow;
  if (isMisplaced) return say.misplaced;
  return (
    taskOf(column.task).textsIn(words).mistakes?.[mistake]?.[0] ??
    judgeTextsIn(words).verdicts[failure.verdict]
  );
}

/** Empty if the row's points are final, and known to be that student's. */
export function whatIsOpen(words: Messages, { cells, doubts, hasNamesake }: Row): string {
  const say = textsIn(words).marks;
  const reasons = cells.flatMap(({ open }) => (open ? say.open[open] : []));
  if (!cells.length) reasons.push(say.open.unread);
  if (doubts.length || hasNamesake) reasons.push(say.open.doubt);
  return [...new Set(reasons)].join('; ');
}

/** Until the teacher has given the row some points or a comment of their own. */
export const otherNamesIn = (words: Messages, { name, otherNames, cells }: Row): string[] =>
  cells.some(({ decision }) => decision)
    ? []
    : otherNames.map((other) => `${name}: ${textsIn(words).marks.otherName(other)}`);

/** All that the teacher has written to one student. */
export function commentOn(words: Messages, { cells }: Row): string {
  const lineOf = ({ column, decision }: Cell, index: number): string[] => {
    const comment = decision?.comment?.trim();
    return comment ? [cells.length > 1 ? `${headingOf(words, column, index)} – ${comment}` : comment] : [];
  };
  return cells.flatMap(lineOf).join('\n');
}
