// The tasks that a homework can have: the course's, and the teacher's own.
import { html, nothing, type TemplateResult } from 'lit';
import { type Assigned, assignedBy, builtInTasksOf, idOfTask, taskTexts } from '../../judge/tasks/course.js';
import type { Messages } from '../../locales/en.js';
import { NAMES, shortNameOf } from '../../panel/registry.js';
import { button, select, tab } from '../../ui/controls.js';
import { textsIn } from '../locales/index.js';
import { type Item, isTask } from '../sets/set.js';
import { taskName } from '../task-select.js';
import { forStudents, hasTests } from '../tasks/copies.js';
import { blankTask, copyOfBuiltIn, copyOfOwn, examplesIn } from '../tasks/new-task.js';
import { type OwnTask, ownTasks, textsOf } from '../tasks/own-task.js';

export interface TaskChoice {
  words: Messages;
  items: Item[];
  /** Adds it to the homework, or takes it out. */
  toggle(task: Assigned): void;
  /** Stores it, and opens it in the editor. */
  edit(task: OwnTask): void;
}

function renderCopying({ words, edit }: TaskChoice): TemplateResult {
  const say = textsIn(words).tasks;
  const sources: [string, () => OwnTask | Promise<OwnTask>][] = [
    ...ownTasks().map((task): [string, () => OwnTask] => [
      taskName(assignedBy(task), words),
      () => copyOfOwn(task, words),
    ]),
    ...examplesIn(words).map(({ puzzle, title, copy }): [string, typeof copy] => [
      `${shortNameOf(puzzle, words)}: ${title} (${say.example})`,
      copy,
    ]),
    // The two tasks of the contest problem would give the same copy.
    ...NAMES.flatMap(builtInTasksOf)
      .filter(({ task }) => task !== 'fast')
      .map((task): [string, () => OwnTask] => [taskName(task, words), () => copyOfBuiltIn(task, words)]),
  ];
  const options = sources.map(([name], index) => [index, name] as const);
  const copy = async (index: number): Promise<void> => {
    const task = await sources[index]?.[1]();
    if (task) edit(task);
  };
  return select(say.copy, -1, [[-1, say.copy], ...options], copy, false);
}

export function renderTaskChoice(choice: TaskChoice): TemplateResult {
  const { words, items, toggle, edit } = choice;
  const say = textsIn(words).tasks;
  const has = (task: Assigned): boolean =>
    items.some((item) => isTask(item) && idOfTask(item) === idOfTask(task));
  const rows = NAMES.map((puzzle) => {
    const tabs = builtInTasksOf(puzzle).map((task) =>
      tab(taskTexts(task, words).title, has(task), () => toggle(task)),
    );
    const name = shortNameOf(puzzle, words);
    return html`<span>${name}</span><div class="row" role="group" aria-label=${name}>${tabs}</div>`;
  });
  const own = ownTasks().map((task) => {
    const title = textsOf(task, words).title || say.untitled;
    const isIn = has(assignedBy(task));
    const choose = (): void => (isIn || hasTests(task) ? toggle(forStudents(task, words)) : edit(task));
    return html`
      <span class="own-task" translate="no">
        ${tab(title, isIn, choose)}${button(say.change(title), () => edit(task), { icon: 'pencil' })}
      </span>`;
  });
  const puzzle = items.at(-1)?.puzzle ?? NAMES[0];
  return html`
    <div class="task-choice">
      ${rows}
      <span>${say.mine}</span>
      <div class="row" role="group" aria-label=${say.mine}>
        ${own}
        ${puzzle ? button(say.write, () => edit(blankTask(puzzle))) : nothing}
        ${renderCopying(choice)}
      </div>
    </div>`;
}
