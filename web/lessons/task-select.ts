// A list of all the puzzles' tasks.
import type { TemplateResult } from 'lit';
import { type Assigned, tasksOf, taskTexts } from '../judge/tasks/course.js';
import type { Messages } from '../locales/en.js';
import { NAMES, PUZZLES } from '../panel/registry.js';
import { select } from '../ui/controls.js';

export function taskName(assigned: Assigned, words: Messages): string {
  return `${PUZZLES[assigned.puzzle].material.textsIn(words).shortName}: ${taskTexts(assigned, words).title}`;
}

/** `prompt` is shown until one is chosen. Without `among`, all the course's tasks are offered. */
export function selectTask(
  words: Messages,
  prompt: string,
  chosen: Assigned | undefined,
  choose: (assigned: Assigned) => void,
  among?: Assigned[],
): TemplateResult {
  const all = among ?? NAMES.flatMap((puzzle) => tasksOf(puzzle).map((task) => ({ puzzle, task })));
  const index = all.findIndex(({ puzzle, task }) => puzzle === chosen?.puzzle && task === chosen.task);
  const options = all.map((assigned, at) => [at, taskName(assigned, words)] as const);
  return select(prompt, index, [[-1, prompt], ...options], (at) => all[at] && choose(all[at]), false);
}
