// Moodle's offline grading worksheet: a class list that goes back with the grades and the comments. Its
// headings are in the teacher's language, so its columns are found by what they hold.

import Papa from 'papaparse';
import { replaced } from '../../ui/replaced.js';
import { cellsIn, EMAIL, type Person } from '../students/class-list.js';

export interface MoodleWorksheet {
  people: Person[];
  maximum: number;
  /** False if the assignment has Feedback comments switched off. */
  takesComments: boolean;
  /** Every other cell stays as it was. */
  filled(gradeOf: (person: Person) => { grade: number; comment: string } | undefined): string;
}

const PARTICIPANT = /^\D+?(\d+)$/;
const DECIMAL = /^\d+([.,])\d+$/;
/** What "Last modified (grade)" holds. The comments follow it. */
const MODIFIED = /^-$|\d{4}.*\d:\d\d/;

/**
 * It is HTML. A backslash before a quote would void the whole file, and a spreadsheet would run a formula.
 */
const asHtml = (comment: string): string =>
  comment
    .replace(/[&<>"\\]|^\s*[-+=@]|(?<=;\s*)[-+=@]/g, (signs) => `&#${signs.trim().charCodeAt(0)};`)
    .replace(/\r?\n/g, '<br>');

export function readWorksheet(text: string): MoodleWorksheet | undefined {
  const [headings = [], ...rows] = cellsIn(text);
  const holds = (column: number, pattern: RegExp): boolean =>
    rows.every((cells) => pattern.test(cells[column] ?? ''));
  const last = headings.length - 1;
  // The maximum is the same for all, and the grade stands before it.
  const most = headings.findLastIndex(
    (_, column) => holds(column, DECIMAL) && new Set(rows.map((cells) => cells[column])).size === 1,
  );
  const takesComments = holds(last - 1, MODIFIED) && !holds(last, MODIFIED);
  if (!rows.length || !holds(0, PARTICIPANT) || most < 2 || !(takesComments || holds(last, MODIFIED)))
    return undefined;
  const [maximum = '', point = '.'] = DECIMAL.exec(rows[0]?.[most] ?? '') ?? [];
  const people = rows.map((cells): Person => {
    // With anonymous submissions the status follows at once, and there is no name.
    const [identifier = '', name = ''] = cells;
    const email = cells.slice(2, most).find((cell) => EMAIL.test(cell));
    return {
      name: most > 3 ? name : identifier,
      email,
      ids: [],
      participant: PARTICIPANT.exec(identifier)?.[1],
    };
  });
  const filled: MoodleWorksheet['filled'] = (gradeOf) => {
    const lines = rows.map((cells, index) => {
      const given = gradeOf(people[index] as Person);
      const graded = given ? replaced(cells, most - 1, `${given.grade}`.replace('.', point)) : cells;
      return given?.comment && takesComments ? replaced(graded, last, asHtml(given.comment)) : graded;
    });
    return `\ufeff${Papa.unparse([headings, ...lines], { newline: '\n' })}\n`;
  };
  return { people, maximum: Number(maximum.replace(',', '.')), takesComments, filled };
}
