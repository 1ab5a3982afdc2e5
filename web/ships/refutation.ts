// Why no fleet fits: a plain obstacle, the chessboard colouring, or an analysis of every case.
import { html } from 'lit';
import { figure } from '../board/figure.js';
import { indexOf, placeOf, positionOf } from '../board/grid.js';
import type { Picture } from '../board/pen.js';
import type { Messages } from '../locales/en.js';
import type { Context, Presentation, Sequence } from '../panel/puzzle.js';
import type { Markup } from '../ui/controls.js';
import { thumbnails } from '../ui/thumbnails.js';
import { chequeredShape, gridPicture, gridScene, type Marks } from './draw.js';
import { WATER } from './format.js';
import { textsIn } from './locales/index.js';
import type { Case, Obstacle, ShipsAnswer } from './results.js';

type ShipsContext = Context<ShipsAnswer>;

const pace = (): number => 3000;

export function obstacleInWords(words: Messages, obstacle: Obstacle): string {
  const { kind, ship = '', squares, colouring, cases } = obstacle;
  const say = textsIn(words);
  const [first] = squares;
  if (kind === 'hit-uncoverable' && first) return say.uncoverable(placeOf(words, first), squares.length - 1);
  if (kind === 'ship-fits-nowhere') return say.fitsNowhere(ship);
  if (kind === 'too-many-hits') return say.tooManyHits(squares.length);
  if (kind === 'too-little-room') return say.tooLittleRoom(squares.length);
  if (colouring) return say.byColours;
  return cases ? say.byCases : say.noShortProof;
}

function chip(picture: Picture, label: string, named: boolean, out = false): Markup {
  return html`
    <div class="chip ${out ? 'out' : ''}" ?data-named=${named}>
      ${figure(picture)}
      <span>${label}</span>
    </div>`;
}

function simpleObstacle(context: ShipsContext, obstacle: Obstacle): Presentation {
  const { words, grid } = context;
  const { kind, squares } = obstacle;
  const caption = obstacleInWords(words, obstacle);
  if (kind !== 'too-little-room' && kind !== 'too-many-hits')
    return { scene: gridScene(grid, words, { marked: squares }), caption };
  const numbers = new Map(squares.map((square, index) => [indexOf(grid, square), { value: index + 1 }]));
  const isLost = (cell: string, index: number): boolean =>
    kind === 'too-little-room' && cell !== WATER && !numbers.has(index);
  const lost = grid.cells.flatMap((cell, index) => (isLost(cell, index) ? [positionOf(grid, index)] : []));
  return {
    scene: gridScene(grid, words, { numbers, marked: lost }),
    caption: `${caption} ${lost.length ? textsIn(words).lostSquares(lost.length) : ''}`,
  };
}

function byColours(
  { words, grid, queries }: ShipsContext,
  colouring: NonNullable<Obstacle['colouring']>,
): Sequence {
  const say = textsIn(words).colours;
  const { room, hits, squares } = colouring;
  const fleet = queries.get('shipShapes');
  const shapes = fleet?.ok ? fleet.shapes : [];
  const ofHits = hits.dark + hits.light ? say.hits(hits.dark, hits.light) : '';
  const captions = [say.intro, say.ships, `${say.room(room.dark, room.light)} ${ofHits} ${say.end}`];
  const at = (step: number): Presentation => {
    const chips = shapes.map((shape) => {
      const ship = shape.join('').replaceAll('.', '').charAt(0);
      return chip(chequeredShape(shape), ship, step === 1 && ship === 'T');
    });
    const scene = gridScene(grid, words, { chequered: squares });
    return { scene, caption: captions[step] ?? '', details: thumbnails('shapes', 2, chips) };
  };
  return { last: captions.length - 1, pace: () => 6000, at };
}

/** The cases from the root down to this one. */
function pathTo(cases: Case[], index: number): Case[] {
  const path: Case[] = [];
  for (const each of cases.slice(0, index + 1)) path.splice(each.depth, path.length, each);
  return path;
}

/** The number of a case, such as "1.4". A forced move gets no number of its own. */
function nameOf(path: Case[]): string {
  const chosen = path.filter((_, depth) => (path[depth - 1]?.options.length ?? 0) > 1);
  return chosen.map(({ option }) => option).join('.');
}

const sum = (values: number[]): number => values.reduce((total, value) => total + value, 0);

function questionOf(
  { words, grid }: ShipsContext,
  { question, options, depth }: Case,
): { sentence: string; marks: Marks } {
  const say = textsIn(words).cases;
  if (question.kind === 'ship') return { sentence: say.ship(question.ship, options.length), marks: {} };
  if (question.kind === 'points') {
    const { hits, ships } = question;
    const meanings = { numbers: textsIn(words).legend.points };
    const count = say.points(
      sum(hits.map(({ points }) => points)),
      sum(ships.map(({ most }) => most)),
      ships.map(({ ship, most }) => `${ship}\u00a0${most}`).join(', '),
    );
    const numbers = new Map(hits.map((hit) => [indexOf(grid, hit), { value: hit.points }]));
    return { sentence: `${count} ${depth ? say.hitLeft : say.hitAlwaysLeft}`, marks: { numbers, meanings } };
  }
  if (question.kind !== 'room') {
    const sentence = say[question.kind](placeOf(words, question.square), options.length);
    return { sentence, marks: { target: question.square } };
  }
  const numbers = new Map(
    question.squares.map((square, index) => [indexOf(grid, square), { value: index + 1 }]),
  );
  return { sentence: say.room(question.squares.length, question.needed), marks: { numbers } };
}

function caseAt(context: ShipsContext, cases: Case[], index: number): Presentation {
  const { words, grid } = context;
  const say = textsIn(words).cases;
  const path = pathTo(cases, index);
  const pieces = path.flatMap(({ option }, depth) => path[depth - 1]?.options[option - 1] ?? []);
  const [parent, here] = [path.at(-2), path.at(-1) as Case];
  const { sentence, marks } = questionOf(context, here);
  const supposed = parent ? say.suppose(nameOf(path), parent.options.length, pieces.at(-1)?.ship ?? '') : '';

  // A dead end has no options of its own, so it is shown among its parent's.
  const open = here.options.length > 0;
  const below = open ? pieces : pieces.slice(0, -1);
  const chips = ((open ? here : parent)?.options ?? []).map((piece, at) => {
    const picture = gridPicture(grid, { pieces: [...below, piece] }, 'thumbnail');
    return chip(picture, `${at + 1}`, !open && at + 1 === here.option, !open && at + 1 < here.option);
  });
  return {
    scene: gridScene(grid, words, { ...marks, pieces }),
    caption: `${supposed} ${sentence}`,
    details: chips.length ? thumbnails('options', grid.width / grid.height, chips) : html``,
  };
}

export function refutation(context: ShipsContext, obstacle: Obstacle): Presentation | Sequence {
  const { words, grid } = context;
  const { colouring, cases } = obstacle;
  if (colouring) return byColours(context, colouring);
  if (!cases) return simpleObstacle(context, obstacle);
  if (cases.length === 1) return caseAt(context, cases, 0);
  const say = textsIn(words).cases;
  const at = (step: number): Presentation => {
    if (step > 0 && step <= cases.length) return caseAt(context, cases, step - 1);
    const { details } = caseAt(context, cases, 0);
    return { scene: gridScene(grid, words), caption: step ? say.end : say.intro, details };
  };
  return { last: cases.length + 1, pace, at };
}
