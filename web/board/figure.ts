// <triptych-figure>: a picture on a canvas that stays crisp, and follows its size and the theme.
import { html, ReactiveElement, type TemplateResult } from 'lit';
import { property } from 'lit/decorators.js';
import { define } from '../ui/define.js';
import { isPrinting, needsDrawing, watchPresence } from '../ui/presence.js';
import { marginOf, type Picture, paint, paletteOf } from './pen.js';

/** Browsers refuse larger canvases, especially on phones. */
const MOST_PIXELS = 4096;
/** Printers have a higher resolution than screens. */
const PRINT_DENSITY = 2;

export class Figure extends ReactiveElement {
  @property({ attribute: false }) picture?: Picture;

  private readonly canvas = Object.assign(document.createElement('canvas'), {
    width: 0,
    height: 0,
    translate: false,
  });
  private readonly resizes = new ResizeObserver(([entry]) => {
    this.cssWidth = entry?.contentRect.width ?? 0;
    this.refit();
  });
  private cssWidth = 0;
  /** The width that it was last drawn for, in device pixels. */
  private drawnPixels = 0;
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
    const { signal } = this.watching;
    watchPresence(this, () => (isPrinting() ? this.requestUpdate() : this.refit()), signal);
    this.watchDensity(signal);
    // A slide show scales its slides when the window is resized, and ResizeObserver does not report that.
    window.addEventListener('resize', () => requestAnimationFrame(() => this.refit()), { signal });
    document.addEventListener(
      'transitionend',
      ({ propertyName }) => propertyName === 'transform' && this.refit(),
      { signal },
    );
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
      this.refit();
      this.watchDensity(signal);
    };
    matchMedia(`(resolution: ${devicePixelRatio}dppx)`).addEventListener('change', changed, {
      once: true,
      signal,
    });
  }

  /** The canvas width in device pixels, or 0 if the figure need not be drawn. */
  private get neededPixels(): number {
    if (!needsDrawing(this) || (this.cssWidth === 0 && !isPrinting())) return 0;
    // A transform enlarges it beyond its layout width.
    const shownWidth = Math.max(this.cssWidth, this.getBoundingClientRect().width);
    const density = Math.max(devicePixelRatio, isPrinting() ? PRINT_DENSITY : 0);
    return Math.round(Math.min(shownWidth * density, MOST_PIXELS));
  }

  private refit(): void {
    const pixels = this.neededPixels;
    if (pixels !== this.drawnPixels) this.draw(pixels);
  }

  private draw(pixels = this.neededPixels): void {
    if (!this.picture) return;
    this.drawnPixels = pixels;
    if (pixels > 0) paint(this.canvas, this.picture, pixels, paletteOf(this));
    else Object.assign(this.canvas, { width: 0, height: 0 });
  }
}

define('triptych-figure', Figure);

export function figure(picture: Picture): TemplateResult {
  return html`<triptych-figure .picture=${picture}></triptych-figure>`;
}

/** A picture with a label for screen readers. */
export function labelledFigure(label: string, picture: Picture | undefined, className = ''): TemplateResult {
  return html`
    <div class=${className} role="img" aria-label=${label}>
      ${picture && figure(picture)}
    </div>`;
}
