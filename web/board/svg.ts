// A surface that becomes an SVG file. It uses only SVG 1.1, which Word and Inkscape read.
import { channelsOf } from './colour.js';
import { fontOf, type Ink, type Lettering, type Point, type Rectangle, type Surface } from './surface.js';

type Attributes = Record<string, string | number | undefined>;

const rounded = (value: number): number => Math.round(value * 100) / 100;

function svgElement(name: string, attributes: Attributes): SVGElement {
  const element = document.createElementNS('http://www.w3.org/2000/svg', name);
  for (const [key, value] of Object.entries(attributes))
    if (value !== undefined)
      element.setAttribute(key, `${typeof value === 'number' ? rounded(value) : value}`);
  return element;
}

export class SvgSurface implements Surface {
  private readonly root: SVGElement;
  private readonly ruler = document.createElement('canvas').getContext('2d') as CanvasRenderingContext2D;

  /** The file is `scale` times smaller than what is drawn on it. */
  constructor(width: number, height: number, scale: number) {
    this.root = svgElement('svg', {
      width: width / scale,
      height: height / scale,
      viewBox: `0 0 ${width} ${height}`,
      'stroke-linecap': 'round',
      'stroke-linejoin': 'round',
    });
  }

  get file(): Blob {
    return new Blob([new XMLSerializer().serializeToString(this.root)], { type: 'image/svg+xml' });
  }

  box([x, y, width, height]: Rectangle, radius: number, ink: Ink): void {
    // Smoothed edges would leave a seam between two walls.
    const corners = radius ? { rx: radius } : { 'shape-rendering': 'crispEdges' };
    this.add('rect', { x, y, width, height, ...corners }, ink);
  }

  line(points: Point[], ink: Ink): void {
    this.add('polyline', { points: points.map((point) => point.map(rounded)).join(' ') }, ink);
  }

  circle([cx, cy]: Point, r: number, ink: Ink): void {
    this.add('circle', { cx, cy, r }, ink);
  }

  text(text: string, [x, y]: Point, lettering: Lettering, ink: Ink): void {
    const { size, family, weight, italic, room } = lettering;
    this.ruler.font = fontOf(lettering);
    const attributes = {
      x,
      y,
      'text-anchor': 'middle',
      'font-family': family,
      'font-size': size,
      'font-weight': weight,
      'font-style': italic ? 'italic' : undefined,
      // So that it takes the same room on a computer with other fonts.
      textLength: Math.min(room, this.ruler.measureText(text).width),
      lengthAdjust: 'spacingAndGlyphs',
    };
    // XML has no way to write a control character.
    this.add('text', attributes, ink).textContent = text.replace(/\p{Cc}/gu, ' ');
  }

  private add(name: string, shape: Attributes, { colour, opacity, width, dash }: Ink): SVGElement {
    const [red, green, blue, alpha] = channelsOf(colour);
    const plain = `rgb(${red},${green},${blue})`;
    const paint = width
      ? { fill: 'none', stroke: plain, 'stroke-width': width, 'stroke-dasharray': dash }
      : { fill: plain };
    const seen = (opacity * alpha) / 255;
    return this.root.appendChild(
      svgElement(name, { ...shape, ...paint, opacity: seen < 1 ? seen : undefined }),
    );
  }
}
