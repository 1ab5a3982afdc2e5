// The keys that act on a panel as a whole.
import { isPlain, isTextField, keyOf } from '../ui/keys.js';
import type { FullScreen } from './full-screen.js';
import type { Frame } from './layout/frame.js';

/** Clickers send one or another of these pairs. */
const STEPS: Record<string, number> = {
  pagedown: 1,
  pageup: -1,
  arrowright: 1,
  arrowleft: -1,
  arrowdown: 1,
  arrowup: -1,
};

/** What the key does here, if anything. */
export function shortcutFor(
  event: KeyboardEvent,
  { state, mode, steps }: Frame,
  fullScreen: FullScreen,
): (() => void) | undefined {
  const [key, target] = [keyOf(event), event.composedPath()[0] as Element];
  if (isTextField(target) || target.closest('dialog')) return undefined;
  if ((event.ctrlKey || event.metaKey) && (key === 'z' || key === 'y') && state.editable && mode === 'edit')
    return () => state.session.travel(key === 'y' || event.shiftKey ? 'redo' : 'undo');
  if (!fullScreen.on || !isPlain(event)) return undefined;
  if (key === 'escape') return () => fullScreen.toggle();
  const by = STEPS[key];
  const forTheControl = key.startsWith('arrow') && target.matches('select, [role=listbox]');
  return steps && by && !forTheControl ? () => state.navigation.move(by) : undefined;
}
