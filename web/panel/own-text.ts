// Reads the puzzle that is written between an element's tags, and follows changes to it.
import type { ReactiveController, ReactiveControllerHost } from 'lit';

/** Drops the indentation that comes from the surrounding HTML. */
function tidy(text: string): string {
  return text && `${text.replace(/\n[ \t]+/g, '\n')}\n`;
}

export class OwnText implements ReactiveController {
  private last?: string;
  private readonly edits = new MutationObserver(() => this.read());

  constructor(
    private readonly host: ReactiveControllerHost & HTMLElement,
    private readonly changed: (text: string) => void,
  ) {
    host.addController(this);
  }

  /** The puzzle has been given in another way. From here on, only a change to the text replaces it. */
  overrule(): void {
    this.last ??= this.text;
  }

  hostConnected(): void {
    this.edits.observe(this.host, { childList: true, characterData: true, subtree: true });
    document.addEventListener('readystatechange', this.read);
    // Not at once: the parser connects an element before it has read the element's text.
    queueMicrotask(this.read);
  }

  hostDisconnected(): void {
    this.edits.disconnect();
    document.removeEventListener('readystatechange', this.read);
  }

  private get text(): string {
    return this.host.textContent?.trim() ?? '';
  }

  private readonly read = (): void => {
    const { text, host } = this;
    // While the page is loading, the text is known to be whole only once something follows it.
    const whole = document.readyState !== 'loading' || host.nextSibling !== null;
    if (text === this.last || !whole || !host.isConnected) return;
    this.last = text;
    this.changed(tidy(text));
  };
}
