// A class's summaries as a file for a spreadsheet or a gradebook.

import { textsIn as judgeTextsIn } from '../../judge/locales/index.js';
import { builtInTask } from '../../judge/tasks/built-in.js';
import type { Messages } from '../../locales/en.js';
import { textsIn } from '../locales/index.js';
import { markInWords } from '../sets/marks.js';
import { totalsOf } from '../sets/summary.js';
import { setName } from './links.js';
import { type Cell, type Row, taskOf } from './rows.js';

/** Spreadsheets expect the second where the decimal mark is a comma, as in Latvian and Azerbaijani. */
export type Separator = ',' | ';';

/**
 * Puts an apostrophe before formulas such as =1+1, so that a spreadsheet does not run them. This is also done
 * after the other separator, where some spreadsheets start a new cell. Names are otherwise kept as they are,
 * since a gradebook matches them exactly.
 */
function withoutFormulas(text: string, separator: Separator): string {
  const formula = new RegExp(`(^|${separator === ',' ? ';' : ','})(?=[\\s"]*[-+=@－＋＝＠])`, 'g');
  return /^[-+]\d+$/.test(text) ? text : text.replace(/\p{Cc}/gu, ' ').replace(formula, "$1'");
}

function written(lines: (string | number)[][], separator: Separator): string {
  const field = (value: string | number): string =>
    typeof value === 'number' ? `${value}` : `"${withoutFormulas(value, separator).replaceAll('"', '""')}"`;
  // Without the byte-order mark, Excel garbles every letter beyond ASCII.
  return `\ufeff${lines.map((line) => `${line.map(field).join(separator)}\r\n`).join('')}`;
}

/** The named mistake, or else the verdict. Code stands between backticks. */
export function findingOf(words: Messages, cell: Cell): string {
  const [assigned, { failure, mistake = '' } = {}] = [taskOf(cell), cell.judged];
  const [does] = (assigned && builtInTask(assigned).textsIn(words).mistakes?.[mistake]) ?? [];
  if (cell.failed) return textsIn(words).results.judgeFailed;
  if (failure && cell.judged?.solved) return textsIn(words).results.onlySlow;
  return does ?? (failure ? judgeTextsIn(words).verdicts[failure.verdict] : '');
}

/** Only what a gradebook imports: one unknown student would fail the whole file. */
export function gradebookCsv(
  words: Messages,
  grades: [identifier: string, points: number][],
  most: number,
): string {
  const say = textsIn(words).results;
  return written([[say.identifier, say.pointsOf(most)], ...grades], ',');
}

export function asCsv(words: Messages, summaries: Row[], separator: Separator): string {
  const { sets: say, results } = textsIn(words);
  const hasTasks = summaries.some(({ marks }) => marks.some(taskOf));
  const ifTasks = <Field>(...fields: Field[]): Field[] => (hasTasks ? fields : []);
  const columns = Array.from(
    { length: Math.max(0, ...summaries.map(({ marks }) => marks.length)) },
    (_, index) => index,
  );
  const ifLogins = (text: string): string[] => (summaries.some(({ login }) => login) ? [text] : []);
  const details = [say.outcome, say.attempts, say.hints, ...ifTasks(results.points, results.finding)];
  const head = [
    say.name,
    ...ifLogins(say.login),
    say.set,
    ...ifTasks(results.points),
    say.solved,
    say.exercises,
    say.attempts,
    say.hints,
  ];
  const rows = summaries.map((summary) => {
    const { name, marks, login = '', points = '' } = summary;
    const { solved, attempts, hints } = totalsOf(marks);
    const each = columns.flatMap((index) => {
      const mark = marks[index];
      if (!mark) return details.map(() => '');
      const marked = ifTasks(mark.points ?? '', findingOf(words, mark).replaceAll('`', ''));
      return [markInWords(words, mark), mark.attempts ?? 0, mark.hints ?? 0, ...marked];
    });
    return [
      name,
      ...ifLogins(login),
      setName(summary, summaries),
      ...ifTasks(points),
      solved,
      marks.length,
      attempts,
      hints,
      ...each,
    ];
  });
  const lines = [
    [...head, ...columns.flatMap((index) => details.map((detail) => `${detail} ${index + 1}`))],
    ...rows,
  ];
  return written(lines, separator);
}
