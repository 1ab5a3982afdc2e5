// The course: for each puzzle, one set of its levels and then its tasks.
import { builtInTasksOf } from '../../judge/tasks/course.js';
import type { Messages } from '../../locales/en.js';
import { PUZZLES } from '../../panel/registry.js';
import { writeBoard } from '../../panel/state/link.js';
import type { PuzzleName } from '../../solver/results.js';
import { textsIn } from '../locales/index.js';
import type { Assignment } from './player.js';
import { identityOf } from './set.js';

export function courseOf(puzzle: PuzzleName, words: Messages): Assignment {
  const material = PUZZLES[puzzle].material;
  const items = [
    ...material.levels.map((grid) => ({ puzzle, board: writeBoard(PUZZLES[puzzle].format, grid) })),
    ...builtInTasksOf(puzzle),
  ];
  const title = `${textsIn(words).sets.course}: ${material.textsIn(words).shortName}`;
  const set = { title, evidence: true, variants: false, items };
  return {
    // A level's id is its position, and earlier releases stored the tasks by theirs. So neither may move.
    set: { ...set, ...identityOf(set), id: `practice-${puzzle}` },
    lessons: (now) => material.textsIn(now).lessons,
  };
}
