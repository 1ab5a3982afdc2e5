// The page as one element for an iframe: index.html?panel=maze&readonly#maze=…, or ?judge=maze&task=reach

import { JUDGE_OPTIONS } from '../judge/view/attributes.js';
import { stateOf } from '../panel/element.js';
import { FRAME_OPTIONS } from '../panel/misspellings.js';
import type { PuzzleName } from '../solver/results.js';
import { panelOf } from './panels.js';

const EVENTS = ['solve', 'refuse', 'attempt', 'giveup', 'view', 'work'];

/**
 * Any origin may listen: a message holds nothing that the embedding page did not put in the address,
 * or the student type for it.
 */
function tell(type: string, fields: object): void {
  if (window.parent !== window) window.parent.postMessage({ type: `triptych:${type}`, ...fields }, '*');
}

export function showJudgeFrame(puzzle: string, query: URLSearchParams): void {
  const judge = document.createElement('triptych-judge');
  judge.setAttribute('puzzle', puzzle);
  for (const [name, value] of query) if (JUDGE_OPTIONS.includes(name)) judge.setAttribute(name, value);
  judge.addEventListener('verdict', (event) => tell('verdict', (event as CustomEvent).detail));
  document.body.classList.add('frame');
  document.getElementById('section')?.append(judge);
}

export function showFrame(name: PuzzleName, query: URLSearchParams): void {
  const panel = panelOf(name);
  if (!panel) return;
  document.body.classList.add('frame');
  stateOf(panel).page.parameters = [...query.keys()];
  // After a reload, the view that the student had reached takes the place of the starting one.
  const resumed = history.state !== null;
  for (const option of FRAME_OPTIONS) {
    const value = query.get(option);
    if (value !== null && !(resumed && /view|choice|step/.test(option))) panel.setAttribute(option, value);
  }
  for (const type of EVENTS)
    panel.addEventListener(type, (event) => tell(type, (event as CustomEvent).detail));

  let told = 0;
  const measure = (): void => {
    requestAnimationFrame(() => {
      const height = panel.preferredHeight;
      if (height !== told) tell('height', { puzzle: name, height });
      told = height;
    });
  };
  panel.addController({ hostUpdated: measure });
  panel.shadowRoot?.addEventListener('toggle', measure, true);
  window.addEventListener('resize', measure);
}
