// The page's own panels.
import '../elements.js';
import { Generator } from '../lessons/generator.js';
import type { PuzzleName } from '../solver/results.js';

export type AnyPanel = HTMLElementTagNameMap[`triptych-${PuzzleName}`];

export function addPanel(name: PuzzleName): AnyPanel {
  const panel = document.createElement(`triptych-${name}`);
  Object.assign(panel, { site: location.href.replace(/[?#].*/, ''), supplier: new Generator(name) });
  document.getElementById('panels')?.append(panel);
  return panel;
}

export function panelOf(name: PuzzleName): AnyPanel | null {
  return document.querySelector<AnyPanel>(`#panels triptych-${name}`);
}
