// Tells from a program's runs that its fault is in where it reads or prints, whatever it works out.
import { LINE_ENDS } from '../../ui/places.js';
import { FILE_NAMES, type Outcome } from './run-test.js';

export type Misplaced =
  { kind: 'spacing' | 'among-prints' | 'after-prompt' } | { kind: 'other-files'; names: string[] };

const linesOf = (text: string): string[] =>
  text
    .split(LINE_ENDS)
    .map((line) => line.trim())
    .filter(Boolean);

/** Whether the output has each line of the right answer, in order. */
function holdsAnswer({ expected, run }: Outcome, holds: (printed: string, line: string) => boolean): boolean {
  const missing = linesOf(expected);
  for (const printed of linesOf(run.output)) if (missing[0] && holds(printed, missing[0])) missing.shift();
  return missing.length === 0;
}

/** 18 does not end with the answer 8. */
const endsWith = (printed: string, line: string): boolean =>
  printed.endsWith(line) && !/\d\d$/.test(printed.slice(0, printed.length - line.length + 1));

/** Every run must agree, since one could do so by chance. */
export function misplacedIn(outcomes: Outcome[]): Misplaced | undefined {
  const names = [...new Set(outcomes.flatMap(({ run }) => run.opened ?? []))].filter(
    (name) => !name.startsWith('/dev/') && !FILE_NAMES.includes(name.replace(/\.(in|out)$/, '')),
  );
  // A program that only looks whether a file is there still answers each input in its own way.
  if (names.length && new Set(outcomes.map(({ run }) => run.output)).size === 1)
    return { kind: 'other-files', names };
  const finished = outcomes.filter(({ run }) => run.end === 'finished');
  if (!finished.some(({ verdict }) => verdict === 'wrong-answer')) return undefined;
  const squeezed = (text: string): string => text.replace(/\s/g, '');
  if (finished.every(({ expected, run }) => squeezed(expected) === squeezed(run.output)))
    return { kind: 'spacing' };
  if (finished.every((outcome) => holdsAnswer(outcome, Object.is))) return { kind: 'among-prints' };
  return finished.every((outcome) => holdsAnswer(outcome, endsWith)) ? { kind: 'after-prompt' } : undefined;
}
