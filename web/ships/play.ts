// The Play view. The choice is the number of misses allowed, then two hexadecimal digits for each
// shot: its row and its column.

import { indexOf, placeOf, positionOf, withCell } from '../board/grid.js';
import type { Context, Shown } from '../panel/puzzle.js';
import type { Arguments } from '../solver/api.js';
import { facts } from '../solver/facts.js';
import { button, numbers, select } from '../ui/controls.js';
import { gridScene } from './draw.js';
import { HIT, WATER } from './format.js';
import { textsIn } from './locales/index.js';
import type { ShipsAnswer } from './results.js';

const { contestMisses, mostMisses } = facts.puzzles.ships;
const CONTEST_CHOICE = `${contestMisses}`;

function matchOf(text: string, choice: string): Required<Arguments<'playShips'>> {
  const shots = (choice.slice(1).match(/..?/g) ?? []).map(([row = '', column = '']) => ({
    row: Number.parseInt(row, 16),
    column: Number.parseInt(column, 16),
  }));
  return [text, shots, { misses: Number(choice[0]) }];
}

export function play(context: Context<ShipsAnswer>): Shown {
  const { words, grid, text, answer, queries, navigation } = context;
  const say = textsIn(words);
  if (answer.verdict === 'impossible') return { scene: gridScene(grid, words), caption: say.nothingToPlay };

  const choice = context.choice || CONTEST_CHOICE;
  const played = matchOf(text, choice);
  const [, shots, { misses = contestMisses }] = played;
  const match = queries.get('playShips', ...played);
  if (!match?.ok) return match;

  const fired = shots.slice(0, match.hits.length);
  const uncovered = fired.reduce(
    (board, shot, index) => withCell(board, indexOf(board, shot), match.hits[index] ? HIT : WATER),
    grid,
  );
  const latest = fired.at(-1);
  const hinted = navigation.notes.hint === choice && match.status === 'playing' && !queries.stale;
  const hint = match.hint ? say.safeShot(placeOf(words, match.hint)) : say.noSafeShot;
  const outcome =
    match.status === 'playing' ? say.toGo(match.squaresLeft, match.missesLeft) : say[match.status];
  const answered = latest ? say.answered(placeOf(words, latest), match.hits.at(-1) === true) : say.playHelp;
  const press = (index: number): void => {
    const { row, column } = positionOf(grid, index);
    navigation.propose('playShips', (before) => {
      const after = (before || CONTEST_CHOICE) + row.toString(16) + column.toString(16);
      return [after, matchOf(text, after)];
    });
  };
  return {
    scene: gridScene(uncovered, words, {
      marked: latest ? [latest] : [],
      target: hinted ? match.hint : null,
    }),
    caption: hinted ? hint : `${answered} ${outcome}`,
    handlers: { press },
    controls: [
      select(say.misses, misses, numbers(0, mostMisses), (allowed) => navigation.choose(`${allowed}`)),
      button(words.hint, () => navigation.note('hint', choice), { disabled: match.status !== 'playing' }),
      button(words.takeBack, () => navigation.choose(choice.slice(0, -2)), {
        icon: 'undo',
        disabled: !latest,
      }),
      button(words.restart, () => navigation.choose(`${misses}`), { icon: 'restart', disabled: !latest }),
    ],
  };
}
