// Drawing in units of one cell, in the panel's colours.
import type { Position } from '../solver/results.js';
import { CanvasSurface, type Ink, type Point, type Rectangle, type Surface } from './surface.js';

export type { Point };

const COLOURS = [
  'ink',
  'muted',
  'surface',
  'board',
  'line',
  'accent',
  'mark',
  'danger',
  'warm',
  'cool',
  'solid',
  'water',
  'covered',
] as const;
/** Only a panel has these. */
const EXTRAS = ['heat', 'pointer', 'font'] as const;
export type Palette = Record<(typeof COLOURS)[number], string> &
  Partial<Record<(typeof EXTRAS)[number], string>>;

export function paletteOf(element: Element): Palette {
  const style = getComputedStyle(element);
  const entries = [...COLOURS, ...EXTRAS].map((name) => [name, style.getPropertyValue(`--_${name}`)]);
  return Object.fromEntries(entries) as Palette;
}

export interface Picture {
  width: number;
  height: number;
  draw(pen: Pen): void;
  /** Whether to number the rows and columns in a margin. */
  numbered?: boolean;
  /** The numbers of the first row and column. The default is 1. */
  origin?: { row: number; column: number };
  /** Whether cells show their contest text, in a puzzle that can. */
  labelled?: boolean;
}

/** The margin's width, in cells. */
export function marginOf({ numbered, width, height }: Picture): number {
  return numbered ? Math.max(0.5, Math.max(width, height) / 24) : 0;
}

export function centreOf({ row, column }: Position): Point {
  return [column + 0.5, row + 0.5];
}

/** Where a pen's cells lie on its surface. */
interface Placement {
  origin: Point;
  /** Pixels in a cell. */
  scale: number;
}

export class Pen {
  private opacity = 1;

  constructor(
    private readonly surface: Surface,
    private readonly placement: Placement,
    readonly colours: Palette,
    readonly labelled = false,
  ) {}

  box(x: number, y: number, width: number, height: number, colour: string, radius = 0): void {
    this.surface.box(this.snapped(x, y, width, height), radius * this.placement.scale, this.ink(colour));
  }

  tile({ row, column }: Position, colour: string, inset = 0, radius = 0): void {
    this.box(column + inset, row + inset, 1 - 2 * inset, 1 - 2 * inset, colour, radius);
  }

  frame({ row, column }: Position, colour: string, width: number, dashed = false, inset = width): void {
    const { scale } = this.placement;
    const ink = { ...this.ink(colour, width), dash: dashed ? width * 2 * scale : undefined };
    const side = 1 - 2 * inset;
    this.surface.box(this.snapped(column + inset, row + inset, side, side), 0.12 * scale, ink);
  }

  line(points: Point[], colour: string, width: number): void {
    const pixels = points.map((point) => this.pixelAt(point));
    this.surface.line(pixels, this.ink(colour, width));
  }

  cross([x, y]: Point, reach: number, colour: string, width: number): void {
    for (const slope of [reach, -reach]) {
      this.line(
        [
          [x - reach, y - slope],
          [x + reach, y + slope],
        ],
        colour,
        width,
      );
    }
  }

  /** Filled, unless it is given a `width`. */
  circle(centre: Point, radius: number, colour: string, width?: number): void {
    this.surface.circle(this.pixelAt(centre), radius * this.placement.scale, this.ink(colour, width));
  }

  /** A text that is wider than `room` is squeezed. */
  text(text: string, [x, y]: Point, size: number, colour: string, weight = 700, room = 0.95): void {
    const { scale } = this.placement;
    const family = this.colours.font || 'system-ui, sans-serif';
    const lettering = { size: Math.round(size * scale), family, weight, room: room * scale };
    this.surface.text(text, this.pixelAt([x, y + size * 0.36]), lettering, this.ink(colour));
  }

  faded(opacity: number, draw: () => void): void {
    const before = this.opacity;
    this.opacity *= opacity;
    draw();
    this.opacity = before;
  }

  private pixelAt([x, y]: Point): Point {
    const { origin, scale } = this.placement;
    return [origin[0] + x * scale, origin[1] + y * scale];
  }

  /** Edges land on whole pixels, so that neighbouring boxes neither blur nor leave a seam. */
  private snapped(x: number, y: number, width: number, height: number): Rectangle {
    const [left, top] = this.pixelAt([x, y]).map(Math.round) as Point;
    const [right, bottom] = this.pixelAt([x + width, y + height]).map(Math.round) as Point;
    return [left, top, right - left, bottom - top];
  }

  private ink(colour: string, width?: number): Ink {
    return { colour, opacity: this.opacity, width: width && Math.max(1, width * this.placement.scale) };
  }
}

function drawNumbers(pen: Pen, picture: Picture, margin: number): void {
  const every = Math.max(picture.width, picture.height) > 16 ? 2 : 1;
  const { origin = { row: 1, column: 1 } } = picture;
  const write = (number: number, at: Point): void =>
    pen.text(`${number}`, at, margin * 0.68, pen.colours.muted, 400);
  for (let column = 0; column < picture.width; column += every)
    write(origin.column + column, [column + 0.5, -margin / 2]);
  for (let row = 0; row < picture.height; row += every) write(origin.row + row, [-margin / 2, row + 0.5]);
}

/** Draws the picture with its margin, `pixels` wide, from this corner. */
export function drawPicture(
  surface: Surface,
  picture: Picture,
  [left, top, pixels]: [left: number, top: number, pixels: number],
  colours: Palette,
  opacity = 1,
): void {
  const margin = marginOf(picture);
  const scale = pixels / (picture.width + margin);
  const origin = [left, top].map((edge) => Math.round(edge + margin * scale)) as Point;
  const pen = new Pen(surface, { origin, scale }, colours, picture.labelled);
  pen.faded(opacity, () => {
    if (margin) drawNumbers(pen, picture, margin);
    picture.draw(pen);
  });
}

/** Gives the canvas this width in device pixels, and draws the picture on it. */
export function paint(canvas: HTMLCanvasElement, picture: Picture, pixels: number, colours: Palette): void {
  const margin = marginOf(picture);
  const shape = (picture.height + margin) / (picture.width + margin);
  const [width, height] = [Math.round(pixels), Math.round(pixels * shape)];
  const context = canvas.getContext('2d');
  if (!context || width === 0 || height === 0) return;
  if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
  context.clearRect(0, 0, width, height);
  const surface = new CanvasSurface(context);
  surface.box([0, 0, width, height], 0, { colour: colours.surface, opacity: 1 });
  drawPicture(surface, picture, [0, 0, pixels], colours);
  context.globalAlpha = 1;
}
