// The Play view. The choice is the game so far.
import { html } from 'lit';
import type { Context, Shown } from '../panel/puzzle.js';
import { button, select } from '../ui/controls.js';
import { format } from './format.js';
import { boardAfter, gameOf, sceneAt, sentenceAt } from './game.js';
import { textsIn } from './locales/index.js';
import type { ProtocolExplanation } from './results.js';

const STARTERS = [
  ['X', 'X'],
  ['O', 'O'],
] as const;

export function play(context: Context<ProtocolExplanation>): Shown {
  const { words, choice, queries, navigation, editable, editText } = context;
  const say = textsIn(words);
  const { first } = gameOf(choice);
  const replay = queries.get('playGame', gameOf(choice));
  if (!replay?.ok) return replay;
  const { moves, over, next } = replay;
  const disabled = moves.length === 0;
  const press = (square: number): void =>
    navigation.propose('playGame', (before) => {
      const after = `${before || first}${square}`;
      return [after, [gameOf(after)]];
    });
  const flags = moves.map((move, index) =>
    move.missedWins.length ? html`<p class="spoiled">${sentenceAt(words, replay, index + 1)}</p>` : '',
  );
  const count = (): void => {
    editText(format.write(boardAfter(moves)));
    navigation.choose('', 'why');
  };
  return {
    scene: sceneAt(words, replay, moves.length),
    caption: `${sentenceAt(words, replay, moves.length)} ${next ? say.toMove(next) : ''}`,
    handlers: { press },
    otherBoard: true,
    controls: [
      select(say.starter, first, STARTERS, (starter) => navigation.choose(starter)),
      button(words.takeBack, () => navigation.choose(choice.slice(0, -1)), { icon: 'undo', disabled }),
      button(words.restart, () => navigation.choose(first), { icon: 'restart', disabled }),
    ],
    details: [flags, over && editable ? button(say.useBoard, count) : ''],
  };
}
