// Every task and contest problem, for the tests of the judge's calls.
import { readFileSync } from 'node:fs';
import { facts } from '../../web/solver/facts';
import { ROOT } from '../cases';
import { call } from './engine';

export const PROBLEMS = Object.entries(facts.puzzles).flatMap(([puzzle, { tasks }]) =>
  [undefined, ...Object.keys(tasks)].map((task) => {
    const suite = readFileSync(`${ROOT}/problems/${puzzle}${task ? `/tasks/${task}` : ''}/suite.txt`, 'utf8');
    return { puzzle, task, suite, tests: call('readSuite', suite, false).tests };
  }),
);

/** The simplest input that the page finds. */
export function shrunk(puzzle, task, input, fails, heightFirst = false): string {
  let [failed, cursor] = [input, ''];
  for (;;) {
    const { next } = call('shrink', puzzle, task, failed, heightFirst, cursor);
    if (!next) return failed;
    [failed, cursor] = fails(next.input) ? [next.input, next.ifFailed] : [failed, next.ifPassed];
  }
}
