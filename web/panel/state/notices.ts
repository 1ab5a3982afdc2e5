// Messages about what the user has just done. Each is shown at the spot of its cause, and stays until
// it no longer holds.
import type { ReactiveControllerHost } from 'lit';
import type { Messages } from '../../locales/en.js';

export type Wording = (words: Messages) => string;

export interface Notice {
  text: Wording;
  /** Not a fault, but word that something has worked. */
  good?: boolean;
  /** On the board: the cell that it is about. */
  cell?: number;
}

export class Notices {
  private readonly bySpot = new Map<string, Notice>();

  constructor(private readonly host: ReactiveControllerHost) {}

  at(spot: string): Notice | undefined {
    return this.bySpot.get(spot);
  }

  say(spot: string, notice: Notice): void {
    // Only one thing is on the clipboard at a time.
    for (const [other, { good }] of this.bySpot) if (good) this.bySpot.delete(other);
    this.bySpot.set(spot, notice);
    this.host.requestUpdate();
  }

  /** At one spot, or everywhere. */
  clear(spot?: string): void {
    if (spot === undefined) this.bySpot.clear();
    else if (!this.bySpot.delete(spot)) return;
    this.host.requestUpdate();
  }
}
