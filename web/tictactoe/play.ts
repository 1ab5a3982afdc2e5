// Playing a game: to the board's position, in Play and in an exercise, or freely. The moves are "X408".
import { html } from 'lit';
import type { Grid } from '../board/grid.js';
import { moveButtons } from '../panel/move-buttons.js';
import type { Context, Played, Presentation } from '../panel/puzzle.js';
import { type AskOptions, ask } from '../solver/client.js';
import type { Failure, Result } from '../solver/results.js';
import { button, type Markup, select } from '../ui/controls.js';
import { boardScene } from './draw.js';
import { format } from './format.js';
import { boardAfter, gameOf, sceneAt, sentenceAt } from './game.js';
import { hintOf, standstill, starterOf, wrongStart } from './guidance.js';
import { textsIn } from './locales/index.js';
import type { Game, Player, ProtocolExplanation, Replay } from './results.js';

type TicTacToeContext = Context<ProtocolExplanation>;

const PLAYERS: Player[] = ['X', 'O'];

const straysFrom = ({ moves }: Replay, goal: Grid): boolean =>
  moves.some(({ symbol, square }) => goal.cells[square] !== symbol);

function reaches(replay: Replay, goal: Grid): boolean {
  const marks = goal.cells.filter((cell) => PLAYERS.includes(cell as Player));
  return replay.over && replay.moves.length === marks.length && !straysFrom(replay, goal);
}

export async function solutionsIn({ grid, moves }: Played, how: AskOptions): Promise<string[]> {
  const replay = await ask('playGame', [gameOf(moves)], how);
  return replay.ok && replay.masterly && reaches(replay, grid) ? [moves] : [];
}

function propose(
  { moves }: TicTacToeContext,
  next: (before: string) => string,
  accepts?: (reply: Result<Replay>) => boolean,
): void {
  moves.propose('playGame', (before) => [next(before), [gameOf(next(before))]], accepts);
}

function renderMissedWins({ words }: TicTacToeContext, replay: Replay): Markup {
  return replay.moves.map(({ missedWins }, index) =>
    missedWins.length ? html`<p class="spoiled">${sentenceAt(words, replay, index + 1)}</p>` : '',
  );
}

function freePlay(context: TicTacToeContext, replay: Replay): Presentation {
  const { words, answer, choice, moves, navigation, editable, editText } = context;
  const say = textsIn(words);
  const { first } = gameOf(choice);
  const count = (): void => {
    editText(format.write(boardAfter(replay.moves)));
    navigation.setChoiceIn('play', choice);
    navigation.choose('', 'why');
  };
  const turn = replay.next ? say.toMove(replay.next) : '';
  const help = answer.masterly ? say.freeHelp : `${say.noGoal} ${say.freeHelp}`;
  const starters = PLAYERS.map((player) => [player, player] as const);
  return {
    scene: sceneAt(words, replay, replay.moves.length),
    caption: `${replay.moves.length ? sentenceAt(words, replay, replay.moves.length) : help} ${turn}`,
    handlers: { press: (square) => propose(context, (before) => `${before || first}${square}`) },
    controls: select(say.starter, first, starters, (starter) => moves.go(starter)),
    details: [renderMissedWins(context, replay), replay.over && editable ? button(say.useBoard, count) : ''],
  };
}

/** `games` are the masterly ones. An exercise gets none: even their starter would give its verdict away. */
function playToGoal(context: TicTacToeContext, replay: Replay, games: Game[]): Presentation {
  const { words, grid, choice, moves, answer, secret, navigation } = context;
  const say = textsIn(words);
  const { over, next, masterly, moves: played } = replay;
  const reached = reaches(replay, grid);
  const stuck =
    played.length > 0 && !reached && (wrongStart(context, replay, games) || standstill(context, replay));
  const score = secret
    ? say.foundSoFar(moves.found.length)
    : say.foundOf(moves.found.length, answer.masterly);

  // Ask the solver whose move it was: after fast presses, the screen may be one move behind.
  const press = (square: number): void => {
    const symbol = grid.cells[square] ?? '';
    const starter = symbol === 'O' ? symbol : 'X';
    propose(
      context,
      (before) => `${before.length > 1 ? before : starter}${square}`,
      (reply) => {
        const mover = reply.ok ? reply.moves.at(-1)?.symbol : undefined;
        context.remark(
          mover && mover !== symbol ? (said) => textsIn(said).pressFaint(mover) : undefined,
          square,
        );
        return mover === symbol;
      },
    );
  };
  const askHint = (): void => {
    navigation.note('hint', choice);
    context.scrollToBoard();
  };
  const last = sentenceAt(words, replay, played.length);
  const first = starterOf(games);
  const help = first ? say.goalHelp(first) : say.tryHelp;
  const goingOn = played.length ? `${last} ${say.toMove(next ?? '')}` : help;
  const finished = !secret && moves.found.length === answer.masterly;
  const ending = masterly
    ? `${moves.isNew(choice) ? say.reached : say.reachedBefore} ${score} ${finished ? say.foundAll : ''}`
    : last;
  const hinted = !secret && !reached && navigation.notes.hint === choice;
  const caption = reached ? ending : stuck ? `${last} ${stuck}` : goingOn;
  return {
    // Before the first move, an exercise shows the position that it asks about.
    scene: secret && !played.length ? boardScene(grid, words) : sceneAt(words, replay, played.length, grid),
    caption: hinted ? hintOf(context, replay, games) : caption,
    tone: !masterly || stuck ? 'bad' : reached ? 'good' : undefined,
    handlers: { press },
    controls: secret || over ? [] : button(words.hint, askHint),
    details: secret
      ? undefined
      : [renderMissedWins(context, replay), html`<p class="hint">${reached ? '' : score}</p>`],
  };
}

export function play(context: TicTacToeContext): Presentation | Failure | undefined {
  const { words, grid, text, answer, choice, queries, moves, navigation, secret } = context;
  const say = textsIn(words);
  const replay = queries.get('playGame', gameOf(choice));
  if (!replay?.ok) return replay;

  const hasGoal = answer.masterly > 0;
  // A game opened from a link may not lead to the board's position.
  const strays = straysFrom(replay, grid);
  const free = !secret && (!hasGoal || strays || navigation.notes.aim === 'free');
  const listed = free || secret ? { games: [] } : queries.get('masterlyGames', text);
  if (!listed || 'error' in listed) return listed;
  const shown = free ? freePlay(context, replay) : playToGoal(context, replay, listed.games);
  const aim = (chosen: string): void => {
    navigation.note('aim', chosen);
    if (strays && chosen === 'goal') moves.go('');
  };
  const aims = (['goal', 'free'] as const).map((name) => [name, say.aims[name]] as const);
  const earlier = replay.moves.length ? choice.slice(0, -1) : undefined;
  return {
    ...shown,
    earlier,
    controls: [
      hasGoal && !secret ? select(say.aim, free ? 'free' : 'goal', aims, aim, false) : [],
      shown.controls,
      moveButtons(context, { earlier, start: free ? gameOf(choice).first : '', urgent: replay.over }),
    ],
  };
}
