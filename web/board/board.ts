// <triptych-board>: a scene on a canvas, under a real grid that takes the input and that screen
// readers read.
import { html, LitElement, nothing, type PropertyValues, type TemplateResult } from 'lit';
import { property, query, state } from 'lit/decorators.js';
import type { Messages } from '../locales/en.js';
import { button, figure } from '../ui/controls.js';
import { define } from '../ui/define.js';
import { consume, isPlain, navigate } from '../ui/keys.js';
import { indexOf, placeOf, positionOf } from './grid.js';
import { marginOf, type Picture } from './pen.js';
import { trackStrokes } from './strokes.js';

export interface Scene extends Picture {
  /** What a cell holds, in words. */
  describe(index: number): string;
}

export interface Handlers {
  /** A click, a tap, Space or Enter. With `drags`, also each cell of a drag, all with one `stroke`. */
  press?(index: number, stroke: object): void;
  drags?: boolean;
  /** The pointer or the keyboard cursor has come to a cell. */
  point?(index: number): void;
  /** Gets each key first. True if it used the key. */
  key?(key: string, index: number): boolean;
  /** How to use the keyboard here. */
  help?: string;
}

const ZOOMS = [1, 1.6, 2.4, 3.4];
/** A board with more cells along a side than this can be zoomed. */
const ZOOMABLE_FROM = 11;

export class Board extends LitElement {
  @property({ attribute: false }) scene!: Scene;
  @property({ attribute: false }) handlers: Handlers = {};
  @property({ attribute: false }) words!: Messages;
  @property({ attribute: false }) label = '';
  /** A cell to keep in sight when zoomed. */
  @property({ attribute: false }) follow?: number;

  @state() private cursor = 0;
  @state() private zoom = 0;
  @query('[role=grid]') private grid!: HTMLElement;
  @query('.viewport') private viewport!: HTMLElement;
  @query('.sheet') private sheet!: HTMLElement;
  private keyStroke = {};

  protected override createRenderRoot(): HTMLElement {
    return this;
  }

  private get zoomable(): boolean {
    return Math.max(this.scene.width, this.scene.height) >= ZOOMABLE_FROM;
  }

  protected override willUpdate(changed: PropertyValues<this>): void {
    const before = changed.get('scene');
    if (before && (before.width !== this.scene.width || before.height !== this.scene.height)) this.zoom = 0;
    this.cursor = Math.min(this.cursor, this.scene.width * this.scene.height - 1);
  }

  protected override render(): TemplateResult {
    const { scene, words, handlers } = this;
    const cell = (row: number, column: number): TemplateResult => {
      const index = row * scene.width + column;
      return html`<div role="gridcell" id="cell-${index}" class=${index === this.cursor ? 'cursor' : nothing}
        aria-label="${placeOf(words, { row, column })}: ${scene.describe(index)}"></div>`;
    };
    const rows = Array.from(
      { length: scene.height },
      (_, row) =>
        html`<div role="row">${Array.from({ length: scene.width }, (_, column) => cell(row, column))}</div>`,
    );
    const zoomBy = (label: string, change: number): TemplateResult =>
      button(
        label,
        () => {
          this.zoom += change;
        },
        { icon: change > 0 ? 'plus' : 'minus', disabled: !ZOOMS[this.zoom + change] },
      );

    return html`<div class="viewport ${this.zoom ? 'zoomed' : ''}"><div class="sheet">${figure(scene)}<div role="grid" tabindex="0"
      class=${handlers.drags ? 'drags' : handlers.press ? 'presses' : nothing}
      aria-label=${this.label} aria-readonly=${!handlers.press} aria-activedescendant="cell-${this.cursor}"
      aria-describedby="keys" @keydown=${this.onKey}>${rows}</div></div></div>
      <p id="keys" class="keys">${handlers.help}</p>
      ${this.zoomable ? html`<div class="zoom">${zoomBy(words.zoomIn, 1)}${zoomBy(words.zoomOut, -1)}</div>` : nothing}`;
  }

  protected override firstUpdated(): void {
    trackStrokes(this.grid, {
      size: () => this.scene,
      drags: () => this.handlers.drags === true,
      touch: (position, stroke) => {
        this.cursor = indexOf(this.scene, position);
        this.handlers.press?.(this.cursor, stroke);
      },
      hover: (position) => this.handlers.point?.(indexOf(this.scene, position)),
    });
  }

  protected override updated(changed: Map<PropertyKey, unknown>): void {
    const { width, height } = this.scene;
    const margin = marginOf(this.scene);
    this.classList.toggle('flat', width > 1.5 * height);
    // Set through the object model, which a strict content security policy allows.
    const layout = { across: width + margin, down: height + margin, margin, zoom: ZOOMS[this.zoom] };
    for (const [name, value] of Object.entries(layout)) this.style.setProperty(`--_${name}`, `${value}`);
    if (changed.has('zoom') || changed.has('follow')) this.reveal(this.follow ?? this.cursor);
  }

  /** Scrolls the board alone: scrollIntoView would move the host page as well. */
  private reveal(index: number): void {
    if (!this.zoom) return;
    const { row, column } = positionOf(this.scene, index);
    const { viewport, sheet, scene } = this;
    viewport.scrollTo(
      ((column + 1) / (scene.width + 1)) * sheet.offsetWidth - viewport.clientWidth / 2,
      ((row + 1) / (scene.height + 1)) * sheet.offsetHeight - viewport.clientHeight / 2,
    );
  }

  private onKey(event: KeyboardEvent): void {
    if (isPlain(event) && this.useKey(event)) consume(event);
  }

  private useKey({ key, shiftKey }: KeyboardEvent): boolean {
    const { handlers, scene } = this;
    if (!(shiftKey && key.startsWith('Arrow')) && handlers.key?.(key, this.cursor)) return true;
    if (key === ' ' || key === 'Enter') {
      handlers.press?.(this.cursor, {});
      return handlers.press !== undefined;
    }
    const next = navigate(key, this.cursor, scene.width, scene.width * scene.height);
    if (next === undefined || !shiftKey) this.keyStroke = {};
    if (next === undefined) return false;
    if (shiftKey && handlers.drags) {
      for (const index of [this.cursor, next]) handlers.press?.(index, this.keyStroke);
    }
    this.cursor = next;
    handlers.point?.(next);
    this.reveal(next);
    return true;
  }
}

define('triptych-board', Board);
