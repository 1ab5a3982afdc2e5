// Turns pointer input over a grid into strokes of cells.
//
// A finger that moves up or down scrolls the page. It paints when it taps, when it starts sideways,
// or when it first rests for a moment.
import type { Position } from '../solver/results.js';

export interface StrokeTarget {
  size(): { width: number; height: number };
  /** Whether a drag paints. If not, only a click or a tap counts. */
  drags(): boolean;
  /** `stroke` is the same object for all the cells of one drag. */
  touch(position: Position, stroke: object): void;
  /** Without a position, the pointer has left. */
  hover(position?: Position): void;
}

interface Stroke {
  pointer: number;
  startX: number;
  startY: number;
  startedAt: number;
  last: Position;
  painting: boolean;
}

const HOLD_MS = 250;
const SLOP_PX = 8;

export function trackStrokes(surface: HTMLElement, target: StrokeTarget): void {
  let stroke: Stroke | undefined;

  // Measured at each event, as fractions: the host may have moved or scaled the board.
  const positionAt = ({ clientX, clientY }: PointerEvent): Position => {
    const { left, top, width, height } = surface.getBoundingClientRect();
    const cell = (fraction: number, count: number): number =>
      Math.max(0, Math.min(count - 1, Math.floor(fraction * count)));
    const size = target.size();
    return {
      row: cell((clientY - top) / height, size.height),
      column: cell((clientX - left) / width, size.width),
    };
  };

  const begin = (current: Stroke): void => {
    current.painting = true;
    target.touch(current.last, current);
  };

  // A fast drag skips cells between two events.
  const extend = (current: Stroke, to: Position): void => {
    const from = current.last;
    const steps = Math.max(Math.abs(to.row - from.row), Math.abs(to.column - from.column));
    for (let step = 1; step <= steps; step++) {
      const along = (axis: keyof Position): number =>
        Math.round(from[axis] + ((to[axis] - from[axis]) * step) / steps);
      target.touch({ row: along('row'), column: along('column') }, current);
    }
    current.last = to;
  };

  const isHeld = (current: Stroke, event: Event): boolean => event.timeStamp - current.startedAt > HOLD_MS;

  surface.addEventListener('pointerdown', (event) => {
    if (event.button !== 0 || !event.isPrimary) return;
    const { pointerId: pointer, clientX: startX, clientY: startY, timeStamp: startedAt } = event;
    stroke = { pointer, startX, startY, startedAt, last: positionAt(event), painting: false };
    if (event.isTrusted) surface.setPointerCapture(pointer);
    // A slide show would take the drag for a swipe.
    if (target.drags()) event.stopPropagation();
    if (event.pointerType !== 'touch') begin(stroke);
  });

  surface.addEventListener('pointermove', (event) => {
    if (stroke?.pointer !== event.pointerId) return target.hover(positionAt(event));
    if (!target.drags()) return;
    const sideways = Math.abs(event.clientX - stroke.startX);
    const startsSideways = sideways > SLOP_PX && sideways > Math.abs(event.clientY - stroke.startY);
    const canPan = surface.closest('.zoomed') !== null;
    if (!stroke.painting && (isHeld(stroke, event) || (startsSideways && !canPan))) begin(stroke);
    if (stroke.painting) extend(stroke, positionAt(event));
  });

  surface.addEventListener('pointerup', (event) => {
    if (stroke?.pointer !== event.pointerId) return;
    if (!stroke.painting) begin(stroke);
    stroke = undefined;
  });

  surface.addEventListener('pointerleave', () => target.hover());

  surface.addEventListener('pointercancel', () => {
    stroke = undefined;
  });

  surface.addEventListener(
    'touchmove',
    (event) => {
      if (stroke?.painting && event.cancelable) event.preventDefault();
    },
    { passive: false },
  );
}
