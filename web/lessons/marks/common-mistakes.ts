// What a class got wrong, the most common first.
import type { Failure } from '../../judge/grading/marking.js';
import type { Source } from '../../judge/languages.js';
import { type Item, writeItem } from '../sets/set.js';
import { type Row, taskOf } from './rows.js';

export type CommonMistake = { item: Item; exercise: number; students: number } & (
  | { answer: string }
  /** A classic mistake's name, or else only the verdict. It has the shortest failure among them. */
  | { mistake?: string; failure: Failure; program?: Source }
);

export function commonMistakes(rows: Row[]): CommonMistake[] {
  const found = new Map<string, CommonMistake>();
  const count = (kind: string, mistake: CommonMistake): void => {
    const key = `${writeItem(mistake.item)} ${kind}`;
    const before = found.get(key);
    const isShorter =
      !before ||
      ('failure' in before &&
        'failure' in mistake &&
        mistake.failure.input.length < before.failure.input.length);
    found.set(key, { ...(isShorter ? mistake : before), students: (before?.students ?? 0) + 1 });
  };
  for (const { marks } of rows)
    for (const [index, mark] of marks.entries()) {
      const { item, wrong = [], judged, outcome, program } = mark;
      if (!item) continue;
      const where = { item, exercise: index + 1, students: 1 };
      if (!taskOf(mark)) for (const answer of new Set(wrong)) count(answer, { ...where, answer });
      const { failure, mistake } = judged ?? {};
      if (failure && outcome !== 'solved')
        count(mistake ?? failure.verdict, { ...where, mistake, failure, program });
    }
  // Among equally common ones, those that say what went wrong come first.
  const isVague = (each: CommonMistake): number => Number('failure' in each && !each.mistake);
  return [...found.values()].sort((a, b) => b.students - a.students || isVague(a) - isVague(b));
}
