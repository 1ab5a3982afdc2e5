// Whether the page around a panel is dark: as it declares with `color-scheme`, or else as the system is.
import type { ReactiveController, ReactiveControllerHost } from 'lit';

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

  /** theme.css has a colour that follows the scheme, with a transition, only so that this gets called. */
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
