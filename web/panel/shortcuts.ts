// The keys that act on a panel as a whole.
import { isPlain, isTextField, keyOf } from '../ui/keys.js';
import type { FullScreen } from './full-screen.js';
import type { Frame } from './layout/frame.js';

/** Presentation remotes send one of these pairs of keys. */
const STEPS: Record<string, number> = {
  pagedown: 1,
  pageup: -1,
  arrowright: 1,
  arrowleft: -1,
  arrowdown: 1,
  arrowup: -1,
};

/**
 * What the key does here, if anything. A control that has arrow keys of its own keeps them only if the user
 * came to it by the keyboard, and not `byPointer`.
 */
export function shortcutFor(
  event: KeyboardEvent,
  { state, mode, steps, shown, context }: Frame,
  fullScreen: FullScreen,
  byPointer: boolean,
): (() => void) | undefined {
  const [key, target] = [keyOf(event), event.composedPath()[0] as Element];
  if (isTextField(target) || (event.target as Element).closest('dialog')) return undefined;
  if ((event.ctrlKey || event.metaKey) && (key === 'z' || key === 'y')) {
    const direction = key === 'y' || event.shiftKey ? 'redo' : 'undo';
    if (mode === 'play' || state.secret) return () => context?.moves.travel(direction, shown?.earlier);
    return state.editable && mode === 'edit' ? () => state.session.travel(direction) : undefined;
  }
  const forTheControl =
    !byPointer && key.startsWith('arrow') && target.matches('select, [role=listbox], [type=radio]');
  if (shown?.steer && key.startsWith('arrow') && isPlain(event) && !forTheControl)
    return () => shown.steer?.(key);
  if (!fullScreen.on || !isPlain(event)) return undefined;
  if (key === 'escape') return () => fullScreen.toggle();
  const by = STEPS[key];
  return steps && by && !forTheControl ? () => state.navigation.move(by) : undefined;
}
