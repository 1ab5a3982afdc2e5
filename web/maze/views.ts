// The Why and Play views. In Why the choice is a winning board, with "-" for an empty square; in
// Play it is the steps so far.
import { html } from 'lit';
import { cellAt, indexOf, placeOf, positionOf } from '../board/grid.js';
import type { Context, Presentation, Shown } from '../panel/puzzle.js';
import { button, figure, type Icon, type Markup } from '../ui/controls.js';
import { gallery } from '../ui/gallery.js';
import { boardInWords, boardPicture, mazeScene } from './draw.js';
import { isPaper } from './format.js';
import type { Boards, MazeAnswer, Walk } from './results.js';

type Here = Context<MazeAnswer>;

const DIRECTIONS = [
  { name: 'W', icon: 'left', key: 'ArrowLeft', row: 0, column: -1 },
  { name: 'N', icon: 'up', key: 'ArrowUp', row: -1, column: 0 },
  { name: 'S', icon: 'down', key: 'ArrowDown', row: 1, column: 0 },
  { name: 'E', icon: 'right', key: 'ArrowRight', row: 0, column: 1 },
] as const satisfies { icon: Icon; [field: string]: unknown }[];

const ANY = '?';
const NO_FILTER = ANY.repeat(9);
const FILTER_CYCLE = `${ANY}MO.${ANY}`;

function renderBoards(
  { words, notes, note, choose, player }: Here,
  { boards, lines }: Boards,
  selected?: string,
): Markup {
  const say = words.maze;
  const filter = notes.filter ?? NO_FILTER;
  const pattern = new RegExp(filter.replaceAll('.', '\\.').replaceAll(ANY, '.'));
  const shown = boards.flatMap((board, index) => (pattern.test(board) ? [index] : []));
  const boardAt = (tile: number): string => boards[shown[tile] ?? 0] ?? '';
  const names: Record<string, string> = { [ANY]: say.anything, '.': words.empty };

  const squares = [...filter].map((wanted, square) => {
    const place = placeOf(words, positionOf({ width: 3 }, square));
    const cycle = (): void =>
      note(
        'filter',
        filter.slice(0, square) + FILTER_CYCLE[FILTER_CYCLE.indexOf(wanted) + 1] + filter.slice(square + 1),
      );
    return html`<button type="button" class=${wanted === ANY ? 'hint' : ''} aria-label="${place}: ${names[wanted] ?? wanted}" @click=${cycle}>${wanted === '.' ? '–' : wanted}</button>`;
  });
  return html`<div class="row"><div class="filter" role="group" aria-label=${say.filter}>${squares}</div>
    <div class="filtered"><p role="status">${filter === NO_FILTER ? say.filterHelp : say.matching(shown.length, boards.length)}</p>
    ${button(say.clearFilter, () => note('filter', NO_FILTER), { disabled: filter === NO_FILTER })}</div></div>
    ${gallery('boards', {
      label: say.gallery,
      count: shown.length,
      size: [62, 62],
      selected: shown.indexOf(boards.indexOf(selected ?? '')),
      tile: (tile) => ({
        label: boardInWords(words, boardAt(tile)),
        content: figure(boardPicture(boardAt(tile), lines[shown[tile] ?? 0])),
      }),
      pick(tile) {
        choose(boardAt(tile).replaceAll('.', '-'), 'why');
        player.replay();
      },
    })}`;
}

/** The maze after `step` steps of a walk, with a sentence about the last of them. */
function frameAt({ words, grid }: Here, { visits, line }: Walk, step: number): Presentation {
  const say = words.maze;
  const trail = visits.slice(0, step + 1);
  const [before, now = { row: 0, column: 0, board: '' }] = [trail.at(-2), trail.at(-1)];
  const cell = cellAt(grid, now) ?? '';
  const direction =
    before &&
    DIRECTIONS.find(
      ({ row, column }) => now.row - before.row === row && now.column - before.column === column,
    );
  const won = step === visits.length - 1 && line.length > 0;
  const writes =
    before?.board === now.board
      ? say.alreadyFilled(cell)
      : say.writes(cell.charAt(0), words.place(Number(cell[1]), Number(cell[2])));
  return {
    scene: mazeScene(grid, words, { trail, board: now.board }),
    caption: direction
      ? `${say.steps(step, say.directions[direction.name])} ${isPaper(cell) ? writes : ''} ${won ? say.moo : ''}`
      : '',
    inset: html`<div role="img" aria-label=${boardInWords(words, now.board)}>${figure(boardPicture(now.board, won ? line : []))}</div>`,
    follow: indexOf(grid, now),
  };
}

export function why(context: Here): Shown {
  const { words, grid, text, queries, choice } = context;
  const found = queries.get('winningBoards', text);
  if (!found?.ok) return found;
  if (found.lack)
    return {
      scene: mazeScene(grid, words, found),
      caption: `${words.maze.reachable} ${words.maze.lacks[found.lack]}`,
    };

  const board = choice.replaceAll('-', '.') || (found.boards[0] ?? '');
  const walk = queries.get('shortestWalk', text, board);
  if (!walk?.ok) return walk;
  const last = walk.steps.length;
  const frame = frameAt(context, walk, Math.min(context.step, last));
  return {
    ...frame,
    caption: frame.caption || words.maze.shortest(last),
    steps: { last, pace: last > 60 ? 120 : 380 },
    details: renderBoards(context, found, board),
  };
}

export function play(context: Here): Shown {
  const { words, grid, text, queries, choice, choose, propose } = context;
  const say = words.maze;
  const walk = queries.get('walkMaze', text, choice);
  if (!walk?.ok) return walk;
  const frame = frameAt(context, walk, walk.visits.length - 1);
  const here = positionOf(grid, frame.follow ?? 0);
  const go = (direction?: { name: string }): boolean => {
    if (direction) propose('walkMaze', (steps) => [steps + direction.name, [text, steps + direction.name]]);
    return direction !== undefined;
  };
  const towards = (index: number): boolean => {
    const pressed = positionOf(grid, index);
    const [down, across] = [pressed.row - here.row, pressed.column - here.column];
    const [row, column] = Math.abs(down) > Math.abs(across) ? [Math.sign(down), 0] : [0, Math.sign(across)];
    return go(DIRECTIONS.find((direction) => direction.row === row && direction.column === column));
  };
  return {
    ...frame,
    caption: `${frame.caption || say.walkHelp} ${walk.line.length ? '' : say.stillReachable(walk.boards.length)}`,
    handlers: { press: towards, key: (key) => go(DIRECTIONS.find((direction) => direction.key === key)) },
    controls: [
      DIRECTIONS.map((direction) =>
        button(say.directions[direction.name], () => go(direction), { icon: direction.icon }),
      ),
      button(words.takeBack, () => choose(choice.slice(0, -1)), { icon: 'undo', disabled: !choice }),
      button(words.restart, () => choose(''), { icon: 'restart', disabled: !choice }),
    ],
    details: walk.boards.length ? renderBoards(context, walk) : undefined,
  };
}
