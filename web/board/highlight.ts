// The cells that an author points at: "6,3 2,2:A" is row 6, column 3, and row 2, column 2 with the label A.
import type { Position } from '../solver/results.js';
import type { Scene } from './board.js';
import { indexOf } from './grid.js';
import type { Pen, Picture } from './pen.js';

export interface Highlight extends Position {
  label: string;
}

/** `faults` are the entries that name no cell of the board. A label runs up to the next entry. */
export function readHighlights(
  written: string,
  { width, height }: Pick<Picture, 'width' | 'height'>,
): { cells: Highlight[]; faults: string[] } {
  const [cells, faults]: [Highlight[], string[]] = [[], []];
  for (const entry of written
    .trim()
    .split(/\s+(?=\d+,\d)/)
    .filter(Boolean)) {
    const [, down, across, label = ''] = /^(\d+),(\d+)(?::(.*))?$/s.exec(entry) ?? [];
    const [row, column] = [Number(down) - 1, Number(across) - 1];
    if (row >= 0 && row < height && column >= 0 && column < width) cells.push({ row, column, label });
    else faults.push(entry);
  }
  return { cells, faults };
}

export function writeHighlights(cells: Highlight[]): string {
  const entryOf = ({ row, column, label }: Highlight): string => {
    // After a plain space, "1,2" in a label would be read as the next entry.
    const kept = label.trim().replace(/\s(?=\d+,\d)/g, '_');
    return `${row + 1},${column + 1}${kept && `:${kept}`}`;
  };
  return cells.map(entryOf).join(' ');
}

/** On the cell's upper edge, or in the first row on its lower one, and always within the board. */
function drawLabel(pen: Pen, { row, column, label }: Highlight, board: Picture, colour: string): void {
  const size = Math.max(0.26, Math.max(board.width, board.height) / 22);
  const [width, height] = [Math.min(board.width, size * (0.62 * [...label].length + 0.7)), 1.35 * size];
  const x = Math.max(width / 2, Math.min(board.width - width / 2, column + 0.5));
  const y = row >= height ? row + 0.14 - height / 2 : row + 0.86 + height / 2;
  pen.box(x - width / 2, y - height / 2, width, height, colour, 0.3 * size);
  pen.text(label, [x, y], size, pen.colours.surface, 700, width - 0.3 * size);
}

export function highlighted(scene: Scene, cells: Highlight[], marked: string): Scene {
  const thickness = 0.05 + Math.max(scene.width, scene.height) / 170;
  const draw = (pen: Pen): void => {
    const { pointer, ink, surface } = pen.colours;
    scene.draw(pen);
    for (const cell of cells) {
      // The pale rim sets the frame off from a wall.
      pen.frame(cell, surface, 1.7 * thickness, false, thickness / 2);
      pen.frame(cell, pointer || ink, thickness, false, thickness / 2);
    }
    for (const cell of cells) if (cell.label) drawLabel(pen, cell, scene, pointer || ink);
  };
  const describe = (index: number): string => {
    const cell = cells.find((each) => indexOf(scene, each) === index);
    return cell ? `${scene.describe(index)}, ${marked} ${cell.label}`.trim() : scene.describe(index);
  };
  return { ...scene, draw, describe };
}
