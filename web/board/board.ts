// <triptych-board>: a scene on a canvas. An invisible HTML grid on top of it takes the input and is what
// screen readers read.
import { html, nothing, type PropertyValues, type TemplateResult } from 'lit';
import { property, query, state } from 'lit/decorators.js';
import type { Messages } from '../locales/en.js';
import { type Markup, stepButton } from '../ui/controls.js';
import { define } from '../ui/define.js';
import { inView } from '../ui/in-view.js';
import { consume, isPlain, keyOf, navigate } from '../ui/keys.js';
import { GuardedElement } from '../ui/translators.js';
import { figure } from './figure.js';
import { indexOf, placeOf, positionOf } from './grid.js';
import type { LegendEntry } from './legend.js';
import { marginOf, type Picture } from './pen.js';
import { trackStrokes } from './strokes.js';

export interface Scene extends Picture {
  /** What a cell holds, in words. */
  describe(index: number): string;
  legend?(): LegendEntry[];
  /** The cell to zoom in on, until the user has been to another. */
  centre?: number;
}

export interface Handlers {
  /** A click, a tap, Space or Enter. With `drags`, also each cell of a drag, all with one `stroke`. */
  press?(index: number, stroke: object): void;
  drags?: boolean;
  /** The keys move a piece, and the cursor stays on the cell to follow. */
  steered?: boolean;
  /** The pointer or the keyboard cursor has come to a cell, or has left the board. */
  point?(index: number | undefined): void;
  /**
   * Gets each key first, in lower case. Returns the new cursor position if it handles the key. `run` is the
   * same object until the user moves the cursor.
   */
  key?(key: string, index: number, run: object): number | undefined;
  /** How to use the keyboard here. */
  help?: string;
}

/** A message that floats beside its cell, so it does not shift the layout. */
export interface Remark {
  text: string;
  cell?: number;
  /** A remark without a cell is scrolled into view whenever this object changes. */
  cause?: object;
}

const ZOOMS = [1, 1.6, 2.4, 3.4];
/** A board with more cells along a side than this can be zoomed. */
const ZOOMABLE_FROM = 11;

export function isFlat({ width, height }: Pick<Picture, 'width' | 'height'>): boolean {
  return width > 1.5 * height;
}

/** Row or column numbers that stay visible while a zoomed board scrolls. */
function ruler(kind: 'rows' | 'columns', count: number): TemplateResult {
  const numbers = Array.from({ length: count }, (_, index) => html`<span>${index + 1}</span>`);
  return html`<div class="ruler ${kind}" aria-hidden="true"><div>${numbers}</div></div>`;
}

export class Board extends GuardedElement {
  @property({ attribute: false }) scene!: Scene;
  @property({ attribute: false }) handlers: Handlers = {};
  @property({ attribute: false }) words!: Messages;
  @property({ attribute: false }) label = '';
  /** A cell to keep in sight when zoomed. */
  @property({ attribute: false }) follow?: number;
  @property({ attribute: false }) remark?: Remark;
  /** Shown on top of the board while the board is out of date. */
  @property({ attribute: false }) cover?: Markup;

  @state() private cursor = 0;
  @state() private zoom = 0;
  @query('[role=grid]') private grid!: HTMLElement;
  @query('.viewport') private viewport!: HTMLElement;
  @query('.sheet') private sheet!: HTMLElement;
  @query('.remark') private bubble!: HTMLElement;
  private keyStroke = {};
  private keyRun: { filledLastCell?: boolean } = {};

  protected override createRenderRoot(): HTMLElement {
    return this;
  }

  private get zoomable(): boolean {
    return Math.max(this.scene.width, this.scene.height) >= ZOOMABLE_FROM;
  }

  protected override willUpdate(changed: PropertyValues<this>): void {
    const before = changed.get('scene');
    if (before && (before.width !== this.scene.width || before.height !== this.scene.height)) this.zoom = 0;
    if (this.handlers.steered) this.cursor = this.follow ?? 0;
    this.cursor = Math.min(this.cursor, this.scene.width * this.scene.height - 1);
  }

  protected override render(): TemplateResult {
    const { scene, handlers, remark, cover } = this;
    return html`
      <div class="viewport ${this.zoom ? 'zoomed' : ''}">
        <div class="sheet">
          ${figure(scene)}
          ${this.zoom ? [ruler('columns', scene.width), ruler('rows', scene.height)] : nothing}
          <div
            role="grid"
            tabindex="0"
            class=${handlers.drags ? 'drags' : handlers.press ? 'presses' : nothing}
            aria-label=${this.label}
            aria-readonly=${!handlers.press}
            aria-activedescendant="cell-${this.cursor}"
            aria-describedby="keys"
            @keydown=${this.onKey}
            @blur=${this.onBlur}
          >${Array.from({ length: scene.height }, (_, row) => this.renderRow(row))}</div>
        </div>
      </div>
      <p id="keys" class="keys">${handlers.help}</p>
      ${this.zoomable ? this.renderZoom() : nothing}
      <div class="cover">${cover}</div>
      <p class="notice remark" role="status" ${inView(remark?.cell === undefined ? remark?.cause : undefined)}
        >${remark?.text ?? nothing}</p>`;
  }

  private renderRow(row: number): TemplateResult {
    const { scene, words } = this;
    const cells = Array.from({ length: scene.width }, (_, column) => {
      const index = indexOf(scene, { row, column });
      return html`<div
        role="gridcell"
        id="cell-${index}"
        class=${index === this.cursor ? 'cursor' : nothing}
        aria-label="${placeOf(words, { row, column })}: ${scene.describe(index)}"
      ></div>`;
    });
    return html`<div role="row">${cells}</div>`;
  }

  private renderZoom(): TemplateResult {
    const { words, zoom } = this;
    const zoomTo = (level: number) => (): void => {
      this.zoom = level;
    };
    return html`
      <div class="zoom">
        ${stepButton(words.zoomIn, 'plus', zoomTo(zoom + 1), !ZOOMS[zoom + 1])}
        ${stepButton(words.zoomOut, 'minus', zoomTo(zoom - 1), zoom === 0)}
      </div>`;
  }

  protected override firstUpdated(): void {
    trackStrokes(this.grid, {
      size: () => this.scene,
      drags: () => this.handlers.drags === true,
      touch: (position, stroke) => {
        this.cursor = indexOf(this.scene, position);
        this.keyRun = {};
        this.keyStroke = {};
        this.handlers.press?.(this.cursor, stroke);
      },
      hover: (position) => this.handlers.point?.(position && indexOf(this.scene, position)),
    });
  }

  protected override updated(changed: Map<PropertyKey, unknown>): void {
    const { width, height } = this.scene;
    const margin = marginOf(this.scene);
    this.classList.toggle('flat', isFlat(this.scene));
    this.classList.toggle('covered', this.cover !== undefined);
    // A strict content security policy blocks style attributes, but allows `setProperty`.
    const layout = { across: width + margin, down: height + margin, margin, zoom: ZOOMS[this.zoom] };
    for (const [name, value] of Object.entries(layout)) this.style.setProperty(`--_${name}`, `${value}`);
    if (changed.has('zoom') || changed.has('follow'))
      this.reveal(this.follow ?? (this.cursor || (this.scene.centre ?? 0)));
    if (this.remark) this.placeRemark(this.remark);
  }

  /** Puts the remark above or below its cell, on the side where more of the board is visible. */
  private placeRemark({ cell }: Remark): void {
    const board = this.getBoundingClientRect();
    const near =
      cell === undefined ? undefined : this.querySelector(`#cell-${cell}`)?.getBoundingClientRect();
    const above = near && near.top > (Math.max(board.top, 0) + Math.min(board.bottom, innerHeight)) / 2;
    const edge = near ? (above ? near.top : near.bottom) - board.top : 0;
    this.bubble.style.top = `${(100 * edge) / board.height}%`;
    this.bubble.classList.toggle('above', above === true);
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
    if (event.key !== 'Shift' && isPlain(event) && this.useKey(event)) consume(event);
  }

  private onBlur(): void {
    // Whoever has typed a whole board starts the next one at its first cell.
    if (this.keyRun.filledLastCell) this.cursor = 0;
    this.keyRun = {};
    this.keyStroke = {};
    this.handlers.point?.(undefined);
  }

  private useKey(event: KeyboardEvent): boolean {
    const { key, shiftKey } = event;
    const { handlers, scene } = this;
    const drags = shiftKey && key.startsWith('Arrow');
    const typedAt = drags ? undefined : handlers.key?.(keyOf(event), this.cursor, this.keyRun);
    if (typedAt !== undefined) {
      this.keyStroke = {};
      if (typedAt !== this.cursor) this.reveal(typedAt);
      this.cursor = typedAt;
      this.keyRun.filledLastCell = typedAt === scene.width * scene.height - 1;
      return true;
    }
    if (key === ' ' || key === 'Enter') {
      this.keyRun = {};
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
    this.keyRun = {};
    handlers.point?.(next);
    this.reveal(next);
    return true;
  }
}

define('triptych-board', Board);
