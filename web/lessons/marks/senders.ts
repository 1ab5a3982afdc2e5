// What a file's path says about whose it is, and which task it is for. These are guesses, which the teacher
// sees.
import { type Assigned, idOfTask, smallTask } from '../../judge/tasks/course.js';
import { NAMES } from '../../panel/registry.js';
import { facts } from '../../solver/facts.js';
import { allTasks } from '../task-select.js';
import type { Received } from './book.js';

/** With "Download submissions in folders", a slash follows. Without, the file's own name does. */
const MOODLE = /([^/]+)_(\d+)_assignsubmission_[a-z]+[_/]*/;
/** The surname and the first name run together, the student's number, and the file's. */
const CANVAS = /(?:^|\/)([^_/\s]+)_(?:LATE_)?(\d+)_(?:\d+|text|link)[_.]/;
/** Teams numbers the times that a student has handed in. */
const VERSION = /\/(?:version|versija|versiya|версия) (\d+)\//i;
/** A class, a week, or a folder or a file that anybody might have. */
const NO_NAMES = [
  /^(\d{1,2}[ .]?\p{L})?$/u,
  /^(version|week|task|exercise|uzd\p{L}*|class|group|hw|homework|lesson)[ _-]?\d*$/iu,
  /^((submitted|working) files|src|main|solution|program|work|code|untitled\d*)$/i,
];

export const taskWithId = (id?: string): Assigned | undefined =>
  allTasks().find((task) => idOfTask(task) === id);

export const positionInCourse = (id: string): number => allTasks().findIndex((task) => idOfTask(task) === id);

const asWord = (pattern: string): RegExp => new RegExp(`(?<!\\p{L})(${pattern})(?!\\p{L})`, 'giu');

/** The part of the path that the student has chosen. */
const ownPartOf = (path: string): string => path.split(MOODLE).at(-1)?.split(CANVAS).at(-1) ?? path;

export const stemOf = (path: string): string =>
  ownPartOf(path)
    .replace(/.*\//, '')
    .replace(/(\.\w+)(\.txt)?$/i, '');

/** The task among these that the path names: as the judge's Save does, or else by its one word. */
export function taskNamedIn(path: string, among?: Assigned[]): Assigned | undefined {
  const parts = ownPartOf(path).split('/').reverse();
  const find = (tasks: Assigned[], patternOf: (task: Assigned) => string): Assigned | undefined =>
    parts.flatMap((part) => tasks.find((task) => asWord(patternOf(task)).test(part)) ?? [])[0];
  const isSaved = ({ puzzle, task }: Assigned): boolean =>
    !smallTask(task) &&
    stemOf(path)
      .toLowerCase()
      .replace(/ ?\(\d+\)$/, '') === facts.puzzles[puzzle].fileName;
  return (
    find(allTasks(), (task) => idOfTask(task).replace('-', '[-_ ]')) ??
    (among && find(among, ({ task }) => task)) ??
    (among ?? allTasks()).find(isSaved)
  );
}

export const teamsVersionIn = (path: string): number => Number(VERSION.exec(path)?.[1] ?? 0);

function withoutTaskWords(part: string): string {
  const words = [...NAMES, ...NAMES.map((name) => facts.puzzles[name].fileName)].join('|');
  const tasks = allTasks()
    .map(({ task }) => task)
    .join('|');
  const rest = part.replace(asWord(`(${words})([-_ ](${tasks}))?`), ' ').replace(/\(\d+\)|_/g, ' ');
  return rest.replace(/^[\s-]+|[\s-]+$/g, '').replace(new RegExp(`^(${tasks})$`, 'i'), '');
}

/**
 * For each of these paths, from one zip or given one by one. The first of a sender's names is the likeliest.
 */
export function sendersOf(paths: string[]): Received['sender'][] {
  const folders = paths.map((path) => path.split('/').slice(0, -1));
  const shared =
    folders[0]?.findIndex((folder, depth) => folders.some((other) => other[depth] !== folder)) ?? 0;
  return paths.map((path, index) => {
    const [, name, number] = MOODLE.exec(path) ?? CANVAS.exec(path) ?? [];
    if (name) return { names: [name], number, inFolder: true };
    const namesIn = (parts: string[]): string[] =>
      parts.map(withoutTaskWords).filter((part) => !NO_NAMES.some((pattern) => pattern.test(part)));
    const all = folders[index] ?? [];
    // The folders that hold every file name the class, unless there is only one student.
    const [common, own] = shared < 0 ? [all, []] : [all.slice(0, shared), all.slice(shared)];
    const names = [...namesIn(own), ...namesIn([stemOf(path)]), ...namesIn(common).reverse()];
    return names.length ? { names, inFolder: namesIn(own).length > 0 } : undefined;
  });
}
