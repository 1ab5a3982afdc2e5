// The page's own panels.
import '../elements.js';
import '../courses.js';
import type { Item } from '../lessons/sets/set.js';
import { stateOf } from '../panel/element.js';
import { writeBoard } from '../panel/state/link.js';
import type { PuzzleName } from '../solver/results.js';
import { HOME } from './offline.js';

export type AnyPanel = HTMLElementTagNameMap[`triptych-${PuzzleName}`];

/** An offline file shares links to the site that it came from, or else to itself. */
export const SITE = HOME ?? location.href.replace(/[?#].*/, '');

export function addPanel(name: PuzzleName): AnyPanel {
  const panel = Object.assign(document.createElement(`triptych-${name}`), { site: SITE });
  stateOf(panel).page = { scriptless: !HOME, firstWait: 700 };
  document.getElementById('panels')?.append(panel);
  return panel;
}

export function panelOf(name: PuzzleName): AnyPanel | null {
  return document.querySelector<AnyPanel>(`#panels triptych-${name}`);
}

/** For a set. None of an unsolved exercise, whose key Homework would show. */
export function currentBoard(name: PuzzleName): Item | undefined {
  const panel = panelOf(name);
  if (!panel) return undefined;
  const { board, puzzle, secret } = stateOf(panel);
  return board === undefined || secret
    ? undefined
    : { puzzle: name, board: writeBoard(puzzle.format, board) };
}
