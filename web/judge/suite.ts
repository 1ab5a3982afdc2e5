// The fixed tests of each puzzle, read from suites/PUZZLE.txt. It needs no DOM.
import type { PuzzleName } from '../solver/results.js';

/** In the order in which they run. The textbook method passes all but `hard`. */
export type SuiteGroup = 'samples' | 'small' | 'edge' | 'large' | 'hard';

export interface SuiteInput {
  /** Unique in its puzzle. */
  name: string;
  group: SuiteGroup;
  input: string;
}

const files = import.meta.glob<string>('../../suites/*.txt', {
  eager: true,
  query: '?raw',
  import: 'default',
});

export function suiteOf(puzzle: PuzzleName): SuiteInput[] {
  const text = files[`../../suites/${puzzle}.txt`] ?? '';
  return Array.from(text.matchAll(/^=== (\S+) (\S+)\n([^=]*)/gm), ([, group, name = '', input = '']) => ({
    name,
    group: group as SuiteGroup,
    input,
  }));
}
