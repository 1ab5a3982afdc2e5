// The Why view: the plan for a yes, the counter-example for a no, the obstacle for an impossible.
// The choice is the layout drawn on the board, if any, named by its squares.
import { html } from 'lit';
import type { Handlers } from '../board/board.js';
import { figure } from '../board/figure.js';
import { type Grid, indexOf, placeOf, withCell } from '../board/grid.js';
import type { Messages } from '../locales/en.js';
import type { Context, Presentation, Shown } from '../panel/puzzle.js';
import { pack } from '../panel/state/link.js';
import type { Markup } from '../ui/controls.js';
import { gridPicture, gridScene, type Marks } from './draw.js';
import { HIT } from './format.js';
import { textsIn } from './locales/index.js';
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

export function obstacleInWords(words: Messages, { kind, ship = '', squares }: Obstacle): string {
  return textsIn(words).obstacles[kind](squares.length, ship);
}

export function censusInWords(words: Messages, { count, limit }: Census): string {
  const say = textsIn(words);
  return count === null ? say.tooManyLayouts(limit) : say.layoutsFit(count);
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
    const caption = textsIn(words).shot(placeOf(words, shot), shot.ifMiss + 1, layouts.length - step);
    return { caption, grid: uncovered, marks: { target: shot }, ifMiss: [shot.ifMiss], ruledOut };
  }
  const last = layouts.findIndex((_, index) => !ruledOut.includes(index));
  const rest = shots.slice(deciding.length);
  return {
    caption: textsIn(words).lastLayout(last + 1, rest.length),
    grid: uncovered,
    marks: { fleet: layouts[last], marked: rest },
    ruledOut,
  };
}

function disputeFrame({ words }: Here, { disputed }: ShipsExplanation, step: number): Frame {
  const { ifMiss = [], ...target } = disputed[step - 1] ?? { row: 0, column: 0 };
  const caption = textsIn(words).dispute(placeOf(words, target), ifMiss.map((index) => index + 1).join(', '));
  return { caption, marks: { target, marked: disputed }, ifMiss };
}

function renderLayouts(context: Here, explanation: ShipsExplanation, frame: Frame, step: number): Markup {
  const { words, grid, choice, navigation } = context;
  const say = textsIn(words);
  const chips = explanation.layouts.map((fleet, index) => {
    const [left, out] = [frame.ifMiss?.includes(index), frame.ruledOut?.includes(index)];
    const name = nameOf(fleet);
    const show = (): void => {
      navigation.choose(name === choice ? '' : name);
      navigation.go(step);
    };
    const marked = step > 0 ? [] : explanation.disputed.filter(({ ifMiss }) => !ifMiss.includes(index));
    return html`
      <button
        type="button"
        class="chip ${left ? 'left' : out ? 'out' : ''}"
        aria-pressed=${name === choice}
        @click=${show}
      >
        ${figure(gridPicture(grid, { fleet, marked, target: frame.marks.target }, 'thumbnail'))}
        <span>${say.layout(index + 1)}</span>
        <small>${left ? say.ifMiss : out ? say.ruledOut : '\u00a0'}</small>
      </button>`;
  });
  const broad = grid.width > Math.min(12, 2 * grid.height);
  return html`<div class="layouts ${broad ? 'broad' : ''}">${chips}</div>`;
}

/** Pointing at a disputed square shows its step for the moment; pressing it goes there. */
function disputeHandlers({ grid, navigation }: Here, { disputed }: ShipsExplanation): Handlers {
  const stepAt = (index?: number): number | undefined =>
    disputed.findIndex((square) => indexOf(grid, square) === index) + 1 || undefined;
  return {
    point: (index) => navigation.peek(stepAt(index)),
    press(index) {
      navigation.choose('');
      navigation.go(stepAt(index) ?? 0);
    },
  };
}

function proofAt(context: Here, explanation: ShipsExplanation, step: number): Presentation {
  const { words, grid, text, queries, choice } = context;
  const say = textsIn(words);
  const { layouts, disputed } = explanation;
  const yes = explanation.verdict === 'yes';

  const counted = queries.get('countLayouts', text);
  const census = counted?.ok ? counted : undefined;
  const overview: Frame = {
    caption: yes ? say.planIntro : say.counterIntro(layouts.length),
    marks: { census, marked: yes ? [] : disputed },
  };
  const frame = step === 0 ? overview : (yes ? planFrame : disputeFrame)(context, explanation, step);
  const fleet = layouts.find((layout) => nameOf(layout) === choice) ?? frame.marks.fleet;
  const shading = census
    ? `${censusInWords(words, census)} ${census.count && step === 0 ? say.shading : ''}`
    : say.counting;
  return {
    scene: gridScene(frame.grid ?? grid, words, { ...frame.marks, fleet }),
    caption: frame.caption,
    handlers: yes ? {} : disputeHandlers(context, explanation),
    details: [
      renderLayouts(context, explanation, frame, step),
      html`<p class="hint">${step === 0 && disputed.length ? say.dots : ''} ${shading}</p>`,
    ],
  };
}

export function why(context: Here): Shown {
  const { words, grid, text, queries } = context;
  const explanation = queries.get('explainShips', text);
  if (!explanation?.ok) return explanation;
  const { reason, verdict, layouts, disputed } = explanation;
  const last = verdict === 'yes' ? layouts.length : disputed.length;
  if (!reason) return { last, pace: 2400, at: (step) => proofAt(context, explanation, step) };
  return {
    scene: gridScene(grid, words, { marked: reason.squares }),
    caption: obstacleInWords(words, reason),
  };
}
