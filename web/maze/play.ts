// The Play view. The choice is the steps so far.
import { positionOf } from '../board/grid.js';
import type { Context, Shown } from '../panel/puzzle.js';
import { button } from '../ui/controls.js';
import { renderBoards } from './gallery.js';
import { textsIn } from './locales/index.js';
import type { MazeAnswer } from './results.js';
import { DIRECTIONS, frameAt } from './walk.js';

export function play(context: Context<MazeAnswer>): Shown {
  const { words, grid, text, queries, choice, navigation } = context;
  const say = textsIn(words);
  const walk = queries.get('walkMaze', text, choice);
  if (!walk?.ok) return walk;
  const frame = frameAt(context, walk, walk.visits.length - 1);
  const here = positionOf(grid, frame.follow ?? 0);
  const go = (direction?: { name: string }): boolean => {
    if (!direction) return false;
    navigation.propose('walkMaze', (steps) => [steps + direction.name, [text, steps + direction.name]]);
    return true;
  };
  const towards = (index: number): void => {
    const pressed = positionOf(grid, index);
    const [down, across] = [pressed.row - here.row, pressed.column - here.column];
    const [row, column] = Math.abs(down) > Math.abs(across) ? [Math.sign(down), 0] : [0, Math.sign(across)];
    go(DIRECTIONS.find((direction) => direction.row === row && direction.column === column));
  };
  const prospects = walk.line.length ? '' : say.stillReachable(walk.boards.length);
  const disabled = !choice;
  return {
    ...frame,
    caption: `${frame.caption || say.walkHelp} ${prospects}`,
    handlers: {
      press: towards,
      key: (key, cursor) => (go(DIRECTIONS.find((direction) => direction.key === key)) ? cursor : undefined),
    },
    controls: [
      DIRECTIONS.map((direction) =>
        button(say.directions[direction.name], () => go(direction), { icon: direction.icon }),
      ),
      button(words.takeBack, () => navigation.choose(choice.slice(0, -1)), { icon: 'undo', disabled }),
      button(words.restart, () => navigation.choose(''), { icon: 'restart', disabled }),
    ],
    details: walk.boards.length ? renderBoards(context, walk) : undefined,
  };
}
