// A homework's marks as a file for a spreadsheet or a gradebook.
import type { Messages } from '../../locales/en.js';
import { textsIn } from '../locales/index.js';
import { totalOf } from '../sets/points.js';
import { EMAIL } from '../students/class-list.js';
import type { Row, Sorting } from './rows.js';
import { commentOn, findingOf, headingOf, whatIsOpen } from './wording.js';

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
    typeof value === 'number'
      ? `${value}`.replace('.', separator === ';' ? ',' : '.')
      : `"${withoutFormulas(value, separator).replaceAll('"', '""')}"`;
  // Without the byte-order mark, Excel garbles every letter beyond ASCII.
  return `\ufeff${lines.map((line) => `${line.map(field).join(separator)}\r\n`).join('')}`;
}

export const mostPointsOf = ({ columns }: Sorting): number => totalOf(columns.map(({ worth }) => worth));

/** Undefined unless the row's points are final, and known to be that student's. */
export function gradeOf(
  { points, isFinal, doubts, hasNamesake }: Row,
  sorting: Sorting,
  maximum: number,
): number | undefined {
  if (points === undefined || !isFinal || doubts.length || hasNamesake) return undefined;
  return Math.min(maximum, totalOf([(maximum * points) / (mostPointsOf(sorting) || 1)]));
}

/** An import takes one kind of identifier, so usernames serve only without a class list. */
export function identifierOf({ person, login, name }: Row, { roster }: Sorting): string | undefined {
  if (roster.people.some(({ email }) => email)) return person?.email;
  return person?.ids[0] ?? (login || (EMAIL.exec(name)?.[0] === name ? name : undefined));
}

/** Only what a gradebook imports: one unknown student would fail the whole file. */
export function gradebookCsv(words: Messages, sorting: Sorting, rows: Row[], maximum: number): string {
  const say = textsIn(words).marks;
  const grades = rows.flatMap((row) => {
    const [identifier, grade] = [identifierOf(row, sorting), gradeOf(row, sorting, maximum)];
    return identifier && grade !== undefined ? [[identifier, grade]] : [];
  });
  const isEmail = grades.every(([identifier]) => EMAIL.test(`${identifier}`));
  return written([[isEmail ? say.email : textsIn(words).sets.login, say.gradeOf(maximum)], ...grades], ',');
}

/** Points that are not final are left empty, and one column says why. */
export function asCsv(words: Messages, sorting: Sorting, rows: Row[], separator: Separator): string {
  const { sets: say, marks: aboutMarks } = textsIn(words);
  const details = [aboutMarks.points, aboutMarks.judgesPoints, aboutMarks.finding, say.attempts, say.hints];
  const headings = sorting.columns.flatMap((column, index) =>
    details.map((detail) => `${headingOf(words, column, index)} (${detail})`),
  );
  const lines = rows.map((row) => [
    ...[row.name, row.person?.email ?? '', row.login ?? ''],
    ...[row.isFinal ? (row.points ?? '') : '', whatIsOpen(words, row), commentOn(words, row)],
    ...row.cells.flatMap((cell) => [
      ...(cell.open ? ['', ''] : [cell.points ?? '', cell.earned ?? '']),
      ...[findingOf(words, cell).replaceAll('`', ''), cell.told?.attempts ?? '', cell.told?.hints ?? ''],
    ]),
  ]);
  const absent = sorting.absent.map(({ name, email = '' }) => [name, email, '', '', aboutMarks.nothing]);
  const nobodys = sorting.nobodys.map(({ file }) => ['', '', '', '', `${file.path}: ${aboutMarks.whose}`]);
  const first = [
    say.name,
    aboutMarks.email,
    say.login,
    aboutMarks.pointsOf(mostPointsOf(sorting)),
    aboutMarks.stillOpen,
    aboutMarks.comment,
  ];
  return written([[...first, ...headings], ...lines, ...absent, ...nobodys], separator);
}
