// Keeps the hosted page for use offline, and lets a new release in. docs/offline.md describes it.
import { hasEditor, loadEditor } from '../judge/editor/loader.js';
import { announceRelease } from './new-release.js';
import { START } from './offline.js';

/** scripts/vite/service-worker.mjs writes it. */
const WORKER = 'triptych-service-worker.js';
/** The first answers come first. */
const DELAY_MS = 1000;

/** A page that has been renamed may lie beside somebody else's index.html. */
const isHostedPage = (): boolean =>
  import.meta.env.PROD &&
  !START &&
  window.top === window &&
  location.protocol.startsWith('http') &&
  /\/(index\.html)?$/.test(location.pathname);

async function admit(release: ServiceWorker): Promise<void> {
  // The only kept file that an open page may still need. Its own release's is about to be dropped.
  if (!hasEditor()) await loadEditor();
  const advance = (): void => {
    if (release.state === 'installed') release.postMessage({ type: 'SKIP_WAITING' });
    if (release.state === 'activated') announceRelease();
  };
  release.addEventListener('statechange', advance);
  advance();
}

async function register(): Promise<void> {
  const { serviceWorker } = navigator;
  const address = new URL(WORKER, location.href).href;
  const existing = await serviceWorker.getRegistration();
  const holder = existing?.active ?? existing?.waiting ?? existing?.installing;
  // A folder can have only one worker, and the host's own is not to be replaced.
  if (existing?.scope === new URL('.', address).href && holder && holder.scriptURL !== address) return;
  const registration = await serviceWorker.register(address);
  const admitNew = (): void => {
    const release = registration.installing ?? registration.waiting;
    if (release && serviceWorker.controller?.scriptURL === address) void admit(release);
  };
  registration.addEventListener('updatefound', admitNew);
  admitNew();
  // Browsers keep a worker whose site is gone, and it would hide what has taken the site's place.
  await registration.update().catch(async () => {
    const { ok, status, headers } = await fetch(address, { method: 'HEAD', cache: 'no-store' });
    const isFallbackPage = ok && headers.get('Content-Type')?.includes('html');
    if (status === 404 || isFallbackPage) await registration.unregister();
  });
}

export function keepOffline(): void {
  // Without HTTPS, storage or a line this fails, and the page works as it would without it.
  if (isHostedPage()) setTimeout(() => register().catch(() => {}), DELAY_MS);
}
