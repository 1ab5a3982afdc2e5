import { ref } from 'lit/directives/ref.js';

const revealed = new WeakSet<object>();

/** Scrolls its element into the window, once for each `cause`. Only for what the user has brought about. */
export function inView(cause: object | undefined): unknown {
  return ref((element) => {
    if (!element || !cause || revealed.has(cause)) return;
    revealed.add(cause);
    requestAnimationFrame(() => element.scrollIntoView({ block: 'nearest', inline: 'nearest' }));
  });
}
