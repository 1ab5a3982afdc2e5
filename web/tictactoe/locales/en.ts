// The texts of tic-tac-toe. The other languages must have every key that this has.
import { grammarOf } from '../../locales/grammar.js';

const { number, plural } = grammarOf('en');

export const en = {
  title: 'Masterly tic-tac-toe',
  rules:
    'Either X or O may start. A game is masterly if nobody who could win at once played anything else. How many masterly games end in this position?',
  keys: 'The arrow keys move, and Space uses the tool. Or type X, O or Delete.',
  erase: 'Empty',
  examples: {
    sample: 'The contest’s sample',
    most: 'The most masterly games',
    none: 'Finished, but never masterly',
    unfinished: 'Not over yet',
    twoWinners: 'Two winners',
    afterWin: 'A move after the win',
  },
  games: (count: number): string => plural(count, { one: '# masterly game', other: '# masterly games' }),
  share: (masterly: number, total: number): string =>
    `${number(masterly)} of the ${number(total)} games that end here ${plural(masterly, { one: 'is', other: 'are' })} masterly.${masterly ? '' : ' Each one misses a win.'}`,
  invalid: 'Not a valid position',
  unfinished: 'The game is not over',
  finished: 'The game is finished',
  reasons: {
    'too-many': (symbol: string): string =>
      `${symbol} has too many marks. Players take turns, so one can have at most one mark more.`,
    'two-winners': (_symbol: string): string =>
      'Both players have a line, but the game ends at the first one.',
    'move-after-win': (symbol: string): string =>
      `${symbol} has a line but fewer marks, so the other player moved after the win.`,
    'foreign-character': (_symbol: string): string =>
      'The protocol is the board as text. It has only the capital letters X, O and T.',
    'wrong-length': (_symbol: string): string =>
      'The protocol is the board as text. It has exactly nine letters.',
  },
  /** Of the contest output, which is in Latvian. */
  translation: (verdict: 'invalid' | 'unfinished' | 'finished', games: number): string =>
    ({
      invalid: 'In English: not a valid position.',
      unfinished: 'In English: the game is not over.',
      finished: `In English: this position has ${plural(games, { one: '# masterly game', other: '# masterly games' })}.`,
    })[verdict],
  correct: (protocol: string): string => `Use ${protocol}`,
  toMove: (symbol: string): string => `${symbol} is to move.`,
  noWins: 'No move wins at once.',
  eitherMoves: 'It can be the turn of X or of O.',
  canWin: (symbol: string, places: string): string => `${symbol} wins at once on ${places}.`,
  winsHere: (symbol: string): string => `${symbol} wins here at once`,
  inLine: 'in the winning line',
  masterlyStart: 'Press ▷ to see one, or pick moves in the tree.',
  spoiledStart: 'A game that is not masterly. Press ▷: it stops at the missed win.',
  move: (move: number, symbol: string, place: string): string => `Move ${move}: ${symbol} on ${place}.`,
  missed: (place: string): string => `A missed win: ${place} would have won at once.`,
  won: (symbol: string): string => `${symbol} wins.`,
  draw: 'It is a draw.',
  wasMasterly: 'The game was masterly.',
  wasNotMasterly: 'The game was not masterly.',
  replayMasterly: 'Replay a masterly game',
  replaySpoiled: 'Replay a missed win',
  tree: 'Tree of moves',
  treeHelp: 'Each column shows the choices for one move. Under each: masterly games / all games.',
  branch: (masterly: number, total: number): string =>
    `Games that start this way: ${number(total)}. Masterly ones: ${number(masterly)}.`,
  starter: 'First move',
  useBoard: 'Count the games that end here',
  legend: {
    order: 'The number of the move',
    latest: 'The last move',
    toCome: 'Still to be played',
    wins: 'This move wins at once',
    line: 'The winning line',
    flawed: 'Why the position is not valid',
    skipped: 'Skipped: this move misses a win',
  },
  how: {
    work: 'Bars: positions tried.',
    methods: {
      games: {
        name: 'Every order of the moves',
        idea: 'Play the marks of the final position in every order. Skip each move that misses a win, and count the games that reach the end. Can two orders lead to the same position?',
      },
      positions: {
        name: 'Each position once',
        idea: 'What can happen after a position does not depend on the moves before it. So keep its count in a table, and read it from there the next time. There are at most 512 positions.',
      },
    },
    jumps: { game: 'First game', repeat: 'First repeat', lookup: 'First use of the table' },
    stack: 'Stack, with the games counted',
    twoOrders: 'One position, two orders',
    before: 'before',
    now: 'now',
    table: (size: number): string => `Table: ${number(size)}`,
    start: (symbol: string): string => `Start from the empty board, with ${symbol} to move.`,
    play: (symbol: string, place: string): string => `Play ${symbol} on ${place}.`,
    repeats: (positions: number): string =>
      `Another order has led here before. But the program tries this position again, with all that follows: ${plural(positions, { one: '# position', other: '# positions' })} in all.`,
    skipped: (moves: number): string =>
      plural(moves, {
        one: 'Skip # move that would miss a win.',
        other: 'Skip # moves that would miss a win.',
      }),
    isSkipped: 'skipped',
    earlierSkips: 'Skipped moves',
    reached: 'This is the final position: one masterly game.',
    over: 'Somebody has won before the final position, so this game does not count.',
    lookup: (games: number, saves: number): string =>
      `Another order has led here before, and the table has the count: ${number(games)}. So the program need not try ${plural(saves, { one: '# position', other: '# positions' })}.`,
    back: (moves: number): string => plural(moves, { one: 'Take back # move.', other: 'Take back # moves.' }),
    stored: 'The table keeps the counts.',
  },
  question: 'Can this position happen in a game? If it ends a game, how many masterly games end in it?',
  firstHint: 'Count each player’s marks and look for lines. Who started, and who moved last?',
  totalHint: (total: number): string =>
    `${number(total)} games end here, masterly or not. Which orders of the moves miss a win?`,
  turnHint: 'Play the marks in turn on the board. Can all of them be played, and what does the last move do?',
  orderHint:
    'If a move ends the game, it must come last. In how many orders can each player make the other moves?',
  showGame:
    'One more step: play one masterly game, by pressing the marks in order. If there is none, change your answer.',

  aim: 'Game',
  aims: { goal: 'Reach the position', free: 'Free play' },
  noGoal: 'No masterly game ends in the puzzle’s position, so there is nothing to reach.',
  freeHelp: 'This is free play, from an empty board: press any square.',
  goalHelp: (starter: string): string =>
    `Press the faint marks in turn to reach this position. ${starter} starts. If you can win at once, you must.`,
  toCome: (symbol: string): string => `${symbol} is to come`,
  pressFaint: (symbol: string): string => `Press a faint ${symbol}.`,
  startsAhead: (starter: string): string =>
    `${starter} has one mark more in this position, so ${starter} must start. Start again.`,
  startsLevel: (starter: string, winner: string): string =>
    `${winner} wins with the last move, and both have the same number of marks. So ${starter} must start. Start again.`,
  endedEarly: 'The game is over too soon: some marks are still to be made.',
  noMark: (symbol: string): string => `${symbol} is to move, but no ${symbol} is left to press.`,
  reached: 'You have reached the position by a masterly game!',
  reachedBefore: 'Masterly, but you had this game already.',
  foundOf: (found: number, all: number): string =>
    `Masterly games: found ${number(found)} of ${number(all)}.`,
  foundSoFar: (found: number): string => `Games found: ${number(found)}.`,
  tryMove: (symbol: string, place: string): string => `Play ${symbol} on ${place}.`,
  foundAll: 'You have found them all!',
  nothingNew: 'You have found every masterly game that goes on from here.',
  alwaysMissed: 'Every game from here to the position has a missed win. For example:',
  goBack: 'Take a move back.',
  tryHelp: 'To try an order of the moves, press the marks, X and O in turn.',
};

/** Only the full page needs these, so they stay out of dist/triptych.js. */
export const enMaterial = {
  shortName: 'Tic-tac-toe',
  source: '“Desu meistari”, a Latvian olympiad problem',
  rules: [
    'Two players take turns to mark a square of a 3×3 board, one with X and one with O. Either of them may start. The game ends as soon as one has three marks in a row, a column or a diagonal, or when the board is full.',
    'A finished game is masterly if nobody who could win at once played anything else. Failing to block the other player is allowed. Two games are different if any move differs in its symbol or its square.',
    'You are given a position. Decide whether it can happen in a game, and if it ends a game, count the masterly games that end in it.',
  ],
  input:
    'The first line of desum.in is the protocol: the board as nine capital letters, row by row, with X, O, or T for an empty square.',
  output:
    'One line in desum.out. The line is in Latvian. For “not a valid position”, if the protocol is written wrongly or cannot happen: NAV KOREKTS DESU PROTOKOLS. For “the game is not over”: DESAS NAV PABEIGTAS. For “this position has n masterly games”, where n can be 0: PROTOKOLAM ATBILST n MEISTARVARIANTI.',
  limits: 'One protocol in each file.',
  legend:
    'Write the number of masterly games. If the position cannot happen, write “not valid”; if the game goes on, “not over”.',
  lessons: [
    'A game ends with three in a line, or with a full board. Has this one?',
    'The players take turns. Count their marks.',
    'Play one game that ends here. In how many orders can the Xs come? And the Os? Multiply.',
    'The game stops at the first line.',
    'The winner moves last.',
    'With equal numbers of marks, the winner did not start.',
    'An order in which somebody misses a win does not count.',
    'Work backwards: which move can have been the last, and which the one before?',
    'One move can make two lines. What could that player have done a move earlier?',
    'The contest’s own sample has all of this together.',
  ],
};
