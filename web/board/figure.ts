// <triptych-figure>: a picture on a canvas that stays crisp, and follows its size and the theme.
import { html, ReactiveElement, type TemplateResult } from 'lit';
import { property } from 'lit/decorators.js';
import { define } from '../ui/define.js';
import { marginOf, type Picture, paint, paletteOf } from './pen.js';

/** Browsers refuse larger canvases, phones first. */
const MOST_PIXELS = 4096;

export class Figure extends ReactiveElement {
  @property({ attribute: false }) picture?: Picture;

  private readonly canvas = document.createElement('canvas');
  private readonly resizes = new ResizeObserver(([entry]) => {
    this.cssWidth = entry?.contentRect.width ?? 0;
    this.draw();
  });
  private cssWidth = 0;
  private watching?: AbortController;

  protected override createRenderRoot(): HTMLElement {
    this.ariaHidden = 'true';
    this.append(this.canvas);
    // The stylesheet gives the canvas a transition on the theme's colours, only to get this event.
    this.canvas.addEventListener('transitionend', (event) => {
      event.stopPropagation();
      this.requestUpdate();
    });
    return this;
  }

  override connectedCallback(): void {
    super.connectedCallback();
    this.resizes.observe(this);
    this.watching = new AbortController();
    this.watchDensity(this.watching.signal);
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.resizes.disconnect();
    this.watching?.abort();
  }

  protected override updated(): void {
    if (!this.picture) return;
    const margin = marginOf(this.picture);
    this.style.aspectRatio = `${this.picture.width + margin} / ${this.picture.height + margin}`;
    this.draw();
  }

  private watchDensity(signal: AbortSignal): void {
    const changed = (): void => {
      this.draw();
      this.watchDensity(signal);
    };
    matchMedia(`(resolution: ${devicePixelRatio}dppx)`).addEventListener('change', changed, {
      once: true,
      signal,
    });
  }

  private draw(): void {
    if (!this.picture || this.cssWidth === 0) return;
    // A slide show enlarges its slides with a transform, which the layout width does not show.
    const shownWidth = Math.max(this.cssWidth, this.getBoundingClientRect().width);
    // Paper has more dots than the screen on which it is previewed.
    const density = Math.max(
      devicePixelRatio,
      Number(getComputedStyle(this).getPropertyValue('--_least-density')),
    );
    paint(this.canvas, this.picture, Math.min(shownWidth * density, MOST_PIXELS), paletteOf(this));
  }
}

define('triptych-figure', Figure);

export function figure(picture: Picture): TemplateResult {
  return html`<triptych-figure .picture=${picture}></triptych-figure>`;
}

/** A picture that says something, and so has a name. */
export function labelledFigure(label: string, picture: Picture | undefined, className = ''): TemplateResult {
  return html`
    <div class=${className} role="img" aria-label=${label}>
      ${picture && figure(picture)}
    </div>`;
}
