// Walking Bessie to every winning board, in Play and in an exercise. The moves are her steps: "NNE".
import { html } from 'lit';
import { figure } from '../board/figure.js';
import { positionOf } from '../board/grid.js';
import { moveButtons } from '../panel/move-buttons.js';
import type { Context, Played, Presentation } from '../panel/puzzle.js';
import { type AskOptions, ask } from '../solver/client.js';
import type { Failure } from '../solver/results.js';
import { button, type Markup, stepButton } from '../ui/controls.js';
import { gallery } from '../ui/gallery.js';
import { boardInWords, boardPicture, FACE_DOWN, mazeScene } from './draw.js';
import { textsIn } from './locales/index.js';
import type { MazeAnswer, Walk } from './results.js';
import { DIRECTIONS, frameAt } from './walk.js';

type MazeContext = Context<MazeAnswer>;

export const lettersOn = (board: string): number => board.replaceAll('.', '').length;

export async function solutionsIn({ text, moves }: Played, how: AskOptions): Promise<string[]> {
  const walk = await ask('walkMaze', [text, moves], how);
  return walk.ok && walk.line.length ? walk.visits.slice(-1).map(({ board }) => board) : [];
}

/** An exercise has no tiles for the boards that are still to be found, since they could be counted. */
function renderFound({ words, moves: { found }, answer, secret }: MazeContext, latest?: string): Markup {
  const say = textsIn(words);
  const tiles = gallery('found', {
    label: say.foundBoards,
    count: secret ? found.length : answer.count,
    size: [4.1, 4.1],
    selected: found.indexOf(latest ?? ''),
    tile(index) {
      const board = found[index];
      return {
        label: board ? boardInWords(words, board) : say.faceDown,
        content: figure(board ? boardPicture(board) : FACE_DOWN),
      };
    },
    pick() {},
  });
  return html`${tiles}`;
}

/** Shows the route to the next paper that Bessie needs for a board that has not been found yet. */
function hintAt(context: MazeContext, { visits }: Walk, unfound: string[]): Partial<Presentation> {
  const { words, grid, text, queries, choice } = context;
  const say = textsIn(words);
  const [target] = [...unfound].sort((a, b) => lettersOn(a) - lettersOn(b));
  if (!target) return { caption: say.nothingNew };
  const walk = queries.get('shortestWalk', text, target, { after: choice });
  if (!walk?.ok || queries.stale) return {};
  const [here, ...ahead] = walk.visits.slice(visits.length - 1);
  const route = ahead.slice(0, ahead.findIndex(({ board }) => board !== here?.board) + 1);
  const direction = DIRECTIONS.find(({ name }) => name === walk.steps[choice.length]);
  if (!direction) return {};
  return {
    scene: mazeScene(grid, words, { trail: visits, board: here?.board, reachable: route }),
    caption: say.wayOn(say.directions[direction.name]),
  };
}

function steering(
  { words, grid, text, moves }: MazeContext,
  at: number,
): Pick<Presentation, 'handlers' | 'steer' | 'controls'> {
  const say = textsIn(words);
  const go = (direction?: { name: string }): void => {
    if (direction)
      moves.propose('walkMaze', (steps) => [steps + direction.name, [text, steps + direction.name]]);
  };
  const towards = (index: number): void => {
    const [here, pressed] = [positionOf(grid, at), positionOf(grid, index)];
    const [down, across] = [pressed.row - here.row, pressed.column - here.column];
    const [row, column] = Math.abs(down) > Math.abs(across) ? [Math.sign(down), 0] : [0, Math.sign(across)];
    go(DIRECTIONS.find((direction) => direction.row === row && direction.column === column));
  };
  return {
    handlers: { press: towards, steered: true },
    steer: (key) => go(DIRECTIONS.find((direction) => direction.key === key)),
    controls: DIRECTIONS.map((direction) =>
      stepButton(say.directions[direction.name], direction.icon, () => go(direction)),
    ),
  };
}

export function play(context: MazeContext): Presentation | Failure | undefined {
  const { words, text, queries, choice, moves, navigation, answer, secret } = context;
  const say = textsIn(words);
  const walk = queries.get('walkMaze', text, choice);
  if (!walk?.ok) return walk;

  const frame = frameAt(context, walk, walk.visits.length - 1);
  const board = walk.visits.at(-1)?.board ?? '';
  const stopped = walk.line.length > 0;
  const fresh = stopped && moves.isNew(board);
  const { found } = moves;
  const unfound = walk.boards.filter((each) => !found.includes(each));
  const finished = !secret && found.length === answer.count && answer.count > 0;
  const score = secret ? say.foundSoFar(found.length) : say.foundOf(found.length, answer.count);
  const moveMessage = stopped ? (fresh ? say.newBoard : say.oldBoard) : frame.caption || say.walkHelp;
  const endMessage = finished ? say.foundAll : secret || stopped || unfound.length ? '' : say.nothingNew;

  // A hint stays until Bessie writes a letter.
  const hinted = !secret && !stopped && navigation.notes.hint === `${found.length} ${board}`;
  const hint = (): void => {
    if (stopped) moves.go('');
    navigation.note('hint', `${found.length} ${stopped ? walk.visits[0]?.board : board}`);
    context.scrollToBoard();
  };
  const earlier = choice ? choice.slice(0, -1) : undefined;
  const { controls, handlers, steer } = steering(context, frame.follow ?? 0);
  return {
    ...frame,
    caption:
      secret || answer.count ? `${moveMessage} ${score} ${endMessage}` : `${moveMessage} ${say.noBoards}`,
    tone: stopped && (fresh || finished) ? 'good' : undefined,
    earlier,
    steer,
    handlers: stopped ? { ...handlers, press: () => moves.go('') } : handlers,
    controls: [
      stopped ? [] : controls,
      moveButtons(context, { earlier, urgent: stopped }),
      secret ? [] : button(words.hint, hint, { disabled: found.length >= answer.count }),
    ],
    details: renderFound(context, stopped ? board : undefined),
    ...(hinted && hintAt(context, walk, unfound)),
  };
}
