// The three puzzles and their panels, as the page sees them.
import '../elements.js';
import { maze } from '../maze/puzzle.js';
import type { Puzzle } from '../panel/puzzle.js';
import type { Answered } from '../panel/state/session.js';
import { ships } from '../ships/puzzle.js';
import type { PuzzleName } from '../solver/results.js';
import { tictactoe } from '../tictactoe/puzzle.js';

export type AnyPanel = HTMLElementTagNameMap[`triptych-${PuzzleName}`];

export const PUZZLES: Record<PuzzleName, Puzzle<Answered>> = { tictactoe, maze, ships };
export const NAMES = Object.keys(PUZZLES) as PuzzleName[];

export function isPuzzleName(name: string | null): name is PuzzleName {
  return NAMES.includes(name as PuzzleName);
}

export function panelOf(name: PuzzleName): AnyPanel | null {
  return document.querySelector<AnyPanel>(`#panels triptych-${name}`);
}
