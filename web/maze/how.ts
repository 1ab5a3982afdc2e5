// The How view: the queue and the current state, or the flood fill for a set of filled squares.
import { indexOf, placeOf, positionOf } from '../board/grid.js';
import { type LegendEntry, SAMPLE } from '../board/legend.js';
import { centreOf, type Pen, type Point } from '../board/pen.js';
import type { Messages } from '../locales/en.js';
import type { Methods } from '../panel/how/methods.js';
import { shelf } from '../panel/how/parts.js';
import type { Context } from '../panel/puzzle.js';
import type { Position } from '../solver/results.js';
import { boardPicture, mazeScene } from './draw.js';
import { EXAMPLES } from './examples.js';
import { SQUARES } from './format.js';
import { textsIn } from './locales/index.js';
import type { MazeAnswer } from './results.js';
import type { MazeStep } from './steps.js';

type MazeContext = Context<MazeAnswer>;
type Of<Kind> = MazeStep & { kind: Kind };
type State = Extract<MazeStep, { board: string }>;
type Drawn = ReturnType<Methods<'maze', MazeAnswer>['draw']>;

const mistakeIn = (steps: MazeStep[]): number =>
  steps.findIndex((step) => step.kind === 'seen' && step.loses);

const MOST_QUEUED_DRAWN = 10;
const EMPTY_BOARD = '.........';

function latest<Kind extends MazeStep['kind']>(past: MazeStep[], kind: Kind): Of<Kind> | undefined {
  return past.filter((step): step is Of<Kind> => step.kind === kind).at(-1);
}

const shortLabel = ({ row, column }: Position): string => `${row + 1},${column + 1}`;

/** Whether this step queues a cell that an earlier one has queued, with another board. */
function returnsToCell(steps: MazeStep[], index: number): boolean {
  const step = steps[index];
  if (step?.kind !== 'push') return false;
  return (
    steps.findIndex((first) => 'cell' in first && shortLabel(first.cell) === shortLabel(step.cell)) < index
  );
}

function searchSentence(words: Messages, past: MazeStep[], step: State, byCell: boolean): string {
  const say = textsIn(words).how;
  const place = placeOf(words, step.cell);
  if (step.kind === 'won') return say.won(step.fresh, step.found);
  if (returnsToCell(past, past.length - 1)) return say.returns(place);
  if (step.kind !== 'seen') return say[step.kind](place);
  if (step.loses) return say.loses(place);
  return byCell ? say.seenCell(place) : say.seenState(place);
}

const DIGIT_WIDTH = 0.21;

const badgeWidth = (count: number): number => DIGIT_WIDTH * (`${count}`.length + 1);

function drawCount(pen: Pen, count: number, [x, y]: Point, size = 1): void {
  const [width, radius] = [badgeWidth(count) * size, DIGIT_WIDTH * size];
  pen.box(x - width / 2, y - radius, width, 2 * radius, pen.colours.ink, radius);
  pen.text(`${count}`, [x, y], 0.3 * size, pen.colours.surface, 700, width - radius / 2);
}

function drawSearch({ words, grid }: MazeContext, past: MazeStep[], byCell: boolean): Drawn {
  const say = textsIn(words).how;
  const queued = past.filter((step): step is State => step.kind === 'start' || step.kind === 'push');
  const waiting = queued.slice(past.filter(({ kind }) => kind === 'take').length);
  const last = past.at(-1);
  const now = last && 'board' in last ? last : undefined;
  const currentBoard = now && latest(past, 'take');
  const boardsAt = new Map<number, number>();
  for (const { cell } of queued)
    boardsAt.set(indexOf(grid, cell), (boardsAt.get(indexOf(grid, cell)) ?? 0) + 1);

  const over = (pen: Pen): void => {
    const { colours } = pen;
    for (const [index, count] of boardsAt) {
      const [x, y] = centreOf(positionOf(grid, index));
      // Put the count in a corner that the paper's letter does not cover.
      const across = 0.49 - badgeWidth(count) / 2;
      const at: Point = [
        x + (grid.cells[index]?.endsWith('3') ? -across : across),
        y + (grid.cells[index]?.[1] === '3' ? -0.28 : 0.28),
      ];
      drawCount(pen, count, at);
    }
    if (now) pen.frame(now.cell, now.kind === 'seen' ? colours.danger : colours.accent, 0.08);
  };
  const under = (pen: Pen): void => {
    for (const index of boardsAt.keys())
      pen.faded(0.6, () => pen.tile(positionOf(grid, index), pen.colours.mark));
  };
  const item = ({ board, cell }: State, named = false) => ({
    picture: boardPicture(board),
    label: shortLabel(cell),
    named,
  });
  // Draw the front of the queue and its last state, which is the one that a push step describes.
  const drawn = waiting.filter((_, index) => index < MOST_QUEUED_DRAWN - 1 || index === waiting.length - 1);
  const currentItem = {
    picture: boardPicture(currentBoard?.board ?? EMPTY_BOARD),
    label: currentBoard ? shortLabel(currentBoard.cell) : '',
  };
  const lost = now?.kind === 'seen' && now.loses;
  const meanings = textsIn(words).legend;
  const legend: LegendEntry[] = [
    queued.length > 0 && [
      meanings.count,
      (pen) => {
        pen.faded(0.6, () => pen.tile(SAMPLE, pen.colours.mark));
        drawCount(pen, byCell ? 1 : 2, [0.5, 0.5], 1.7);
      },
    ],
    now?.kind === 'seen' && [meanings.dropped, (pen) => pen.frame(SAMPLE, pen.colours.danger, 0.08)],
    now !== undefined &&
      now.kind !== 'seen' && [meanings.now, (pen) => pen.frame(SAMPLE, pen.colours.accent, 0.08)],
  ];
  return {
    scene: mazeScene(grid, words, { trail: currentBoard && [currentBoard.cell], under, over, legend }),
    caption: now ? searchSentence(words, past, now, byCell) : '',
    follow: now && indexOf(grid, now.cell),
    inset: lost
      ? shelf(
          say.thrownAway,
          [
            { picture: boardPicture(now.board), label: say.dropped, named: true },
            { picture: boardPicture(lost), label: say.neverFound, named: true },
          ],
          'large',
        )
      : [
          shelf(
            say.currentBoard,
            [{ ...currentItem, named: now?.kind === 'take' || now?.kind === 'won' }],
            'large',
          ),
          shelf(
            say.queue(waiting.length),
            drawn.map((state) => item(state, state === now)),
          ),
        ],
  };
}

function sweepSentence(
  words: Messages,
  step: MazeStep | undefined,
  cellCount: number,
  boards: number,
): string {
  const say = textsIn(words).how;
  if (step?.kind === 'set') return say.set(step.filled.length, step.boards);
  if (step?.kind === 'flood')
    return `${say.flood(cellCount, step.papers.length)} ${boards > 1 ? say.shared(boards, cellCount) : ''}`;
  if (step?.kind !== 'write') return '';
  const square = textsIn(words).squares[SQUARES.indexOf(step.paper.slice(1))] ?? '';
  return say.write(step.paper.charAt(0), square, step.won, step.found);
}

function drawSweep({ words, grid }: MazeContext, past: MazeStep[]): Drawn {
  const say = textsIn(words).how;
  const now = past.at(-1);
  const set = now?.kind === 'answer' ? undefined : latest(past, 'set');
  const flood = set && now !== set ? latest(past, 'flood') : undefined;
  const reachable = grid.cells
    .map((_, index) => positionOf(grid, index))
    .filter(({ row, column }) => ((flood?.rows[row] ?? 0) >> column) & 1);
  const over = (pen: Pen): void => {
    for (const paper of flood?.papers ?? []) {
      const written = now?.kind === 'write' && grid.cells[indexOf(grid, paper)] === now.paper;
      pen.frame(paper, written ? pen.colours.danger : pen.colours.accent, written ? 0.1 : 0.06, !written);
    }
  };
  const filled = [...EMPTY_BOARD].map((dot, square) => (set?.filled.includes(square) ? '■' : dot)).join('');
  const examples = (set?.examples ?? []).map((board) => ({ picture: boardPicture(board), label: '' }));
  const copies = (now?.kind === 'write' ? now.copies : []).map(({ board, line }, index) => ({
    picture: boardPicture(board, line, SQUARES.indexOf(latest(past, 'write')?.paper.slice(1) ?? '')),
    label: '',
    named: index === 0,
  }));
  const meanings = textsIn(words).legend;
  const legend: LegendEntry[] = [
    Boolean(flood?.papers.length) && [
      meanings.touched,
      (pen) => pen.frame(SAMPLE, pen.colours.accent, 0.06, true),
    ],
    now?.kind === 'write' && [meanings.written, (pen) => pen.frame(SAMPLE, pen.colours.danger, 0.1)],
  ];
  return {
    scene: mazeScene(grid, words, { reachable, board: set?.examples[0], over, legend }),
    caption: sweepSentence(words, now, reachable.length, set?.boards ?? 0),
    inset: [
      copies.length
        ? ''
        : shelf(say.filled, [{ picture: boardPicture(filled), label: '', named: now === set }]),
      shelf(say.group(set?.boards ?? 0), examples),
      copies.length ? shelf(say.copies, copies) : '',
    ],
  };
}

export const methods: Methods<'maze', MazeAnswer> = {
  puzzle: 'maze',
  programs: import.meta.glob<string>('./methods/*', { eager: true, query: '?raw', import: 'default' }),
  textsIn: (words) => textsIn(words).how,
  draw: (context, past, method) =>
    method === 'regions' ? drawSweep(context, past) : drawSearch(context, past, method === 'cells'),
  unsound: { method: 'cells', mistakeIn },
  showcase: EXAMPLES.methods,

  jumpsIn(steps, method, words) {
    const isShared = (step?: MazeStep): boolean => step?.kind === 'set' && step.boards > 1;
    const indexes = {
      cells: () => mistakeIn(steps),
      states: () => steps.findIndex((_, index) => returnsToCell(steps, index)),
      regions: () => steps.findIndex((_, index) => isShared(steps[index - 1])),
    };
    return [{ label: textsIn(words).how.jumps[method], index: indexes[method]() }];
  },
};
