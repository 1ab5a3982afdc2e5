// Ships as an exercise. The student fires shots to prove a yes, or draws layouts to prove a no. The moves are
// stored as the shots, a colon, and one character for each square of the drawing.
import { html } from 'lit';
import { type Grid, placeOf, rowsText } from '../board/grid.js';
import { moveButtons } from '../panel/move-buttons.js';
import type { Context, Played, Presentation, Question } from '../panel/puzzle.js';
import { type AskOptions, ask } from '../solver/client.js';
import { facts } from '../solver/facts.js';
import type { Failure, Result } from '../solver/results.js';
import { select, tab } from '../ui/controls.js';
import { ANY_SHIP, gridScene, SHIP_LETTERS } from './draw.js';
import { HIT, WATER } from './format.js';
import { renderFleets } from './layouts.js';
import { textsIn } from './locales/index.js';
import { matchOf, NO_SHOTS, standing, withShot } from './match.js';
import type { Layout, ShipsAnswer } from './results.js';
import { censusInWords } from './why.js';

type ShipsContext = Context<ShipsAnswer>;

/** Stored in `moves.found`, along with the layouts, once the student has won a game. */
const WON = 'won';
const { fleetSquares } = facts.puzzles.ships;
/** What each stroke of the pencil writes. */
const strokes = new WeakMap<object, string>();

const hitsOn = ({ cells }: Grid): number => cells.filter((cell) => cell === HIT).length;

function partsOf(moves: string): [shots: string, pencil: string] {
  const [shots, pencil = ''] = moves.split(':');
  return [shots || NO_SHOTS, pencil];
}

const marksIn = ({ cells }: Grid, pencil: string): string[] => cells.map((_, index) => pencil[index] ?? '.');

const rowsOf = (grid: Grid, cells: string[]): Layout =>
  rowsText({ ...grid, cells })
    .trimEnd()
    .split('\n');

/** The hits and the pencilled squares together. They are a `drawing` once they are as many as a fleet's. */
function pencilled(grid: Grid, pencil: string): { squares: number; drawing?: Layout } {
  const marks = marksIn(grid, pencil);
  const covered = grid.cells.map((cell, index) => (cell === HIT || marks[index] !== '.' ? HIT : '.'));
  const squares = hitsOn({ ...grid, cells: covered });
  return { squares, drawing: squares === fleetSquares && pencil ? rowsOf(grid, covered) : undefined };
}

export async function solutionsIn({ grid, text, moves, secret }: Played, how: AskOptions): Promise<string[]> {
  if (!secret) return [];
  const [shots, pencil] = partsOf(moves);
  const { drawing } = pencilled(grid, pencil);
  const [checked, match] = await Promise.all([
    drawing && ask('checkLayouts', [text, [drawing]], how),
    shots === NO_SHOTS ? undefined : ask('playShips', matchOf(text, shots), how),
  ]);
  return [
    ...(match?.ok && match.status === 'won' ? [WON] : []),
    ...(drawing && checked?.ok && checked.layouts.length ? [drawing.join('/')] : []),
  ];
}

const drawingsIn = ({ moves }: ShipsContext): Layout[] =>
  moves.found.filter((item) => item !== WON).map((item) => item.split('/'));

function keptLayouts(context: ShipsContext): Result<{ layouts: Layout[]; winnable: boolean }> | undefined {
  return context.queries.at('kept', 'checkLayouts', context.text, drawingsIn(context));
}

function firing(context: ShipsContext): Presentation | Failure | undefined {
  const { words, grid, text, queries, moves } = context;
  const say = textsIn(words);
  const [shots, pencil] = partsOf(moves.now);
  const match = queries.get('playShips', ...matchOf(text, shots));
  if (!match || 'error' in match) return match;

  const { uncovered, latest, sentence } = standing(words, grid, shots, match);
  const playing = match.status === 'playing';
  const fire = (index: number): void =>
    moves.propose('playShips', (before) => {
      const [fired, drawn] = partsOf(before);
      const after = withShot(fired, grid, index);
      return [`${after}:${drawn}`, matchOf(text, after)];
    });
  const earlier = latest.length ? `${shots.slice(0, -2)}:${pencil}` : undefined;
  return {
    scene: gridScene(uncovered, words, { marked: latest }),
    caption: `${sentence} ${{ playing: '', won: say.afterWin, lost: say.afterLoss }[match.status]}`,
    tone: playing ? undefined : match.status === 'won' ? 'good' : 'bad',
    earlier,
    handlers: { press: fire },
    controls: moveButtons(context, { earlier, start: `:${pencil}`, urgent: match.status === 'lost' }),
  };
}

function pencilling(context: ShipsContext): Presentation {
  const { words, grid, text, queries, moves, navigation } = context;
  const say = textsIn(words);
  const [shots, written] = partsOf(moves.now);
  const { squares, drawing } = pencilled(grid, written);

  // Each drawing has its own query slot, so that the reply for an earlier drawing is never reused.
  const checked = drawing && queries.at(`${drawing}`, 'checkLayouts', text, [drawing]);
  const fits = checked?.ok ? checked.layouts.length > 0 : undefined;
  const isNew = drawing && moves.isNew(drawing.join('/'));
  const kept = keptLayouts(context);
  const keptMessage = isNew ? say.kept(drawingsIn(context).length) : say.keptBefore;
  const successMessage = kept?.ok && !kept.winnable ? say.enough : keptMessage;
  const outcome = fits ? successMessage : say.notAFleet;

  const [tooMany, tally] = [squares > fleetSquares, say.pencilledOf(squares, fleetSquares)];

  const letter = navigation.notes.letter ?? ANY_SHIP;
  const write = (index: number, stroke: object): void => {
    let now = marksIn(grid, partsOf(moves.now)[1]);
    if (
      grid.cells[index] === WATER ||
      (grid.cells[index] === HIT && letter === ANY_SHIP && now[index] === '.')
    )
      return;
    if (!strokes.has(stroke)) strokes.set(stroke, now[index] === letter ? '.' : letter);
    // If only one ship square is missing, a press moves the mark instead of adding another.
    if (letter === ANY_SHIP && hitsOn(grid) === fleetSquares - 1)
      now = now.map((mark) => (mark === ANY_SHIP ? '.' : mark));
    now[index] = strokes.get(stroke) ?? '.';
    moves.go(`${shots}:${now.join('')}`, stroke);
  };
  const letters = [ANY_SHIP, ...SHIP_LETTERS].map(
    (each) => [each, each === ANY_SHIP ? say.hit : each] as const,
  );
  const earlier = /[^.]/.test(written) ? `${shots}:` : undefined;
  return {
    scene: gridScene(grid, words, { pencil: rowsOf(grid, marksIn(grid, written)) }),
    caption: fits === undefined ? `${tooMany ? say.rubOut : say.pencilHelp} ${tally}` : outcome,
    tone: fits ? 'good' : fits === false || tooMany ? 'bad' : undefined,
    earlier,
    handlers: { press: write, drags: true },
    controls: [
      moveButtons(context, { earlier, start: `${shots}:` }),
      select(say.pencilled, letter, letters, (chosen) => navigation.note('letter', chosen), false),
    ],
  };
}

export function workings(context: ShipsContext): Presentation | Failure | undefined {
  const { words, grid, navigation } = context;
  const say = textsIn(words);
  navigation.notes.tool ??= /:.*[^.]/.test(context.choice) ? 'pencil' : 'fire';
  const chosen = navigation.notes.tool;
  const shown = chosen === 'fire' ? firing(context) : pencilling(context);
  if (!shown || 'error' in shown) return shown;
  const tools = (['fire', 'pencil'] as const).map((tool) =>
    tab(say[tool], tool === chosen, () => navigation.note('tool', tool)),
  );
  const kept = keptLayouts(context);
  const details = kept?.ok && kept.layouts.length ? renderFleets(words, grid, kept.layouts) : undefined;
  return { ...shown, controls: html`${tools}${shown.controls}`, details };
}

export function question(context: ShipsContext, evidence: boolean): Question {
  const { answer, words, grid, queries, text, moves } = context;
  const say = textsIn(words);
  const hints = (): string[] => {
    const general = [say.fitHint, say.firstHint];
    const [census, explanation] = [queries.get('countLayouts', text), queries.get('explainShips', text)];
    if (!census?.ok || !explanation?.ok) return [...general, words.working];
    // A count of 0, 1 or "too many" would give the answer away.
    const square = (census.count ?? 0) > 1 ? explanation.disputed[0] : undefined;
    const close = square && `${censusInWords(words, census)} ${say.squareHint(placeOf(words, square))}`;
    return [...general, close ?? say.countHint];
  };
  const lacks = (given: string): string | undefined => {
    const isUncovered = moves.found.includes(WON) || hitsOn(grid) === fleetSquares;
    if (given === 'yes') return isUncovered ? undefined : say.showYes;
    const kept = keptLayouts(context);
    if (given !== 'no' || (kept?.ok && !kept.winnable)) return undefined;
    return say.showNo(kept?.ok ? kept.layouts.length : 0);
  };
  return {
    prompt: say.question,
    verdicts: [
      ['yes', words.yes],
      ['no', words.no],
      ['impossible', say.verdicts.impossible],
    ],
    right: answer.verdict,
    lacks: evidence ? lacks : undefined,
    hints,
  };
}
