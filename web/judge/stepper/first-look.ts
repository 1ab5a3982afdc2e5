// What a look over the whole run says about how to draw it.
import type { Call, Recording } from './recording.js';
import { type Setting, Shapes } from './shapes.js';

const ORIGINS = [
  { row: 0, column: 0 },
  { row: 1, column: 1 },
  { row: 1, column: 0 },
];
const MOST_LOOKS = { atOrigin: 20, atNames: 150 };

function spread({ steps }: Recording, most: number): Call[] {
  const stride = Math.ceil(steps.length / most);
  return steps.filter((_, index) => (steps.length - 1 - index) % stride === 0);
}

const variablesAt = ({ globals, locals }: Call) => Object.entries({ ...globals, ...locals });

/** How often a variable can be drawn with no mark on a wall. */
function fitOf(setting: Setting): number {
  const fitting = spread(setting.recording, MOST_LOOKS.atOrigin).flatMap((step) => {
    const shapes = new Shapes(setting, step);
    return variablesAt(step).filter(([, value]) => shapes.fits(shapes.of(value)));
  });
  return fitting.length;
}

/** Many programs count from 1: the rows and the columns, or only the rows. */
export function withOrigin(setting: Omit<Setting, 'origin'>): Setting {
  const all = ORIGINS.map((origin) => ({ ...setting, origin }));
  const fits = all.map(fitOf);
  return all[fits.indexOf(Math.max(...fits))] as Setting;
}

/**
 * The names to draw at first: each changes during the run, and once it has a shape it has one whenever it is
 * not empty. So a table of directions, or a ship's outline that is turned, is not taken for cells.
 */
export function usuallyDrawn(setting: Setting): string[] {
  const { recording } = setting;
  const seen = new Map<string, Set<string>>();
  const doubtful = new Set<string>();
  for (const step of spread(recording, MOST_LOOKS.atNames)) {
    const shapes = new Shapes(setting, step);
    for (const [name, value] of variablesAt(step)) {
      const shape = shapes.of(value);
      // Marks on walls may mean that the program counts its cells in some other way.
      if (shape && ('isOneCell' in shape || shapes.fits(shape) === false)) doubtful.add(name);
      if (shape) seen.set(name, (seen.get(name) ?? new Set()).add(JSON.stringify(shape)));
      else if (seen.has(name) && shapes.game && recording.open(value, step)?.size) doubtful.add(name);
    }
  }
  const isBoard = (all: Set<string>): boolean => [...all].some((shape) => shape.includes('squares'));
  const chosen = [...seen].filter(([name, all]) => !doubtful.has(name) && (all.size > 1 || isBoard(all)));
  return chosen.map(([name]) => name);
}
