// The Why and Play views. A choice is a game: its starter, then its squares, such as "X408". A
// leading "m" asks for a game with a missed win.
import { html } from 'lit';
import type { Scene } from '../board/board.js';
import { type Grid, placeOf, positionOf } from '../board/grid.js';
import type { Messages } from '../locales/en.js';
import type { Context, Shown } from '../panel/puzzle.js';
import { button, figure, type Markup, select } from '../ui/controls.js';
import { boardPicture, boardScene, type Marks } from './draw.js';
import { boardOf, EMPTY, format } from './format.js';
import type { Branch, Game, Move, ProtocolExplanation, Replay } from './results.js';

type Here = Context<ProtocolExplanation>;
type Placed = Pick<Move, 'symbol' | 'square'>;

const WITH_MISSED_WIN = 'm';

function gameOf(choice: string): Game {
  return { first: choice.startsWith('O') ? 'O' : 'X', squares: [...choice.slice(1)].map(Number) };
}

function choiceOf(moves: Placed[]): string {
  return `${moves[0]?.symbol ?? ''}${moves.map(({ square }) => square).join('')}`;
}

function boardAfter(moves: Placed[]): Grid {
  const cells: string[] = [];
  for (const { symbol, square } of moves) cells[square] = symbol;
  return boardOf(cells, EMPTY);
}

export function placeOfSquare(words: Messages, square: number): string {
  return placeOf(words, positionOf({ width: 3 }, square));
}

export function marksOf(answer: ProtocolExplanation): Marks {
  if (answer.verdict === 'invalid') return { flawed: answer.reason.squares };
  return answer.verdict === 'finished' ? { line: answer.line } : { wins: answer.movers };
}

/** Why the protocol has its verdict, in a sentence or two. */
export function reasonFor({ words, answer }: Here): string {
  const say = words.tictactoe;
  if (answer.verdict === 'finished') return say.share(answer.masterly, answer.total);
  if (answer.verdict === 'invalid')
    return say.reasons[answer.reason.kind]('symbol' in answer.reason ? answer.reason.symbol : '');
  const [first, second] = answer.movers;
  const winning = answer.movers.filter(({ wins }) => wins.length);
  return [
    second ? say.eitherMoves : say.toMove(first?.symbol ?? ''),
    ...winning.map(({ symbol, wins }) =>
      say.canWin(symbol, wins.map((square) => placeOfSquare(words, square)).join('; ')),
    ),
    ...(winning.length ? [] : [say.noWins]),
  ].join(' ');
}

function sceneAt(words: Messages, { moves, line }: Replay, step: number, goal?: Grid): Scene {
  const played = moves.slice(0, step);
  const last = played.at(-1);
  return boardScene(boardAfter(played), words, {
    order: played.map(({ square }) => square),
    goal,
    latest: last?.square,
    wins: last && [{ symbol: last.symbol, wins: last.missedWins }],
    line: step === moves.length ? line : [],
  });
}

function sentenceAt(words: Messages, { moves, line, over }: Replay, step: number): string {
  const say = words.tictactoe;
  const move = moves[step - 1];
  if (!move) return '';
  const played = say.move(step, move.symbol, placeOfSquare(words, move.square));
  if (move.missedWins[0] !== undefined)
    return `${played} ${say.missed(placeOfSquare(words, move.missedWins[0]))}`;
  if (step < moves.length || !over) return played;
  const masterly = moves.every(({ missedWins }) => missedWins.length === 0);
  return `${played} ${line.length ? say.won(move.symbol) : say.draw} ${masterly ? say.wasMasterly : say.wasNotMasterly}`;
}

/** One row a move: the branches that leave the path so far, each with its count. */
function renderTree({ words, choose, player }: Here, moves: Move[]): Markup {
  const say = words.tictactoe;
  const chip = (branch: Branch, depth: number): Markup => {
    const path = [...moves.slice(0, depth), branch];
    const taken = branch.square === moves[depth]?.square && branch.symbol === moves[depth].symbol;
    const follow = (): void => {
      choose(choiceOf(path));
      player.go(path.length);
    };
    return html`<button type="button" class="chip ${branch.masterly ? '' : 'spoiled'}" aria-pressed=${taken} @click=${follow}
      aria-label="${branch.masterly}/${branch.total}. ${say.move(depth + 1, branch.symbol, placeOfSquare(words, branch.square))} ${say.branch(branch.masterly, branch.total)}"
      >${figure(boardPicture(boardAfter(path), { line: [branch.square] }))}${branch.masterly}/${branch.total}</button>`;
  };
  return html`<p class="hint">${say.treeHelp}</p><ol class="tree" aria-label=${say.tree}>${moves.map(
    ({ branches }, depth) =>
      html`<li><div class="row">${branches.map((branch) => chip(branch, depth))}</div></li>`,
  )}</ol>`;
}

export function why(context: Here): Shown {
  const { words, answer, grid, choice, queries, player } = context;
  if (answer.verdict !== 'finished')
    return { scene: boardScene(grid, words, marksOf(answer)), caption: reasonFor(context) };

  const say = words.tictactoe;
  const spoiled = choice === WITH_MISSED_WIN;
  const replay = queries.get(
    'completeGame',
    context.text,
    choice && !spoiled ? gameOf(choice) : undefined,
    spoiled ? 'missed-win' : 'masterly',
  );
  if (!replay?.ok) return replay;
  const { moves } = replay;
  const step = Math.min(context.step, moves.length);
  const stops = moves.flatMap(({ missedWins }, index) => (missedWins.length ? [index + 1] : []));
  const start = (game: string): void => {
    context.choose(game);
    player.replay(game === WITH_MISSED_WIN || !answer.masterly ? 0 : moves.length);
  };
  return {
    scene: sceneAt(words, replay, step, grid),
    caption: sentenceAt(words, replay, step) || (stops.length ? say.spoiledStart : say.masterlyStart),
    steps: { last: moves.length, pace: 1100, stops },
    details: html`<div class="row">${button(say.replayMasterly, () => start(''), { disabled: answer.masterly === 0 })}
      ${button(say.replaySpoiled, () => start(WITH_MISSED_WIN), { disabled: answer.masterly === answer.total })}</div>${renderTree(context, moves)}`,
  };
}

export function play({ words, choice, queries, choose, propose, editable, setText }: Here): Shown {
  const say = words.tictactoe;
  const { first } = gameOf(choice);
  const replay = queries.get('playGame', gameOf(choice));
  if (!replay?.ok) return replay;
  const { moves, over } = replay;
  const next = moves.length % 2 === (first === 'X' ? 0 : 1) ? 'X' : 'O';
  const press = (square: number): void =>
    propose('playGame', (before) => {
      const after = `${before || 'X'}${square}`;
      return [after, [gameOf(after)]];
    });
  const flags = moves.map((move, index) =>
    move.missedWins.length ? html`<p class="spoiled">${sentenceAt(words, replay, index + 1)}</p>` : '',
  );
  const count = (): void => {
    setText(format.write(boardAfter(moves)));
    choose('', 'why');
  };
  return {
    scene: sceneAt(words, replay, moves.length),
    caption: `${sentenceAt(words, replay, moves.length)} ${over ? '' : say.toMove(next)}`,
    handlers: { press },
    otherBoard: true,
    controls: [
      select(
        say.starter,
        first,
        [
          ['X', 'X'],
          ['O', 'O'],
        ],
        choose,
      ),
      button(words.takeBack, () => choose(choice.slice(0, -1)), {
        icon: 'undo',
        disabled: moves.length === 0,
      }),
      button(words.restart, () => choose(first), { icon: 'restart', disabled: moves.length === 0 }),
    ],
    details: [flags, over && editable ? button(say.useBoard, count) : ''],
  };
}
