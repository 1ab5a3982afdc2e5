// A list of all the puzzles' tasks.
import type { TemplateResult } from 'lit';
import { type Assigned, assignedBy, builtInTasksOf, ownIdOf, taskTexts } from '../judge/tasks/course.js';
import type { Messages } from '../locales/en.js';
import { NAMES, shortNameOf } from '../panel/registry.js';
import { select } from '../ui/controls.js';
import { ownTasks, ownTaskWithId, textsOf } from './tasks/own-task.js';

/** The course's in its order, and then the teacher's own. */
export const allTasks = (): Assigned[] => [...NAMES.flatMap(builtInTasksOf), ...ownTasks().map(assignedBy)];

/** A hand-in has only the id of a teacher's own task. */
export function titleOf(assigned: Assigned, words: Messages): string {
  const own = ownTaskWithId(ownIdOf(assigned.task));
  return (own ? textsOf(own, words) : taskTexts(assigned, words)).title;
}

export function taskName(assigned: Assigned, words: Messages): string {
  return `${shortNameOf(assigned.puzzle, words)}: ${titleOf(assigned, words)}`;
}

/** `prompt` is shown until one is chosen. Without `among`, all the tasks are offered. */
export function selectTask(
  words: Messages,
  prompt: string,
  chosen: Assigned | undefined,
  choose: (assigned: Assigned) => void,
  among?: Assigned[],
): TemplateResult {
  const all = among ?? allTasks();
  const index = all.findIndex(({ puzzle, task }) => puzzle === chosen?.puzzle && task === chosen.task);
  const options = all.map((assigned, at) => [at, taskName(assigned, words)] as const);
  return select(prompt, index, [[-1, prompt], ...options], (at) => all[at] && choose(all[at]), false);
}
