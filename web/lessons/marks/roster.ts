// Finds each student's email, which a gradebook needs, in a class list such as Moodle exports.
import { LINE_ENDS } from '../../ui/places.js';
import { wordsOf } from '../students/names.js';

const EMAIL = /[^\s,;"<>]+@[^\s,;"<>]+/;

/** The email on the one line that has every word of the name, in any order. A name may be an email itself. */
export function emailOf(name: string, roster: string): string | undefined {
  if (EMAIL.exec(name)?.[0] === name) return name;
  const wanted = wordsOf(name);
  const emails = roster.split(LINE_ENDS).flatMap((line) => {
    const words = wordsOf(line.replace(EMAIL, ''));
    return wanted.length && wanted.every((word) => words.includes(word)) ? (EMAIL.exec(line) ?? []) : [];
  });
  return new Set(emails).size === 1 ? emails[0] : undefined;
}
