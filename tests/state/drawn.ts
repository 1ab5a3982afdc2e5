// A panel's views as they are drawn, with queries that are answered at once.
import { en } from '../../web/locales/en';
import { frameOf } from '../../web/panel/layout/make-frame';
import { call } from '../wasm/engine';
import { panelWith } from './panel';

export async function viewWith(puzzle, text, mode, choice = '', words = en) {
  const panel = await panelWith(puzzle, text);
  const { host, navigation, queries } = panel.state;
  host.exercise = false;
  Object.assign(queries, { at: (_slot, ...asked) => call(...asked) });
  navigation.choose(choice, mode);
  const at = (step = 0) => {
    navigation.go(step);
    return frameOf(panel.state, words).shown;
  };
  return { ...panel, at };
}

/** The texts that a template is filled with. */
export function textsIn(markup) {
  if (typeof markup === 'string') return markup;
  const parts = Array.isArray(markup) ? markup : (markup?.values ?? []);
  return parts.map(textsIn).join(' ').replace(/\s+/g, ' ');
}

/** The calls that a picture makes to its pen, in order. A colour is its name. */
export function strokesOf(picture) {
  const strokes = [];
  const pen = {
    colours: new Proxy({}, { get: (_, name) => name }),
    faded: (_opacity, draw) => draw(),
  };
  for (const name of ['box', 'tile', 'frame', 'line', 'cross', 'circle', 'text'])
    pen[name] = (...args) => strokes.push([name, ...args]);
  picture.draw(pen);
  return strokes;
}
