// Finds the hand-in links, and a homework's own link, in pasted text or in a file.
import type { LinkProblem } from '../../panel/state/link.js';
import { LINE_ENDS } from '../../ui/places.js';
import { readHandIn } from '../sets/hand-in.js';
import { readSet } from '../sets/set.js';

export interface Links {
  /** These two are as they were written. */
  handIns: string[];
  sets: string[];
  /** Lines are numbered from 1. */
  problems: { line: number; problem: LinkProblem | 'other' }[];
}

const MOST_WRAPPED_LINES = 80;

/** A mail filter may wrap the link in one of its own, which turns "=" into "%3D". */
export const HAND_IN_MARK = /summary(?:=|%3D)/gi;
export const SET_LINK = /\bset(?:=|%3D)(\d[\w.-]*\w)/i;

/**
 * The hand-in at the start of a text. Other text may follow without a space, and a mail program may have
 * split it over lines, so its end is found by looking for a valid checksum.
 */
function handInAt(text: string): { written: string } | LinkProblem {
  const [whole = ''] = /^([\w-]*\.?){0,12}/.exec(text.replace(/\s*\n[>\s]*/g, '')) ?? [];
  for (const { index } of whole.matchAll(/\.(?=[\da-z]{4})/g)) {
    const written = whole.slice(0, index + 5);
    const handIn = readHandIn(written);
    if (handIn !== 'damaged') return handIn === 'newer' ? handIn : { written };
  }
  return 'damaged';
}

/** Text around the links, such as the rest of an email, is ignored. */
export function linksIn(text: string): Links {
  const lines = text.split(LINE_ENDS);
  const found: Links = { handIns: [], sets: [], problems: [] };
  for (const [index, line] of lines.entries()) {
    const marks = [...line.matchAll(HAND_IN_MARK)];
    const [, set = ''] = (!marks.length && SET_LINK.exec(line)) || [];
    if (typeof readSet(set) === 'object') found.sets.push(set);
    else if (!marks.length && /#show=|:\/\//.test(line))
      found.problems.push({ line: index + 1, problem: 'other' });
    for (const mark of marks) {
      const rest = [
        line.slice(mark.index + mark[0].length),
        ...lines.slice(index + 1, index + MOST_WRAPPED_LINES),
      ];
      const read = handInAt(rest.join('\n'));
      if (typeof read === 'string') found.problems.push({ line: index + 1, problem: read });
      else if (!found.handIns.includes(read.written)) found.handIns.push(read.written);
    }
  }
  return found;
}
