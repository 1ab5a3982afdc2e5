// Finds the attributes that an author has misspelt, by name or by value.
import { distance } from 'fastest-levenshtein';
import { readHighlights } from '../board/highlight.js';
import type { Messages } from '../locales/en.js';
import { LANGUAGE_IDS } from '../ui/programming-language.js';
import { rangeIn } from './how/program.js';
import { namesIn, PARTS } from './parts.js';
import { type PanelView, WORDINGS } from './state/panel-state.js';
import { MODES } from './views.js';

/** The attributes that a frame takes from its address. */
export const FRAME_OPTIONS = [
  'theme',
  'readonly',
  'exercise',
  'evidence',
  'parts',
  'view',
  'choice',
  'step',
  'highlight',
  'labels',
  'language',
  'lines',
  'wording',
];
const ATTRIBUTES = [...FRAME_OPTIONS, 'lang', 'value', 'link', 'site'];
const VALUES = {
  theme: ['light', 'dark', 'auto'],
  view: MODES,
  language: LANGUAGE_IDS,
  wording: WORDINGS,
};

/** A host may add attributes of its own, so only a name that is close to one of ours is a mistake. */
export function misspeltNames(names: string[], known: string[], words: Messages): string[] {
  const strange = names.filter((name) => !known.includes(name) && !(name in HTMLElement.prototype));
  return strange.flatMap((name) => {
    const meant = known.find((ours) => distance(name, ours) <= (ours.length > 5 ? 2 : 1));
    return meant ? [words.misspelt.name(name, meant)] : [];
  });
}

export function misspellings({ state: { host, session, page }, words }: PanelView): string[] {
  const say = words.misspelt;
  const unknown = (name: string, given: string[], known: readonly string[]): string[] =>
    given
      .filter((value) => value && !known.includes(value))
      .map((value) => say.value(name, value, known.join(', ')));
  const step = host.getAttribute('step') ?? '';
  const cells = session.grid ? readHighlights(host.highlight ?? '', session.grid).faults : [];
  return [
    ...misspeltNames(page.parameters ?? host.getAttributeNames(), ATTRIBUTES, words),
    ...(!host.lines || rangeIn(host.lines) ? [] : [say.value('lines', host.lines, '1-9, 10-20…')]),
    ...unknown('parts', namesIn(host.parts), PARTS),
    ...Object.entries(VALUES).flatMap(([name, known]) => unknown(name, [Reflect.get(host, name)], known)),
    ...(Number(step) >= 0 ? [] : [say.value('step', step, '0, 1, 2…')]),
    ...cells.map(say.cell),
  ];
}
