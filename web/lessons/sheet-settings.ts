// A worksheet's settings, kept in the page's fragment so that a sheet can be bookmarked and sent.

import { NAMES } from '../panel/registry.js';
import type { Difficulty, PuzzleName } from '../solver/results.js';
import { randomSeed } from './generator.js';

export interface Settings {
  puzzles: PuzzleName[];
  count: number;
  difficulty: Difficulty;
  /** As typed. */
  seed: string;
  statements: boolean;
}

export const MOST_OF_EACH = 24;

export function readSettings(fragment: URLSearchParams): Settings {
  const chosen = fragment.get('puzzles')?.split('.');
  return {
    puzzles: NAMES.filter((name) => chosen?.includes(name) ?? true),
    count: Math.max(1, Math.min(MOST_OF_EACH, Math.floor(Number(fragment.get('count'))) || 3)),
    difficulty: (['medium', 'hard'] as const).find((name) => name === fragment.get('difficulty')) ?? 'easy',
    seed: fragment.get('seed') ?? randomSeed(),
    statements: fragment.get('statements') === 'true',
  };
}

export function writeSettings(fragment: URLSearchParams, settings: Settings): void {
  for (const [name, value] of Object.entries({ ...settings, puzzles: settings.puzzles.join('.') })) {
    fragment.set(name, `${value}`);
  }
}
