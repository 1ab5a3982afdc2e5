// When two spellings are one name. Dealing depends on the first and the last of these, so they never change.
import { distance } from 'fastest-levenshtein';

/** Makes names and seeds equal if they differ only in letter case or spacing. */
export function normalised(text: string): string {
  // Treat İ as I, because the Azerbaijani capital of i is İ.
  return text.toUpperCase().normalize('NFC').replaceAll('İ', 'I').trim().replace(/\s+/g, ' ');
}

/** Letters that Unicode does not take apart into a plain one and a mark. */
const PLAIN: Record<string, string> = { Ə: 'E', Ł: 'L', Ø: 'O', Đ: 'D' };

/** In alphabetical order, and without the marks and apostrophes that typing or a zip's folder may drop. */
export function wordsOf(name: string): string[] {
  const plain = normalised(name)
    .normalize('NFD')
    .replace(/[\p{M}'’ʼ]/gu, '')
    .replace(/[ƏŁØĐ]/g, (letter) => PLAIN[letter] ?? letter);
  return (plain.match(/[\p{L}\p{N}]+/gu) ?? [plain]).sort();
}

export const isSameName = (first: string, second: string): boolean =>
  `${wordsOf(first)}` === `${wordsOf(second)}`;

/** The same for every way to type a name on a plain keyboard, where Ə is written as E or as A. */
export const spellingOf = (name: string): string =>
  wordsOf(wordsOf(name).join(' ').replaceAll('E', 'A')).join(' ');

/** One may be a slip of typing for the other, or a part of it. That is a guess, and must be shown as one. */
export function isCloseName(first: string, second: string): boolean {
  const [short = [], long = []] = [wordsOf(first), wordsOf(second)].sort((a, b) => a.length - b.length);
  const [one, other] = [short.join(' '), long.join(' ')];
  const mostSlips = /\d/.test(one + other) ? 0 : Math.min(2, one.length / 2, other.length / 2);
  return short.every((word) => long.includes(word)) || distance(one, other) <= mostSlips;
}
