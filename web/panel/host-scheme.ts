// Detects whether the host page is dark, from its `color-scheme` or else from the system setting.
import type { ReactiveController, ReactiveControllerHost } from 'lit';
import { isLight } from '../board/colour.js';

let darkSystem: MediaQueryList | undefined;

export class HostScheme implements ReactiveController {
  private known?: boolean;

  constructor(private readonly host: ReactiveControllerHost & HTMLElement) {
    host.addController(this);
  }

  get dark(): boolean {
    this.known ??= this.read();
    return this.known;
  }

  /** Whether the colours that the host has given are those of a dark page. */
  get hasDarkColours(): boolean {
    const style = getComputedStyle(this.host);
    const [text, background] = ['text', 'background'].map((name) =>
      style.getPropertyValue(`--triptych-${name}`),
    );
    return text ? isLight(text) : Boolean(background && !isLight(background));
  }

  /** Also called on `transitionend`: theme.css has a colour transition just to report a change of scheme. */
  readonly changed = (): void => {
    if (this.known === undefined || this.known === this.read()) return;
    this.known = !this.known;
    this.host.requestUpdate();
  };

  hostConnected(): void {
    this.known = undefined;
    darkSystem ??= matchMedia('(prefers-color-scheme: dark)');
    darkSystem.addEventListener('change', this.changed);
  }

  hostDisconnected(): void {
    darkSystem?.removeEventListener('change', this.changed);
  }

  private read(): boolean {
    const inherited = getComputedStyle(this.host).colorScheme;
    const meta = document.querySelector<HTMLMetaElement>('meta[name=color-scheme]')?.content ?? '';
    const declared = inherited === 'normal' ? meta : inherited;
    const [light, dark] = [declared.includes('light'), declared.includes('dark')];
    return light === dark ? darkSystem?.matches === true : dark;
  }
}
