// The puzzles that have a panel. Each registers itself, so that shared code need not name any of them.
import type { Messages } from '../locales/en.js';
import { facts } from '../solver/facts.js';
import type { PuzzleName } from '../solver/results.js';
import { define } from '../ui/define.js';
import type { Puzzle } from './puzzle.js';
import type { Answered } from './state/session.js';
import { isSupported, unsupportedElement } from './support.js';

export const NAMES = Object.keys(facts.puzzles) as PuzzleName[];
export const PUZZLES = {} as Record<PuzzleName, Puzzle<Answered>>;

export const shortNameOf = (puzzle: PuzzleName, words: Messages): string =>
  PUZZLES[puzzle].material.textsIn(words).shortName;

export function isPuzzleName(name: string | null): name is PuzzleName {
  return NAMES.includes(name as PuzzleName);
}

export function definePanel<Answer extends Answered>(
  puzzle: Puzzle<Answer>,
  element: CustomElementConstructor,
): void {
  // The cast is safe: a puzzle only ever gets back answers that it produced itself.
  PUZZLES[puzzle.format.name] = puzzle as unknown as Puzzle<Answered>;
  define(`triptych-${puzzle.format.name}`, isSupported() ? element : unsupportedElement());
}
