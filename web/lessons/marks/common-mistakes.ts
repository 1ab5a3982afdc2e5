// What a class got wrong, by kind, the most common first.

import type { Assigned } from '../../judge/tasks/course.js';
import { PUZZLES } from '../../panel/registry.js';
import { NEVER_STOPPED } from '../../solver/client.js';
import { cachedIn } from '../../ui/cached.js';
import { inputOf } from '../sets/deal.js';
import { type BoardItem, isTask, writeItem } from '../sets/set.js';
import type { Cell } from './cells.js';
import type { Row } from './rows.js';

export interface CommonMistake {
  /** The classic mistake's name and its task, if it is one. */
  classic?: Assigned & { name: string };
  /** The wrong answer, if all of them gave the same to a board. */
  answer?: string;
  /** The exercises in which it was made, from 0. */
  exercises: number[];
  students: Set<Row>;
  /** One that shows it: for a program, the one with the shortest failure. */
  row: Row;
  cell: Cell;
}

const classics = new Map<string, Promise<Record<string, string>>>();

function mistakenAnswersTo(item: BoardItem): Promise<Record<string, string>> {
  const find = async (): Promise<Record<string, string>> =>
    (await PUZZLES[item.puzzle].material.mistakenAnswers?.(
      await inputOf(item, NEVER_STOPPED),
      NEVER_STOPPED,
    )) ?? {};
  // A hand-in may name a board that has no answer.
  return cachedIn(classics, writeItem(item), () => find().catch(() => ({})));
}

async function kindsIn({
  column,
  told,
  mark,
  earned,
}: Cell): Promise<(Pick<CommonMistake, 'classic' | 'answer'> & { key: string })[]> {
  const { item, wrong = [] } = told ?? {};
  if (column.task) {
    const { failure, mistake: name } = mark ?? {};
    if (!failure || earned === column.worth) return [];
    return [
      {
        key: `${column.id} ${name ?? failure.verdict}`,
        classic: name ? { ...column.task, name } : undefined,
      },
    ];
  }
  if (!item || isTask(item)) return [];
  const known = Object.entries(await mistakenAnswersTo(item));
  return wrong.map((answer) => {
    const [name] = known.find(([, mistaken]) => mistaken === answer) ?? [];
    if (name) return { key: `${item.puzzle} ${name}`, classic: { puzzle: item.puzzle, task: 'whole', name } };
    // A count means little beyond its own board, but a verdict is a kind of its own.
    return { key: `${column.id} ${answer} ${/\d/.test(answer) && writeItem(item)}`, answer };
  });
}

export async function commonMistakes(rows: Row[]): Promise<CommonMistake[]> {
  const found = new Map<string, CommonMistake>();
  const lengthOf = ({ mark }: Cell): number => mark?.failure?.input.length ?? 0;
  for (const row of rows)
    for (const [index, cell] of row.cells.entries())
      for (const { key, ...kind } of await kindsIn(cell)) {
        const common = found.get(key) ?? { ...kind, exercises: [], students: new Set(), row, cell };
        found.set(key, common);
        common.students.add(row);
        if (!common.exercises.includes(index)) common.exercises.push(index);
        if (lengthOf(cell) < lengthOf(common.cell)) Object.assign(common, { row, cell });
      }
  // Among equally common ones, those that say what went wrong come first.
  return [...found.values()].sort(
    (a, b) => b.students.size - a.students.size || Number(!a.classic) - Number(!b.classic),
  );
}
