// A class's summaries, read out of pasted text.
import type { LinkProblem } from '../../panel/state/link.js';
import { LINE_ENDS } from '../../ui/places.js';
import { readSummary, type Summary } from '../sets/summary.js';
import { isCloseName, normalised } from '../students/names.js';

export interface ClassList {
  /** One for each student and set: the latest. By set, then by name. */
  summaries: Summary[];
  /** How many summaries were dropped because the same student has a later one. */
  superseded: number;
  /** Names that more than one student has in one set. */
  namesakes: string[];
  /** Lines are numbered from 1. */
  problems: { line: number; problem: LinkProblem | 'other' }[];
}

const MOST_WRAPPED_LINES = 80;

/** A mail filter may wrap the link in one of its own, which turns "=" into "%3D". */
export const SUMMARY_MARK = /summary(?:=|%3D)/gi;

/**
 * Reads the summary at the start of a text. Other text may follow without a space, and a mail program may
 * have split it over lines, so its end is found by looking for a valid checksum.
 */
function summaryAt(text: string): Summary | LinkProblem {
  const [written = ''] = /^([\w-]*\.?){0,12}/.exec(text.replace(/\s*\n[>\s]*/g, '')) ?? [];
  for (const { index } of written.matchAll(/\.(?=[\da-z]{4})/g)) {
    const summary = readSummary(written.slice(0, index + 5));
    if (summary !== 'damaged') return summary;
  }
  return readSummary(written);
}

/** Whether `later` could continue `earlier`, going by the name and marks. For version 1, which has no id. */
function mayFollow(earlier: Summary, later: Summary): boolean {
  const keepsUp = earlier.marks.every(({ outcome, attempts = 0, hints = 0 }, index) => {
    const { outcome: ending, attempts: tries = 0, hints: helped = 0 } = later.marks[index] ?? {};
    return outcome ? ending === outcome && tries === attempts : tries >= attempts && helped >= hints;
  });
  return keepsUp && normalised(earlier.name) === normalised(later.name);
}

function supersedes(later: Summary, earlier: Summary): boolean {
  if (later.set !== earlier.set) return false;
  if (earlier.time === undefined) return mayFollow(earlier, later);
  const sameStudent = earlier.login
    ? later.login === earlier.login
    : later.id === earlier.id && isCloseName(later.name, earlier.name);
  return sameStudent && later.time !== undefined && later.time >= earlier.time;
}

/** A later hand-in may come from a computer that lacks a program, and must not take that away. */
function keepingPrograms(later: Summary, earlier: Summary): Summary {
  const marks = later.marks.map((mark) => {
    const before = earlier.marks.find(({ id }) => id === mark.id);
    return before?.program && !mark.program ? { ...mark, program: before.program } : mark;
  });
  return { ...later, marks };
}

/** Text around the links, such as the rest of an email, is ignored. */
export function readClassList(pasted: string, language: string): ClassList {
  const lines = pasted.split(LINE_ENDS);
  const read = new Map<string, Summary>();
  const problems: ClassList['problems'] = [];
  for (const [index, line] of lines.entries()) {
    const marks = [...line.matchAll(SUMMARY_MARK)];
    if (!marks.length && /#show=|:\/\//.test(line)) problems.push({ line: index + 1, problem: 'other' });
    for (const mark of marks) {
      const rest = [
        line.slice(mark.index + mark[0].length),
        ...lines.slice(index + 1, index + MOST_WRAPPED_LINES),
      ];
      const summary = summaryAt(rest.join('\n'));
      if (typeof summary === 'string') problems.push({ line: index + 1, problem: summary });
      else read.set(JSON.stringify(summary), summary);
    }
  }
  let summaries: Summary[] = [];
  for (const summary of [...read.values()].sort((first, second) => (first.time ?? 0) - (second.time ?? 0))) {
    if (summaries.some((other) => supersedes(other, summary) && !supersedes(summary, other))) continue;
    const earlier = summaries.filter((other) => supersedes(summary, other));
    summaries = [
      ...summaries.filter((other) => !earlier.includes(other)),
      earlier.reduce(keepingPrograms, summary),
    ];
  }
  const { compare } = new Intl.Collator(language, { numeric: true });
  summaries.sort((a, b) => compare(a.title + a.set, b.title + b.set) || compare(a.name, b.name));
  const who = summaries.map(({ set, name }) => `${set} ${normalised(name)}`);
  const namesakes = summaries.filter((_, at) => who.indexOf(who[at] ?? '') < at).map(({ name }) => name);
  return {
    summaries,
    superseded: read.size - summaries.length,
    namesakes: [...new Set(namesakes)],
    problems,
  };
}

/** The set's title, with its id added if the title is empty or another set has it too. */
export function setName({ title, set }: Summary, all: Summary[]): string {
  return title && all.every((other) => other.title !== title || other.set === set)
    ? title
    : `${title} ${set}`.trim();
}
