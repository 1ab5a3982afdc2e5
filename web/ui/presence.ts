// Decides whether an element needs drawing. With few panels on the page, everything does. With many, only
// elements near the viewport do, except while the page is being printed.

const MOST_UNCROWDED = 8;
/** The margin around the viewport: enough to draw an element before it scrolls into view. */
const MARGIN = '60%';

interface Watched {
  near: boolean;
  changed(): void;
}

const watched = new Map<Element, Watched>();
let observer: IntersectionObserver | undefined;
let panels = 0;
let printing = false;

function notifyAll(): void {
  for (const { changed } of [...watched.values()]) changed();
}

function setPrinting(now: boolean): void {
  if (now === printing) return;
  printing = now;
  notifyAll();
}

function startObserving(): IntersectionObserver {
  window.addEventListener('beforeprint', () => setPrinting(true));
  window.addEventListener('afterprint', () => setPrinting(false));
  matchMedia('print').addEventListener('change', ({ matches }) => setPrinting(matches));
  const notice = (entries: IntersectionObserverEntry[]): void => {
    for (const { target, isIntersecting } of entries) {
      const entry = watched.get(target);
      if (!entry || entry.near === isIntersecting) continue;
      entry.near = isIntersecting;
      entry.changed();
    }
  };
  // The second margin is for hosts that scroll a box, and not the window.
  const margins = { rootMargin: MARGIN, scrollMargin: MARGIN };
  return new IntersectionObserver(notice, margins);
}

export function isPrinting(): boolean {
  return printing;
}

export function needsDrawing(element: Element): boolean {
  return panels <= MOST_UNCROWDED || printing || watched.get(element)?.near === true;
}

/** Calls back whenever `needsDrawing` or `isPrinting` may have changed, until the signal aborts. */
export function watchPresence(element: Element, changed: () => void, signal: AbortSignal): void {
  observer ??= startObserving();
  watched.set(element, { near: false, changed });
  observer.observe(element);
  signal.addEventListener('abort', () => {
    watched.delete(element);
    observer?.unobserve(element);
  });
}

/** Counts one more panel on the page, until the signal aborts. */
export function countPanel(signal: AbortSignal): void {
  if (++panels === MOST_UNCROWDED + 1) notifyAll();
  signal.addEventListener('abort', () => --panels === MOST_UNCROWDED && notifyAll());
}
