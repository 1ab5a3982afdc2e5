// The How view: the stack of moves, and the table of counts filling.
import type { Grid } from '../board/grid.js';
import type { Messages } from '../locales/en.js';
import type { Methods } from '../panel/how/methods.js';
import { type Item, shelf } from '../panel/how/parts.js';
import { boardPicture, boardScene, type Marks } from './draw.js';
import { EXAMPLES } from './examples.js';
import { boardOf, EMPTY } from './format.js';
import { placeOfSquare } from './game.js';
import { textsIn } from './locales/index.js';
import type { ProtocolExplanation } from './results.js';
import type { TicTacToeStep } from './steps.js';

type Move = Exclude<TicTacToeStep, { kind: 'answer' }>;

/** Only this many of the newest table entries are drawn, plus the one being looked up. */
const MOST_ENTRIES_DRAWN = 15;

/** The methods play only the protocol's own marks. */
function positionAfter(goal: Grid, squares: number[]): Grid {
  return boardOf(goal.cells.map((cell, square) => (squares.includes(square) ? cell : EMPTY)));
}

const keyOf = (squares: number[]): string => `${[...squares].sort()}`;

const isRepeat = (step: TicTacToeStep): boolean => step.kind === 'play' && step.repeats > 0;

/** The recursion stack: each position with its games so far. */
function stackOf(goal: Grid, moves: Move[], now: Move): Item[] {
  const sums: number[] = [];
  for (const move of moves) {
    if (move.kind === 'start' || move.kind === 'play') sums[move.squares.length] = 0;
    if (move.kind === 'back') sums[move.squares.length] = move.sum;
    if (move.kind === 'lookup') sums[move.squares.length] = move.count;
    if (move.kind === 'reached') sums[move.squares.length] = 1;
  }
  return Array.from({ length: now.squares.length + 1 }, (_, depth) => ({
    picture: boardPicture(positionAfter(goal, now.squares.slice(0, depth)), {
      line: now.squares.slice(depth - 1, depth),
    }),
    label: `${sums[depth] ?? ''}`,
    named: depth === now.squares.length && now.kind !== 'lookup' && !isRepeat(now),
  }));
}

/** Whether this step leaves a position whose moves have all been tried. */
const storesCount = (moves: Move[], index: number): boolean =>
  moves[index]?.kind === 'back' && !['reached', 'over', 'lookup'].includes(moves[index - 1]?.kind ?? '');

function tableOf(goal: Grid, moves: Move[], now: Move | undefined): { size: number; items: Item[] } {
  const entries = moves.flatMap((move, index) =>
    move.kind === 'back' && storesCount(moves, index)
      ? [{ squares: [...move.squares, move.square], count: move.count }]
      : [],
  );
  const used = now?.kind === 'lookup' ? keyOf(now.squares) : undefined;
  const drawn = entries.filter(
    ({ squares }, index) => entries.length - index <= MOST_ENTRIES_DRAWN || keyOf(squares) === used,
  );
  const items = drawn.reverse().map(({ squares, count }) => ({
    picture: boardPicture(positionAfter(goal, squares)),
    label: `${count}`,
    named: keyOf(squares) === used,
  }));
  return { size: entries.length, items };
}

/** The two orders that lead to the position that has just been met again. */
function ordersOf(goal: Grid, moves: Move[], now: Move, labels: string[]): Item[] {
  const earlier = moves.find(({ squares }) => keyOf(squares) === keyOf(now.squares)) ?? now;
  return [earlier, now].map(({ squares }, index) => ({
    picture: boardPicture(positionAfter(goal, squares), { order: squares }),
    label: labels[index] ?? '',
    named: index === 1,
  }));
}

const isPassedOver = ({ kind }: TicTacToeStep): boolean => kind === 'skip' || kind === 'back';

/** What has happened between the player's last two steps, in runs of one kind. */
function passedOver(moves: Move[]): Move[][] {
  const runs: Move[][] = [];
  for (const move of moves.slice(moves.slice(0, -1).map(isPassedOver).lastIndexOf(false) + 1, -1)) {
    if (runs.at(-1)?.[0]?.kind !== move.kind) runs.push([]);
    runs.at(-1)?.push(move);
  }
  return runs;
}

/** The moves that a run skips, and the wins that they would miss. */
function skipsIn(goal: Grid, run: Move[] = []): Marks {
  const skips = run.filter((move) => move.kind === 'skip');
  return {
    skipped: skips.map(({ square }) => square),
    wins: skips.slice(0, 1).map(({ square, wins }) => ({ symbol: goal.cells[square] ?? '', wins })),
  };
}

/** The skips in positions that the search has left again, so that the board cannot show them. */
function earlierSkips(goal: Grid, runs: Move[][]): Item[] {
  return runs.slice(0, -1).flatMap(([move, ...more]) => {
    if (move?.kind !== 'skip') return [];
    const marks = { ...skipsIn(goal, [move, ...more]), goal };
    return { picture: boardPicture(positionAfter(goal, move.squares), marks), label: '' };
  });
}

function sentenceFor(words: Messages, goal: Grid, move: Move, stores: boolean): string {
  const say = textsIn(words).how;
  if (move.kind === 'start') return say.start(move.first);
  if (move.kind === 'lookup') return say.lookup(move.count, move.saves);
  if (move.kind !== 'play') return move.kind === 'reached' ? say.reached : say.over;
  const square = move.squares.at(-1) ?? 0;
  const played = say.play(goal.cells[square] ?? '', placeOfSquare(words, square));
  return move.repeats && !stores ? `${played} ${say.repeats(move.repeats)}` : played;
}

function captionFor(words: Messages, goal: Grid, runs: Move[][], now: Move, stores: boolean): string {
  const say = textsIn(words).how;
  const passed = runs.map((run) => (run[0]?.kind === 'skip' ? say.skipped : say.back)(run.length));
  const stored = stores && runs.some(([move]) => move?.kind === 'back');
  return [...passed, ...(stored ? [say.stored] : []), sentenceFor(words, goal, now, stores)].join(' ');
}

export const methods: Methods<'tictactoe', ProtocolExplanation> = {
  puzzle: 'tictactoe',
  programs: import.meta.glob<string>('./methods/*', { eager: true, query: '?raw', import: 'default' }),
  textsIn: (words) => textsIn(words).how,

  showcase: EXAMPLES.most,
  passesOver: isPassedOver,
  translate: (words, { verdict, masterly }) => textsIn(words).translation(verdict, masterly),

  jumpsIn(steps, method, words) {
    const say = textsIn(words).how.jumps;
    const again =
      method === 'games'
        ? { label: say.repeat, index: steps.findIndex(isRepeat) }
        : { label: say.lookup, index: steps.findIndex(({ kind }) => kind === 'lookup') };
    return [{ label: say.game, index: steps.findIndex(({ kind }) => kind === 'reached') }, again];
  },

  draw({ words, grid }, past, method) {
    const say = textsIn(words).how;
    const moves = past.filter((step): step is Move => step.kind !== 'answer');
    const now = past.length === moves.length ? moves.at(-1) : undefined;
    const table = method === 'positions' ? tableOf(grid, moves, now) : undefined;
    const runs = now ? passedOver(moves) : [];
    const earlier = earlierSkips(grid, runs);
    const marks = {
      ...skipsIn(grid, runs.at(-1)),
      goal: grid,
      order: now?.squares,
      latest: now?.squares.at(-1),
    };
    const metAgain = now && isRepeat(now) && !table;
    return {
      scene: now ? boardScene(positionAfter(grid, now.squares), words, marks) : boardScene(grid, words),
      caption: now ? captionFor(words, grid, runs, now, table !== undefined) : '',
      inset: [
        earlier.length ? shelf(say.earlierSkips, earlier, 'large') : '',
        metAgain ? shelf(say.twoOrders, ordersOf(grid, moves, now, [say.before, say.now]), 'large') : '',
        shelf(say.stack, now ? stackOf(grid, moves, now) : [], 'stack'),
        table && shelf(say.table(table.size), table.items),
      ],
    };
  },
};
