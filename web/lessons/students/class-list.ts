// Reads a class list wherever it is given: names on lines of their own, or a platform's or a spreadsheet's
// table.
import Papa from 'papaparse';
import * as v from 'valibot';

export const PersonSchema = v.object({
  name: v.string(),
  email: v.optional(v.string()),
  /** A username, or a number that the school has given. */
  ids: v.optional(v.array(v.string()), []),
  /** Moodle's number for them in one assignment. */
  participant: v.optional(v.string()),
});

export type Person = v.InferOutput<typeof PersonSchema>;

export const EMAIL = /[^\s,;"<>()]+@[^\s,;"<>()]+/;

/** Headings in English, Latvian, Azerbaijani and Russian. */
const NAME = [
  /^((first|last|given|family|full|student|sur) ?)?name$|^student$/i,
  /^((uz)?vārds(,? uzvārds)?|(soy)?adı?|имя|фамилия|фио)$/i,
];
const ID = [
  /^((student|sis|user|login) )*(id( number)?|number|no\.?)$|^user ?name$/i,
  /^(nr\.?|id numurs|lietotājvārds|istifadəçi adı|логин)$/i,
];

const isOneOf = (headings: RegExp[], cell = ''): boolean => headings.some((heading) => heading.test(cell));

/** The cells as they are. */
export const cellsIn = (text: string): string[][] =>
  Papa.parse<string[]>(text, { delimitersToGuess: [',', ';', '\t'], skipEmptyLines: 'greedy' }).data;

const isWords = (cell: string): boolean => /\p{L}/u.test(cell) && !/[\d@]/.test(cell);

const tidy = (name: string): string => name.replace(/\s+/g, ' ').trim();

/**
 * Without headings, the name is in the first words of the row, and only an email is sure to be no part of it.
 */
function personIn(cells: string[]): Person {
  const email = cells.map((cell) => EMAIL.exec(cell)?.[0]).find(Boolean);
  const rest = cells.map((cell) => (email ? cell.replace(email, '').replace(/[<>()]/g, '') : cell));
  const before = rest.slice(0, cells.findIndex((cell) => EMAIL.test(cell)) + 1).filter(isWords);
  return {
    name: tidy((before.length ? before : rest.filter(isWords)).slice(0, 2).join(' ')),
    email,
    ids: [],
  };
}

export function readClassList(typed: string): Person[] {
  // The parser takes one kind of line end. A chat program puts a fence around a table.
  const text = typed.replace(/\r\n?/g, '\n').replace(/^```.*/gm, '');
  const rows = cellsIn(text).map((cells) => cells.map((cell) => cell.trim()));
  const headingRow = rows.slice(0, 5).findIndex((cells) => cells.some((cell) => isOneOf(NAME, cell)));
  const [headings = [], ...below] = headingRow < 0 ? [] : rows.slice(headingRow);
  const under = (heading: RegExp[], cells: string[]): string[] =>
    cells.filter((cell, index) => cell && isOneOf(heading, headings[index]));
  if (headingRow >= 0)
    return below
      .map((cells) => ({
        ...personIn(cells),
        name: tidy(under(NAME, cells).join(' ')),
        ids: under(ID, cells),
      }))
      .filter(({ name }) => name);
  const hasEmail = (cells: string[]): boolean => cells.some((cell) => EMAIL.test(cell));
  // A line is then one name, such as "Ozola, Līga".
  if (!rows.some(hasEmail))
    return text
      .split('\n')
      .flatMap((line) => (tidy(line) ? { name: tidy(line.replace(/[;,\s]+$/, '')), ids: [] } : []));
  const isHeading = (cells: string[], index: number): boolean =>
    index < rows.findIndex(hasEmail) && /mail|pasts|poçt|почт/i.test(`${cells}`);
  const start = rows.findIndex(isHeading) + 1;
  return rows
    .slice(start)
    .map(personIn)
    .filter(({ name, email }) => name || email);
}
