// A whole panel on a failing input, so that Why and How are there too.
import { stateOf } from '../../panel/element.js';
import type { PuzzleName } from '../../solver/results.js';

interface Proof {
  puzzle: PuzzleName;
  input: string;
  theme?: string;
  game?: number;
  withholdsHow?: boolean;
  view: 'why' | 'how';
  choice?: string;
}

/** Its events are not the lesson's business. */
export function proofPanel({
  puzzle,
  input,
  theme,
  game = 0,
  withholdsHow,
  view,
  choice,
}: Proof): HTMLElement {
  const element = document.createElement(`triptych-${puzzle}`);
  for (const type of ['solve', 'refuse', 'view'])
    element.addEventListener(type, (event) => event.stopPropagation());
  stateOf(element).openDraft({ text: input, goodText: input, game });
  stateOf(element).page.withholdsPrograms = withholdsHow;
  const parts = 'tabs board player answer details';
  return Object.assign(element, { readonly: true, parts, theme, view }, choice && { choice });
}
