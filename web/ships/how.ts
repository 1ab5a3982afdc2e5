// The How view: pieces placed and taken back, and the layouts found so far.
import { html } from 'lit';
import { isFlat } from '../board/board.js';
import { indexOf, placeOf } from '../board/grid.js';
import type { Messages } from '../locales/en.js';
import type { Methods } from '../panel/how/methods.js';
import { shelf } from '../panel/how/parts.js';
import type { Position } from '../solver/results.js';
import { gridPicture, gridScene, layoutOf } from './draw.js';
import { EXAMPLES } from './examples.js';
import { textsIn } from './locales/index.js';
import type { Piece, ShipsAnswer } from './results.js';
import type { ShipsStep } from './steps.js';

type Placed = ShipsStep & { kind: 'place' };

function replay(past: ShipsStep[]): { stack: Placed[]; layouts: Piece[][]; lifted?: Placed } {
  const [stack, layouts]: [Placed[], Piece[][]] = [[], []];
  let lifted: Placed | undefined;
  for (const step of past) {
    lifted = step.kind === 'back' ? stack.pop() : undefined;
    if (step.kind === 'place') stack.push(step);
    if (step.kind === 'layout' && step.fresh) layouts.push([...stack]);
  }
  return { stack, layouts, lifted };
}

function sentenceFor(words: Messages, step: ShipsStep, found: number): string {
  const { how: say, cases } = textsIn(words);
  switch (step.kind) {
    case 'choose': {
      const { hit, ship = '', options, counts } = step;
      const chosen = hit ? cases.hit(placeOf(words, hit), options) : cases.ship(ship, options);
      return counts ? `${say.fewest(Math.max(...counts.map((need) => need.options)))} ${chosen}` : chosen;
    }
    case 'place':
      return say.place(step.ship, step.option, step.options);
    case 'dead':
      if (step.reason === 'too-many-hits') return say.tooManyHits(step.hits, step.ships);
      return step.reason === 'no-place' ? cases.ship(step.ship, 0) : cases.hit(placeOf(words, step.hit), 0);
    case 'back':
      return say.back(step.ship);
    case 'layout':
      return step.fresh ? `${say.layout(step.found)} ${step.winnable ? say.goOn : say.stop}` : say.repeat;
    case 'verdict':
      return say.verdicts[step.verdict](found);
    default:
      return say.begin;
  }
}

/** A piece by itself, in the corner of a square that any piece fits in. */
function movedToCorner({ ship, squares }: Piece): Piece {
  const [top, left] = (['row', 'column'] as const).map((axis) =>
    Math.min(...squares.map((square) => square[axis])),
  );
  const moved = ({ row, column }: Position): Position => ({
    row: row - (top ?? 0),
    column: column - (left ?? 0),
  });
  return { ship, squares: squares.map(moved) };
}

const TRAY = { width: 4, height: 4, cells: [] };

export const methods: Methods<'ships', ShipsAnswer> = {
  puzzle: 'ships',
  programs: import.meta.glob<string>('./methods/*', { eager: true, query: '?raw', import: 'default' }),
  textsIn: (words) => textsIn(words).how,
  tagOf: (step) => (step.kind === 'dead' ? step.reason : step.kind),
  showcase: EXAMPLES.methods,

  jumpsIn(steps, _method, words) {
    const say = textsIn(words).how.jumps;
    return (['dead', 'layout'] as const).map((wanted) => ({
      label: say[wanted],
      index: steps.findIndex(({ kind }) => kind === wanted),
    }));
  },

  draw({ words, grid }, past) {
    const say = textsIn(words).how;
    const { stack, layouts, lifted } = replay(past);
    const now = past.at(-1);
    const target = now && 'hit' in now ? now.hit : undefined;
    const marked = (now?.kind === 'place' ? now : lifted)?.squares;
    const pieces = stack.map((piece) => ({
      picture: gridPicture(TRAY, { pieces: [movedToCorner(piece)] }, 'thumbnail'),
      label: `${piece.ship} ${piece.option}/${piece.options}`,
      named: piece === now,
    }));
    const found = layouts.map((fleet, index) => ({
      picture: gridPicture(grid, { fleet: layoutOf(grid, fleet) }, 'thumbnail'),
      label: `${index + 1}`,
      named: now?.kind === 'layout' && now.fresh && index + 1 === now.found,
    }));
    const counts = (now?.kind === 'choose' && now.counts) || [];
    const numbers = new Map(
      counts.flatMap(({ hit, options }) => (hit ? [[indexOf(grid, hit), { value: options }] as const] : [])),
    );
    const { legend } = textsIn(words);
    const meanings = { numbers: legend.options, marked: legend.moved };
    const ofShips = counts.flatMap(({ ship, options }) => (ship ? [`${ship}\u00a0${options}`] : []));
    return {
      scene: gridScene(grid, words, { pieces: stack, target, marked, numbers, meanings }),
      caption: now ? sentenceFor(words, now, layouts.length) : '',
      inset: [
        ofShips.length ? html`<p class="hint" data-named>${say.shipOptions} ${ofShips.join(', ')}</p>` : '',
        shelf(say.stack, pieces, 'stack'),
        shelf(say.found(layouts.length), found, isFlat(grid) ? 'found flat-boards' : 'found'),
      ],
    };
  },
};
