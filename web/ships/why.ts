// The Why view: the plan for a yes, the counter-example for a no, the obstacle for an impossible.
// The choice is the layout drawn on the board, if any, named by its squares.
import { html } from 'lit';
import { type Grid, indexOf, placeOf, withCell } from '../board/grid.js';
import type { Messages } from '../locales/en.js';
import type { Context, Presentation, Shown } from '../panel/puzzle.js';
import { pack } from '../panel/state/link.js';
import { figure, type Markup } from '../ui/controls.js';
import { gridPicture, gridScene, type Marks } from './draw.js';
import { HIT } from './format.js';
import type { Census, Layout, Obstacle, ShipsAnswer, ShipsExplanation } from './results.js';

type Here = Context<ShipsAnswer>;

/** One step of a proof. Layouts are named by their index in the explanation. */
interface Frame {
  caption: string;
  grid?: Grid;
  marks: Marks;
  /** Those that a miss on the target would leave. */
  ifMiss?: number[];
  ruledOut?: number[];
}

export function obstacleInWords({ ships }: Messages, { kind, ship = '', squares }: Obstacle): string {
  return ships.obstacles[kind](squares.length, ship);
}

export function censusInWords({ ships }: Messages, { count, limit }: Census): string {
  return count === null ? ships.tooManyLayouts(limit) : ships.layoutsFit(count);
}

function nameOf(layout: Layout): string {
  return pack(
    [...layout.join('')].map((letter) => letter !== '.'),
    [false, true],
  );
}

function planFrame({ words, grid }: Here, { layouts, shots }: ShipsExplanation, step: number): Frame {
  const deciding = shots.filter((shot) => shot.ifMiss !== undefined);
  const fired = deciding.slice(0, step - 1);
  const ruledOut = fired.map(({ ifMiss = 0 }) => ifMiss);
  const uncovered = fired.reduce((board, shot) => withCell(board, indexOf(board, shot), HIT), grid);
  const shot = deciding[step - 1];
  if (shot?.ifMiss !== undefined) {
    const caption = words.ships.shot(placeOf(words, shot), shot.ifMiss + 1, layouts.length - step);
    return { caption, grid: uncovered, marks: { target: shot }, ifMiss: [shot.ifMiss], ruledOut };
  }
  const last = layouts.findIndex((_, index) => !ruledOut.includes(index));
  const rest = shots.slice(deciding.length);
  return {
    caption: words.ships.lastLayout(last + 1, rest.length),
    grid: uncovered,
    marks: { fleet: layouts[last], marked: rest },
    ruledOut,
  };
}

function disputeFrame({ words }: Here, { disputed }: ShipsExplanation, step: number): Frame {
  const { ifMiss = [], ...target } = disputed[step - 1] ?? { row: 0, column: 0 };
  const caption = words.ships.dispute(placeOf(words, target), ifMiss.map((index) => index + 1).join(', '));
  return { caption, marks: { target, marked: disputed }, ifMiss };
}

function renderLayouts(
  { words, grid, choice, choose, step, player }: Here,
  { layouts, disputed }: ShipsExplanation,
  frame: Frame,
): Markup {
  const say = words.ships;
  return html`<div class="layouts ${grid.width > Math.min(12, 2 * grid.height) ? 'broad' : ''}">${layouts.map(
    (fleet, index) => {
      const [left, out] = [frame.ifMiss?.includes(index), frame.ruledOut?.includes(index)];
      const name = nameOf(fleet);
      const show = (): void => {
        choose(name === choice ? '' : name);
        player.go(step);
      };
      const marked =
        frame.ifMiss || frame.ruledOut ? [] : disputed.filter(({ ifMiss }) => !ifMiss.includes(index));
      return html`<button type="button" class="chip ${left ? 'left' : out ? 'out' : ''}" aria-pressed=${name === choice} @click=${show}>${figure(
        gridPicture(grid, { fleet, marked, target: frame.marks.target }, 'thumbnail'),
      )}${say.layout(index + 1)}<small>${left ? say.ifMiss : out ? say.ruledOut : '\u00a0'}</small></button>`;
    },
  )}</div>`;
}

function proof(context: Here, explanation: ShipsExplanation): Presentation {
  const { words, grid, text, queries, choice, choose, player } = context;
  const say = words.ships;
  const { layouts, disputed } = explanation;
  const yes = explanation.verdict === 'yes';
  const last = yes ? layouts.length : disputed.length;
  const step = Math.min(context.step, last);

  const counted = queries.get('countLayouts', text);
  const census = counted?.ok ? counted : undefined;
  const overview: Frame = {
    caption: yes ? say.planIntro : say.counterIntro(layouts.length),
    marks: { census, marked: yes ? [] : disputed },
  };
  const frame = step === 0 ? overview : (yes ? planFrame : disputeFrame)(context, explanation, step);
  const fleet = layouts.find((layout) => nameOf(layout) === choice) ?? frame.marks.fleet;
  const point = (index: number): void => {
    const pointed = disputed.findIndex((square) => indexOf(grid, square) === index);
    if (pointed >= 0) player.go(pointed + 1);
  };
  const shading = census
    ? `${censusInWords(words, census)} ${census.count && step === 0 ? say.shading : ''}`
    : say.counting;
  return {
    scene: gridScene(frame.grid ?? grid, words, { ...frame.marks, fleet }),
    caption: frame.caption,
    steps: { last, pace: 2400 },
    handlers: yes
      ? {}
      : {
          point,
          press: (index) => {
            choose('');
            point(index);
          },
        },
    details: [
      renderLayouts(context, explanation, frame),
      html`<p class="hint">${step === 0 && disputed.length ? say.dots : ''} ${shading}</p>`,
    ],
  };
}

export function why(context: Here): Shown {
  const { words, grid, text, queries } = context;
  const explanation = queries.get('explainShips', text);
  if (!explanation?.ok) return explanation;
  const { reason } = explanation;
  if (!reason) return proof(context, explanation);
  return {
    scene: gridScene(grid, words, { marked: reason.squares }),
    caption: obstacleInWords(words, reason),
  };
}
