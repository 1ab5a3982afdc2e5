// Keeps what the caption refers to in view, in the boxes that scroll. The page itself is never scrolled.
import type { ReactiveController, ReactiveElement } from 'lit';
import { revealNamed } from './stage.js';

/** Scrolls only when the subject or the room changes, so that the user can scroll in between. */
export class NamedInView implements ReactiveController {
  private revealedFor?: string;
  private details?: Element | null;
  private resizes?: ResizeObserver;

  constructor(
    private readonly host: ReactiveElement,
    private readonly subject: () => string,
  ) {
    host.addController(this);
  }

  hostUpdated(): void {
    // A figure that is given a height scrolls as a whole.
    const outermost = this.host.hasAttribute('data-figure')
      ? '.container:has(.details)'
      : '.panel:not(.edit) .stage';
    const stage = this.host.renderRoot.querySelector(outermost);
    const subject = stage ? this.subject() : undefined;
    if (stage && subject !== this.revealedFor) requestAnimationFrame(() => revealNamed(stage));
    this.revealedFor = subject;

    const details = stage?.querySelector('.details');
    if (details === this.details) return;
    this.hostDisconnected();
    if (!stage || !details) return;
    this.details = details;
    this.resizes = new ResizeObserver(() => revealNamed(stage));
    this.resizes.observe(details);
  }

  hostDisconnected(): void {
    this.resizes?.disconnect();
    this.details = undefined;
  }
}
