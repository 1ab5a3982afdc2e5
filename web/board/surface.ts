// What the pen draws on, in pixels: a canvas here, and an SVG file in svg.ts.

export type Point = [x: number, y: number];
export type Rectangle = [x: number, y: number, width: number, height: number];

/** A shape is filled, unless it has a `width` for its outline. */
export interface Ink {
  colour: string;
  opacity: number;
  width?: number;
  dash?: number;
}

export interface Lettering {
  size: number;
  family: string;
  weight: number | string;
  italic?: boolean;
  /** A wider text is squeezed to this. */
  room: number;
}

export interface Surface {
  box(rectangle: Rectangle, radius: number, ink: Ink): void;
  line(points: Point[], ink: Ink): void;
  circle(centre: Point, radius: number, ink: Ink): void;
  /** `at` is the middle of the baseline. */
  text(text: string, at: Point, lettering: Lettering, ink: Ink): void;
}

export function fontOf({ italic, weight, size, family }: Lettering): string {
  return `${italic ? 'italic ' : ''}${weight} ${size}px ${family}`;
}

export class CanvasSurface implements Surface {
  private font = '';

  constructor(private readonly context: CanvasRenderingContext2D) {
    context.lineCap = context.lineJoin = 'round';
    context.textAlign = 'center';
  }

  box(rectangle: Rectangle, radius: number, ink: Ink): void {
    this.context.beginPath();
    this.context.roundRect(...rectangle, radius);
    this.finish(ink);
  }

  line(points: Point[], ink: Ink): void {
    this.context.beginPath();
    for (const point of points) this.context.lineTo(...point);
    this.finish(ink);
  }

  circle(centre: Point, radius: number, ink: Ink): void {
    this.context.beginPath();
    this.context.arc(...centre, radius, 0, 2 * Math.PI);
    this.finish(ink);
  }

  text(text: string, at: Point, lettering: Lettering, { colour, opacity }: Ink): void {
    const { context } = this;
    const font = fontOf(lettering);
    // Setting a font is slow, even to the one that is already set.
    if (font !== this.font) context.font = this.font = font;
    context.globalAlpha = opacity;
    context.fillStyle = colour;
    context.fillText(text, ...at, lettering.room);
  }

  private finish({ colour, opacity, width, dash }: Ink): void {
    const { context } = this;
    context.globalAlpha = opacity;
    if (width) {
      context.strokeStyle = colour;
      context.lineWidth = width;
      context.setLineDash(dash ? [dash] : []);
      context.stroke();
    } else {
      context.fillStyle = colour;
      context.fill();
    }
  }
}
