// The Why view: the plan for a yes, the counter-example for a no, the refutation when no fleet fits.
// The choice is the layout drawn on the board, if any, named by its squares.
import { html } from 'lit';
import type { Handlers } from '../board/board.js';
import { type Grid, indexOf, placeOf, withCell } from '../board/grid.js';
import type { Messages } from '../locales/en.js';
import type { Context, Presentation, Shown } from '../panel/puzzle.js';
import { gridScene, type Marks } from './draw.js';
import { HIT, UNKNOWN } from './format.js';
import { nameOf, renderLarge, renderLayouts, type Standing } from './layouts.js';
import { textsIn } from './locales/index.js';
import { refutation } from './refutation.js';
import type { Census, ShipsAnswer, ShipsExplanation } from './results.js';

type ShipsContext = Context<ShipsAnswer>;

/** One step of a proof. */
interface Step extends Partial<Standing> {
  caption: string;
  grid?: Grid;
  marks: Marks;
  /** How to read the board. */
  key?: string;
}

/** With more layouts than this, the one that a step names is also shown large. */
const MOST_LEGIBLE = 8;

export function censusInWords(words: Messages, { count, limit }: Census): string {
  const say = textsIn(words);
  return count === null ? say.tooManyLayouts(limit) : say.layoutsFit(count);
}

/** On each unknown square, how many of the layouts that are not ruled out have water there. */
function layoutsLeftAfterMiss(
  grid: Grid,
  { layouts }: ShipsExplanation,
  ruledOut: number[],
): Marks['numbers'] {
  const left = layouts.filter((_, index) => !ruledOut.includes(index)).map((fleet) => fleet.join(''));
  return new Map(
    grid.cells.flatMap((cell, index) => {
      const value = left.filter((letters) => letters[index] === '.').length;
      return cell === UNKNOWN ? [[index, { value, strong: value === 1 }]] : [];
    }),
  );
}

function planStep({ words, grid }: ShipsContext, explanation: ShipsExplanation, step: number): Step {
  const { layouts, shots } = explanation;
  const say = textsIn(words);
  const deciding = shots.filter((shot) => shot.ifMiss !== undefined);
  const fired = deciding.slice(0, step - 1);
  const ruledOut = fired.map(({ ifMiss = 0 }) => ifMiss);
  const uncovered = fired.reduce((board, shot) => withCell(board, indexOf(board, shot), HIT), grid);
  const target = deciding[step - 1];
  if (target?.ifMiss !== undefined) {
    const caption = say.shot(placeOf(words, target), target.ifMiss + 1, layouts.length - step);
    const marks = { target, numbers: layoutsLeftAfterMiss(uncovered, explanation, ruledOut) };
    return { caption, grid: uncovered, marks, target, named: [target.ifMiss], ruledOut, key: say.missKey };
  }
  const last = layouts.findIndex((_, index) => !ruledOut.includes(index));
  const rest = shots.slice(deciding.length);
  const marks = { fleet: layouts[last], marked: rest };
  return { caption: say.lastLayout(last + 1, rest.length), grid: uncovered, marks, named: [last], ruledOut };
}

function disputeStep({ words, grid }: ShipsContext, { disputed }: ShipsExplanation, step: number): Step {
  const say = textsIn(words);
  const numbers = new Map(disputed.map((square) => [indexOf(grid, square), { value: square.ifMiss.length }]));
  const target = disputed[step - 1];
  if (!target) return { caption: say.conclusion, marks: { marked: disputed, numbers }, key: say.missKey };
  const caption = say.dispute(placeOf(words, target), target.ifMiss.map((index) => index + 1).join(', '));
  return {
    caption,
    marks: { target, marked: disputed, numbers },
    target,
    named: target.ifMiss,
    key: say.missKey,
  };
}

function overview(
  { words, queries, text }: ShipsContext,
  { verdict, layouts, disputed }: ShipsExplanation,
): Step {
  const say = textsIn(words);
  const counted = queries.get('countLayouts', text);
  const census = counted?.ok ? counted : undefined;
  const shading = census
    ? `${censusInWords(words, census)} ${census.count ? say.shading : ''}`
    : say.counting;
  const intro = verdict === 'yes' ? say.planIntro : say.counterIntro(layouts.length);
  return {
    caption: `${say.verdicts[verdict]}. ${intro}`,
    marks: { census, marked: verdict === 'yes' ? [] : disputed },
    key: `${say.layoutMeans} ${shading} ${verdict === 'yes' ? '' : say.dots}`,
  };
}

/** Hovering over a disputed square previews its step; pressing it goes to that step. */
function disputeHandlers({ grid, navigation }: ShipsContext, { disputed }: ShipsExplanation): Handlers {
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

function proofAt(context: ShipsContext, explanation: ShipsExplanation, step: number): Presentation {
  const { words, grid, choice } = context;
  const say = textsIn(words);
  const { layouts, verdict } = explanation;
  const stepOf = step === 0 ? overview : verdict === 'yes' ? planStep : disputeStep;
  const { caption, marks, named = [], ruledOut = [], target, ...rest } = stepOf(context, explanation, step);

  const chosen = layouts.findIndex((layout) => nameOf(layout) === choice);
  const drawn = (step === 0 || named.includes(chosen)) && !marks.fleet ? layouts[chosen] : undefined;
  const meanings = {
    numbers: say.legend.left,
    marked: verdict === 'yes' ? say.legend.safe : say.legend.disputed,
  };
  const enlarges = verdict === 'yes' && layouts.length > MOST_LEGIBLE;
  return {
    scene: gridScene(rest.grid ?? grid, words, {
      ...(drawn ? { fleet: drawn, target, marked: marks.marked } : marks),
      meanings,
    }),
    caption: drawn ? `${step ? caption : ''} ${say.showsLayout(chosen + 1)}` : caption,
    handlers: verdict === 'yes' ? {} : disputeHandlers(context, explanation),
    inset: enlarges ? renderLarge(context, layouts, named[0] ?? Math.max(chosen, 0), target) : undefined,
    details: [
      renderLayouts(context, explanation, { named, ruledOut, target }, { step, drawn }),
      html`<p class="hint key">${drawn ? '' : rest.key}</p>`,
    ],
  };
}

export function why(context: ShipsContext): Shown {
  const explanation = context.queries.get('explainShips', context.text);
  if (!explanation?.ok) return explanation;
  const { reason, verdict, layouts, disputed } = explanation;
  if (reason) return refutation(context, reason);
  const last = verdict === 'yes' ? layouts.length : disputed.length + 1;
  return { last, pace: () => 2400, at: (step) => proofAt(context, explanation, step) };
}
