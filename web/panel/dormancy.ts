// Lazy rendering for pages with many panels. A panel that has not yet been near the viewport is "asleep": it
// is solved but not laid out. It takes the height of the first similar panel, so that the page barely moves
// when it wakes.
import type { ReactiveController, ReactiveControllerHost } from 'lit';
import { countPanel, needsDrawing, watchPresence } from '../ui/presence.js';

interface Kind {
  reference?: Dormancy;
  height?: number;
  sleepers: Set<Dormancy>;
}

const kinds = new Map<string, Kind>();
const byHost = new WeakMap<Element, Dormancy>();
let resizes: ResizeObserver | undefined;

export class Dormancy implements ReactiveController {
  asleep = true;

  private kind?: Kind;
  private height?: number;
  private connection?: AbortController;

  constructor(
    private readonly host: ReactiveControllerHost & HTMLElement,
    /** Panels of about the same height get the same name. Undefined until the name is known. */
    private readonly kindName: () => string | undefined,
    /** Called when the host nears or leaves the viewport, or is about to be printed. */
    private readonly moved: () => void,
  ) {
    host.addController(this);
    byHost.set(host, this);
  }

  wake(): void {
    if (!this.asleep) return;
    this.asleep = false;
    this.kind?.sleepers.delete(this);
    this.host.requestUpdate();
  }

  hostConnected(): void {
    const { host } = this;
    this.connection = new AbortController();
    const { signal } = this.connection;
    countPanel(signal);
    const changed = (): void => {
      if (needsDrawing(host)) this.wake();
      if (!this.asleep) this.moved();
    };
    watchPresence(host, changed, signal);
    // Using a panel can change its height, so the others must stop copying it.
    for (const type of ['pointerdown', 'focusin'])
      host.addEventListener(type, () => this.leaveKind(), { signal });
    resizes ??= new ResizeObserver(Dormancy.resized);
    resizes.observe(host);
    // A slide show measures a slide at the moment that it shows it.
    if (needsDrawing(host) || host.closest('.reveal')) this.wake();
  }

  hostDisconnected(): void {
    this.connection?.abort();
    resizes?.unobserve(this.host);
    this.leaveKind();
    this.kind = undefined;
  }

  hostUpdate(): void {
    const name = this.kind || !this.host.isConnected ? undefined : this.kindName();
    if (name === undefined) return;
    this.kind = kinds.get(name) ?? { sleepers: new Set() };
    kinds.set(name, this.kind);
    if (!this.kind.reference) {
      this.kind.reference = this;
      this.asleep = false;
    } else if (this.asleep) this.kind.sleepers.add(this);
  }

  hostUpdated(): void {
    const root = this.host.shadowRoot?.querySelector<HTMLElement>('.dormant');
    if (root && this.kind?.height) root.style.height = `${this.kind.height}px`;
  }

  private leaveKind(): void {
    this.kind?.sleepers.delete(this);
    if (this.kind?.reference === this) this.kind.reference = undefined;
  }

  private static resized(entries: ResizeObserverEntry[]): void {
    const anchors = CSS.supports('overflow-anchor', 'auto');
    for (const { target, contentRect } of entries) {
      const panel = byHost.get(target);
      const { height } = contentRect;
      if (!panel || height === 0) continue;
      // Safari has no scroll anchoring: the page would jump when a panel above the viewport changes height.
      const grown = height - (panel.height ?? height);
      if (!anchors && grown && target.getBoundingClientRect().bottom - grown <= 0) scrollBy(0, grown);
      panel.height = height;
      const { kind } = panel;
      if (kind?.reference !== panel) continue;
      kind.height = height;
      // Wait for the next frame: a ResizeObserver callback must not resize what it observes.
      requestAnimationFrame(() => {
        for (const sleeper of kind.sleepers) sleeper.hostUpdated();
      });
    }
  }
}
