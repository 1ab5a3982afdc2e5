// What problems/NAME/ holds for the judge. It needs no DOM.
import type { Reply } from '../../solver/api.js';
import type { Engine } from '../../solver/engine.js';
import {
  type JudgeOptions,
  orThrow,
  type PuzzleName,
  type Result,
  type SuiteTest,
  type TaskName,
} from '../../solver/results.js';

const suites = import.meta.glob<string>('../../../problems/**/suite.txt', {
  eager: true,
  query: '?raw',
  import: 'default',
});

/** Without a task, the contest problem. */
export interface Subject {
  puzzle: PuzzleName;
  task?: TaskName;
}

/** As `import.meta.glob` names it from this folder. */
export const folderOf = ({ puzzle, task }: Subject): string =>
  `../../../problems/${puzzle}${task ? `/tasks/${task}` : ''}`;

export const suiteTextOf = (subject: Subject): string => suites[`${folderOf(subject)}/suite.txt`] ?? '';

export function solvedSuite(
  engine: Engine,
  puzzle: PuzzleName,
  options?: JudgeOptions,
  heightFirst = false,
): Result<{ tests: SuiteTest[] }> {
  const judge = (input: string): Reply<'judge'> =>
    engine.run('judge', [puzzle, input, options]) as Reply<'judge'>;
  // `judge` looks at its arguments before its input, so this words the refusal of a bad one.
  const probe = judge('');
  if (!probe.ok && probe.error.code === 'bad-argument') return probe;
  const text = suiteTextOf({ puzzle, task: options?.task });
  const { tests } = orThrow(engine.run('readSuite', [text, heightFirst]) as Reply<'readSuite'>);
  return {
    ok: true,
    warnings: [],
    tests: tests.map((test) => ({ ...test, output: orThrow(judge(test.input)).output })),
  };
}
