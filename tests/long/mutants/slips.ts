// Slips of a student who spells out the cases that the model handles in one loop. No single change of the
// model makes them.
import { changed } from '../../../scripts/problems/programs.mjs';
import { placementsOn } from '../../rules/ships.mjs';
import { LINES } from '../../rules/tictactoe.mjs';

const lineIs = (line) => `[a, b, c] == [${line}]`;

/** Each of the 19 turns of a ship, as steps from its first square. */
const TURNS = new Map(
  placementsOn(Array(4).fill('....')).map(({ ship, squares }) => {
    const steps = squares.map((square) => [
      (square >> 4) - (squares[0] >> 4),
      (square % 16) - (squares[0] % 16),
    ]);
    return [JSON.stringify(steps), ship];
  }),
);

/** For a text of the models: the name and the replacement of each slip in it. */
const SLIPS = {
  'board[c] == player': LINES.flatMap((line) =>
    ['X', 'O'].map((player) => [
      `the line ${line} is missed for ${player}`,
      `board[c] == player and not (${lineIs(line)} and player == "${player}")`,
    ]),
  ),
  'if count_lines(board, player) > before': LINES.flatMap((line) =>
    line.flatMap((gap) =>
      ['X', 'O'].map((player) => [
        `the gap at ${gap} in the line ${line} is missed for ${player}`,
        `if count_lines(board, player) - (square == ${gap} and player == "${player}"` +
          ` and all(board[each] == player for each in [${line}])) > before`,
      ]),
    ),
  ),
  'word == "MOO" or word == "OOM"': LINES.flatMap((line) =>
    ['MOO', 'OOM'].map((word) => [
      `${word} is missed on the line ${line}`,
      `word in ("MOO", "OOM") and not (${lineIs(line)} and word == "${word}")`,
    ]),
  ),
  'in sorted(room):': [...TURNS].map(([steps, ship]) => [
    `the turn ${steps} of ${ship} is missed`,
    `in sorted(room) if sorted([r - top, c - left] for r, c in shape) != ${steps} else []:`,
  ]),
};

export const slipsOf = (model) =>
  Object.entries(SLIPS)
    .filter(([text]) => model.includes(text))
    .flatMap(([text, slips]) => slips.map(([name, slip]) => ({ name, code: changed(model, text, slip) })));

export const SLIP_TEXTS = Object.keys(SLIPS);
