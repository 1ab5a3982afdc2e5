import type { Difference } from '../solver/results.js';

/** The solver writes a tab, and a space of no width, by its number. */
export const SPACES = /\s|U\+(?:0009|200B|2060)/g;

export function differsOnlyInSpaces({ expected, found }: Difference): boolean {
  return expected?.replace(SPACES, '') === found?.replace(SPACES, '');
}
