// WebKit and Chromium drop the history entry if its address changes just after a reload has begun, and no
// event comes early enough to prevent that. So the tab keeps a spare of the entry during a reload.
import { forget, recall, remember } from '../ui/storage.js';

const SPARE = 'triptych.entry';
/** The tab's storage is small, and marks that are not yet saved need it more. */
const MAX_LENGTH = 500_000;

/** Puts back an entry that this reload dropped, and keeps a spare when the page is left. */
export function guardHistoryEntry(): void {
  // Frames share the tab's storage, so one could get another's entry.
  if (window !== window.top) return;
  const spare = recall(SPARE, 'sessionStorage');
  forget(SPARE, 'sessionStorage');
  const [load] = performance.getEntriesByType('navigation') as PerformanceNavigationTiming[];
  if (spare && load?.type === 'reload' && !history.state) history.replaceState(JSON.parse(spare), '');
  window.addEventListener('pagehide', () => {
    const entry = JSON.stringify(history.state);
    if (entry.length <= MAX_LENGTH) remember(SPARE, entry, 'sessionStorage');
    else forget(SPARE, 'sessionStorage');
  });
}
