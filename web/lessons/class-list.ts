// A class's summaries: read out of pasted text, and written as CSV.
import type { Messages } from '../locales/en.js';
import type { LinkProblem } from '../panel/state/link.js';
import { textsIn } from './locales/index.js';
import { markInWords } from './marks.js';
import { readSummary, type Summary, totalsOf } from './summary.js';

export interface ClassList {
  /** By set, then by name. A link that was pasted twice counts once. */
  summaries: Summary[];
  /** Lines are numbered from 1. */
  problems: { line: number; problem: LinkProblem | 'other' }[];
}

/** Whatever surrounds the links, such as the rest of an email, is passed over. */
export function readClassList(text: string, language: string): ClassList {
  const summaries = new Map<string, Summary>();
  const problems: ClassList['problems'] = [];
  for (const [index, line] of text.split(/\r\n?|\n/).entries()) {
    // A mail filter may have put the link inside one of its own.
    const links = [...line.matchAll(/summary(?:=|%3D)([\w.-]*)/gi)].map(([, link = '']) =>
      link.replace(/\.+$/, ''),
    );
    if (!links.length && /#show=|:\/\//.test(line)) problems.push({ line: index + 1, problem: 'other' });
    for (const link of links) {
      const summary = readSummary(link);
      if (typeof summary === 'string') problems.push({ line: index + 1, problem: summary });
      else summaries.set(link, summary);
    }
  }
  const { compare } = new Intl.Collator(language, { numeric: true });
  const sorted = [...summaries.values()].sort(
    (a, b) => compare(a.title + a.set, b.title + b.set) || compare(a.name, b.name),
  );
  return { summaries: sorted, problems };
}

/** Two sets may have the same title. */
export function setName({ title, set }: Summary, all: Summary[]): string {
  return title && all.every((other) => other.title !== title || other.set === set)
    ? title
    : `${title} ${set}`.trim();
}

/**
 * A spreadsheet would run =1+1, and make a number of 007 and a date of MAR1. An apostrophe stops that. Where
 * semicolons separate the cells, one also begins after each of those.
 */
function asText(text: string): string {
  const line = text.replace(/\p{Cc}/gu, ' ').replace(/;(?![\s"]*\p{L})/gu, ";'");
  return /^\p{L}\D*$/u.test(line) && !/^(true|false)\s*$/i.test(line) ? line : `'${line}`;
}

export function asCsv(words: Messages, summaries: Summary[]): string {
  const say = textsIn(words).sets;
  const columns = Array.from(
    { length: Math.max(0, ...summaries.map(({ marks }) => marks.length)) },
    (_, index) => index,
  );
  const details = [say.outcome, say.attempts, say.hints];
  const head = [say.name, say.set, say.solved, say.exercises, say.attempts, say.hints];
  const rows = summaries.map((summary) => {
    const { name, marks } = summary;
    const { solved, attempts, hints } = totalsOf(marks);
    const each = columns.flatMap((index) => {
      const mark = marks[index];
      return mark ? [markInWords(words, mark), mark.attempts ?? 0, mark.hints ?? 0] : ['', '', ''];
    });
    return [
      asText(name),
      asText(setName(summary, summaries)),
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
  const field = (value: string | number): string =>
    typeof value === 'number' ? `${value}` : `"${value.replaceAll('"', '""')}"`;
  // Without the byte-order mark, Excel garbles every letter beyond ASCII.
  return `\ufeff${lines.map((line) => `${line.map(field).join(',')}\r\n`).join('')}`;
}
