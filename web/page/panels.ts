// The page's own panels.
import '../elements.js';
import type { PuzzleName } from '../solver/results.js';
import { HOME } from './offline.js';

export type AnyPanel = HTMLElementTagNameMap[`triptych-${PuzzleName}`];

/** An offline file shares links to the site that it came from, or else to itself. */
export const SITE = HOME ?? location.href.replace(/[?#].*/, '');

export function addPanel(name: PuzzleName): AnyPanel {
  const panel = document.createElement(`triptych-${name}`);
  Object.assign(panel, { site: SITE, scriptless: !HOME, firstWait: 700 });
  document.getElementById('panels')?.append(panel);
  return panel;
}

export function panelOf(name: PuzzleName): AnyPanel | null {
  return document.querySelector<AnyPanel>(`#panels triptych-${name}`);
}
