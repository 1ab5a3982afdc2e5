// Traces what an element shows onto a surface: its boxes, its text and its pictures, where the browser has
// laid them out. So a saved figure needs no layout of its own.
import { channelsOf } from './colour.js';
import type { Figure } from './figure.js';
import { drawPicture, paletteOf } from './pen.js';
import { CanvasSurface, type Rectangle, type Surface } from './surface.js';
import { SvgSurface } from './svg.js';

/** The width of a small figure's file, in pixels. A large one has twice those of the screen. */
const LEAST_PIXELS = 1200;

interface Tracing {
  surface: Surface;
  /** From the window to the surface. */
  place(box: DOMRect): Rectangle;
  /** The surface's pixels in one of CSS. */
  scale: number;
  opacity: number;
  /** The box that scrolls, if there is one. What does not lie whole in it is left out. */
  viewport?: DOMRect;
}

function isInside(box: DOMRect, { viewport }: Tracing): boolean {
  if (!viewport) return true;
  return Math.max(viewport.top - box.top, box.bottom - viewport.bottom, viewport.left - box.left) < 1;
}

/** The pieces of a text that each lie on one line. */
function linesOf(node: Text): { text: string; box: DOMRect }[] {
  const lines: Range[] = [];
  for (const { 0: word, index = 0 } of node.data.matchAll(/[^\s-]+-*|-+/g)) {
    const range = new Range();
    range.setStart(node, index);
    range.setEnd(node, index + word.length);
    const line = lines.at(-1);
    const goesOn = line && Math.abs(line.getBoundingClientRect().top - range.getBoundingClientRect().top) < 1;
    if (goesOn) line.setEnd(node, range.endOffset);
    else lines.push(range);
  }
  return lines.map((line) => ({ text: `${line}`.replace(/\s+/g, ' '), box: line.getBoundingClientRect() }));
}

function traceText(node: Text, style: CSSStyleDeclaration, tracing: Tracing): void {
  const size = Number.parseFloat(style.fontSize) * tracing.scale;
  const font = {
    size,
    family: style.fontFamily,
    weight: style.fontWeight,
    italic: style.fontStyle === 'italic',
  };
  for (const { text, box } of linesOf(node).filter((line) => isInside(line.box, tracing))) {
    const [x, y, room, height] = tracing.place(box);
    const ink = { colour: style.color, opacity: tracing.opacity };
    tracing.surface.text(text, [x + room / 2, y + height / 2 + 0.35 * size], { ...font, room }, ink);
  }
}

function traceBox(
  box: DOMRect,
  style: CSSStyleDeclaration,
  { surface, place, scale, opacity }: Tracing,
): void {
  const [x, y, width, height] = place(box);
  const [radius = 0, border = 0] = [style.borderTopLeftRadius, style.borderBottomWidth].map(
    (length) => Number.parseFloat(length) * scale,
  );
  const isSeen = (colour: string): boolean => channelsOf(colour)[3] > 0;
  if (isSeen(style.backgroundColor))
    surface.box([x, y, width, height], radius, { colour: style.backgroundColor, opacity });
  if (border && isSeen(style.borderBottomColor)) {
    const ink = { colour: style.borderBottomColor, opacity, width: border };
    surface.box([x + border / 2, y + border / 2, width - border, height - border], radius, ink);
  }
}

function traceElement(element: Element, outer: Tracing): void {
  const [style, box] = [getComputedStyle(element), element.getBoundingClientRect()];
  if (style.display === 'none' || element.matches('[role=grid], .unseen')) return;
  const { picture } = element as Partial<Figure>;
  const tracing = { ...outer, opacity: outer.opacity * Number(style.opacity) };
  if (picture) {
    const [left, top, width] = tracing.place(box);
    if (width && isInside(box, tracing))
      drawPicture(tracing.surface, picture, [left, top, width], paletteOf(element), tracing.opacity);
    return;
  }
  const { viewport } = tracing;
  if (isInside(box, tracing)) traceBox(box, style, tracing);
  else if (viewport && box.height > viewport.height) traceBox(viewport, style, tracing);
  if (style.overflowY === 'auto') tracing.viewport = box;
  for (const child of element.childNodes) {
    if (child instanceof Text) traceText(child, style, tracing);
    else if (child instanceof Element) traceElement(child, tracing);
  }
}

export async function pictureFile(element: HTMLElement, type: 'svg' | 'png'): Promise<Blob | null> {
  const whole = element.getBoundingClientRect();
  const width = Math.max(LEAST_PIXELS, 2 * element.offsetWidth);
  // These differ where a slide show has scaled the element.
  const [scale, zoom] = [width / element.offsetWidth, width / whole.width];
  const height = Math.round(whole.height * zoom);
  const place = (box: DOMRect): Rectangle =>
    [box.x - whole.x, box.y - whole.y, box.width, box.height].map((length) => length * zoom) as Rectangle;
  if (type === 'svg') {
    const surface = new SvgSurface(width, height, scale);
    traceElement(element, { surface, place, scale, opacity: 1 });
    return surface.file;
  }
  const canvas = Object.assign(document.createElement('canvas'), { width, height });
  const surface = new CanvasSurface(canvas.getContext('2d') as CanvasRenderingContext2D);
  traceElement(element, { surface, place, scale, opacity: 1 });
  return new Promise((resolve) => canvas.toBlob(resolve));
}
