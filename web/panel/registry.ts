// The puzzles that have a panel. Each enters itself, so that no shared code names one.
import { facts } from '../solver/facts.js';
import type { PuzzleName } from '../solver/results.js';
import { define } from '../ui/define.js';
import type { Puzzle } from './puzzle.js';
import type { Answered } from './state/session.js';
import { isSupported, unsupportedElement } from './support.js';

export const NAMES = Object.keys(facts.puzzles) as PuzzleName[];
export const PUZZLES = {} as Record<PuzzleName, Puzzle<Answered>>;

export function isPuzzleName(name: string | null): name is PuzzleName {
  return NAMES.includes(name as PuzzleName);
}

export function definePanel<Answer extends Answered>(
  puzzle: Puzzle<Answer>,
  element: CustomElementConstructor,
): void {
  // Shared code gives a puzzle only the answers that it has made itself.
  PUZZLES[puzzle.format.name] = puzzle as unknown as Puzzle<Answered>;
  define(`triptych-${puzzle.format.name}`, isSupported() ? element : unsupportedElement());
}
