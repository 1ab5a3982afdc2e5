// The panels' texts. This file is the model: the other languages must have every key that it has.
import type { Diagnostic } from '../solver/results.js';
import { grammarOf } from './grammar.js';

const { number, plural } = grammarOf('en');

export const en = {
  code: 'en',
  name: 'English',

  loading: 'Loading the solver…',
  cannotLoad: 'The solver could not run. It needs a current browser, on a page that allows WebAssembly.',
  solving: 'Solving…',
  working: 'Working it out…',
  views: 'View',
  modes: { edit: 'Edit', why: 'Why', play: 'Play' },
  board: 'Board',
  place: (row: number, column: number): string => `row ${row}, column ${column}`,
  empty: 'empty',
  marked: 'marked',
  yes: 'Yes',
  no: 'No',
  impossible: 'No fleet',

  tools: 'Tools',
  cycle: 'Switch',
  undo: 'Undo',
  redo: 'Redo',
  clear: 'Clear',
  size: 'Size',
  width: 'Width',
  height: 'Height',
  zoomIn: 'Zoom in',
  zoomOut: 'Zoom out',
  examples: 'Examples',

  player: 'Step player',
  step: 'Step',
  play: 'Play the steps',
  pause: 'Pause',
  previousStep: 'Previous step',
  nextStep: 'Next step',
  takeBack: 'Take back',
  restart: 'Start again',

  contestText: 'Contest text',
  contestInput: 'Contest input',
  contestOutput: 'Contest output',
  openFile: 'Open a file',
  copyInput: 'Copy input',
  saveInput: 'Save input',
  copyOutput: 'Copy output',
  saveOutput: 'Save output',
  copied: 'Copied.',
  copyFailed: 'The browser would not copy. Select the text and copy it by hand.',
  unreadableFile: 'That file could not be read.',
  longText: 'This text is too long to edit here, so only its start is shown.',
  warnings: (count: number): string => plural(count, { one: '# warning', other: '# warnings' }),
  textPlace: (line: number, column: number): string => `Line ${line}, column ${column}`,
  /** The solver's own messages are in English. */
  diagnostic: ({ message }: Diagnostic): string => `${message}.`,
  lastGoodBoard: 'The board still shows the last text that could be read.',
  game: (game: number): string => `Game ${game}`,
  gamesInFile: (count: number): string =>
    plural(count, { one: '# game in this file', other: '# games in this file' }),
  cancel: 'Cancel',
  cancelled: 'Cancelled.',
  solveAll: 'Solve them all',

  share: 'Share',
  close: 'Close',
  copy: 'Copy',
  link: 'Link',
  frameSnippet: 'Frame, for a course platform',
  elementSnippet: 'Element, for your own HTML or Markdown',
  savePicture: 'Save the board as PNG',
  asExercise: 'As an exercise, with the answer hidden',
  readOnly: 'Read-only',
  onlyOpenGame: 'Only the game on the board is shared, not the rest of its file.',
  notHosted: 'These addresses work only on this computer. Put Triptych on a website to share them.',
  badLink: {
    damaged: 'This link is damaged, perhaps cut short when it was copied. Its puzzle could not be opened.',
    newer: 'This link was made by a newer version of Triptych. Its puzzle could not be opened.',
  },

  yourCount: 'Your count',
  check: 'Check',
  hint: 'Hint',
  showAnswer: 'Show the answer',
  right: 'That is right!',
  wrong: (attempt: number): string => `Attempt ${attempt}: not yet. Try again, or ask for a hint.`,
  enterCount: 'Enter a whole number, in digits.',
  chooseVerdict: 'Choose an answer first.',
  leaveExercise: 'Leave the exercise',

  tictactoe: {
    title: 'Masterly tic-tac-toe',
    rules:
      'Either X or O may start. A game is masterly if nobody who could win at once played anything else. How many masterly games end in this position?',
    keys: 'Arrows move. Space uses the tool. Or type X, O or Delete.',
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
        `${symbol} has too many marks: taking turns, nobody gets more than one ahead.`,
      'two-winners': (_symbol: string): string =>
        'Both players have a line, but the game ends at the first one.',
      'move-after-win': (symbol: string): string =>
        `${symbol} has a line but fewer marks, so the other player moved after the win.`,
      'foreign-character': (_symbol: string): string => 'A protocol has only the capital letters X, O and T.',
      'wrong-length': (_symbol: string): string => 'A protocol has exactly nine letters.',
    },
    correct: (protocol: string): string => `Use ${protocol}`,
    toMove: (symbol: string): string => `${symbol} is to move.`,
    noWins: 'Nobody can win at once.',
    eitherMoves: 'Either player can be on move.',
    canWin: (symbol: string, places: string): string => `${symbol} wins at once on ${places}.`,
    winsHere: (symbol: string): string => `${symbol} wins here at once`,
    inLine: 'in the winning line',
    masterlyStart: 'One of the masterly games. Press ▷, or pick other moves in the tree.',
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
    treeHelp: 'Each row shows the choices for one move. Under each: masterly games / all games.',
    branch: (masterly: number, total: number): string =>
      `Games that start this way: ${number(total)}. Masterly ones: ${number(masterly)}.`,
    starter: 'First move',
    useBoard: 'Count the games that end here',
    question: 'Can this position arise? If it ends a game, how many masterly games end in it?',
    firstHint: 'Count each player’s marks and look for lines. Who started, and who moved last?',
    totalHint: (total: number): string =>
      `${number(total)} games end here, masterly or not. Which orders of the moves miss a win?`,
  },

  maze: {
    title: 'Maze Tac Toe',
    rules:
      'Bessie walks the maze. A paper such as M13 writes M in row 1, column 3 of her 3×3 board, if that square is empty. She stops when a line reads MOO, either way. On how many boards can she stop?',
    keys: 'Arrows move. Space uses the tool. Or type W (wall), B (start), Delete, or a paper such as M13.',
    wall: 'Wall',
    floor: 'Floor',
    start: 'Start',
    square: 'Square',
    bessie: 'Bessie is here',
    paper: (paper: string): string => `paper ${paper}`,
    borderStays: 'The border of a maze is always wall.',
    startStays: 'A maze needs its start. Move Bessie with the Start tool first.',
    examples: {
      sample: 'The contest’s sample',
      first: 'One line and a spare paper',
      spoiled: 'A paper in the way',
      everything: 'Every board, on 25×25',
    },
    boards: (count: number): string => plural(count, { one: '# winning board', other: '# winning boards' }),
    someBoards: 'These are the different boards on which Bessie can stop with a MOO.',
    noBoards: 'No walk makes a line of her board read MOO.',
    reachable: 'The marked cells are those that Bessie can reach.',
    lacks: {
      papers: 'There is no paper within her reach.',
      m: 'No paper within her reach has an M.',
      o: 'MOO needs an O on two squares, and the papers within her reach do not give that.',
      line: 'The papers within her reach never put M, O and O on one line, in that order.',
      order: 'The papers for a MOO are there, but on the way she always writes something that spoils it.',
    },
    gallery: 'Winning boards',
    filter: 'Filter',
    anything: 'anything',
    filterHelp: 'Pick a board to see the walk. Press a square here to filter.',
    matching: (shown: number, total: number): string =>
      `Boards that match: ${number(shown)} of ${number(total)}.`,
    clearFilter: 'Show all',
    shortest: (steps: number): string =>
      `The shortest walk to the chosen board takes ${plural(steps, { one: '# step', other: '# steps' })}. Press ▷ to follow it.`,
    directions: { N: 'north', E: 'east', S: 'south', W: 'west' },
    steps: (step: number, direction: string): string => `Step ${step}: ${direction}.`,
    writes: (letter: string, place: string): string => `She writes ${letter} in ${place}.`,
    alreadyFilled: (paper: string): string => `${paper} writes nothing: that square is filled.`,
    moo: 'MOO! She stops.',
    walkHelp: 'Walk Bessie with the arrows, or press the maze on the side where she should go.',
    stillReachable: (count: number): string =>
      plural(count, {
        one: '# winning board is still within reach.',
        other: '# winning boards are still within reach.',
      }),
    question: 'On how many different boards can Bessie stop?',
    firstHint:
      'She can always walk back the way she came. Which papers can she reach first, and which open up after those?',
    boardHint: (board: string): string => `One winning board, row by row: ${board}.`,
    shortHint: (count: number): string =>
      `Winning boards with only the three letters of MOO: ${number(count)}.`,
  },

  ships: {
    title: 'Ships',
    rules:
      'Each of these seven ships is hidden once, rotated but never mirrored. Can you be sure to uncover all 28 ship squares with at most one miss?',
    keys: 'Arrows move. Space uses the tool. Or type X (ship), O (water) or Delete.',
    shapes: 'The seven ships: I, O, T, S, Z, J and L',
    hit: 'Ship',
    water: 'Water',
    unknown: 'Unknown',
    examples: {
      plan: 'A short plan',
      twoMisses: 'It takes two misses',
      narrow: '24 fleets, but 8 layouts',
      longPlan: 'A long plan',
      noFleet: '28 squares, yet no fleet',
      open: 'The open sea',
      file: 'A file of several games',
    },
    verdicts: { yes: 'Yes', no: 'No', impossible: 'No fleet fits' },
    fewest: {
      0: 'Only one layout fits, so you need not miss at all.',
      1: 'You can be sure to uncover every ship with at most one miss.',
      2: 'Not with one miss, but with two.',
      3: 'Not with one miss or two, but with three.',
    },
    tryingMore: 'One miss is not enough. Trying two and three…',
    noneWillDo: 'One miss is not enough, and nor are two or three.',
    playItOut: 'Play it out',
    obstacles: {
      'too-many-hits': (squares: number, _ship: string): string =>
        `${squares} squares are marked as ship, but a fleet has only 28.`,
      'too-little-room': (squares: number, _ship: string): string =>
        `A fleet needs 28 squares, and there is room on only ${squares}.`,
      'ship-fits-nowhere': (_squares: number, ship: string): string =>
        `The ${ship} ship fits nowhere on this board.`,
      'hit-uncoverable': (squares: number, _ship: string): string =>
        `No ship can cover ${squares} of the hits.`,
      'no-arrangement': (_squares: number, _ship: string): string =>
        'Each ship fits somewhere, but the seven cannot lie together and cover every hit.',
    },
    counting: 'Counting the layouts…',
    layoutsFit: (count: number): string =>
      plural(count, { one: '# layout fits this board.', other: '# layouts fit this board.' }),
    tooManyLayouts: (limit: number): string => `More than ${number(limit)} layouts fit this board.`,
    shading: 'An unknown square shows the percentage of them that cover it.',
    layout: (layout: number): string => `Layout ${layout}`,
    ifMiss: 'left by a miss',
    dots: 'A dot marks a square that not all of these layouts cover.',
    ruledOut: 'ruled out',
    planIntro: 'The plan: fire only where a miss would leave a single layout. Press ▷ to follow it.',
    shot: (place: string, layout: number, left: number): string =>
      `Fire at ${place}. A miss means layout ${layout}, and the rest is certain. A hit leaves ${plural(left, { one: '# layout', other: '# layouts' })}.`,
    lastLayout: (layout: number, squares: number): string =>
      `Only layout ${layout} is left. ${squares ? `Uncover its ${plural(squares, { one: 'last square', other: 'last # squares' })} at no risk.` : 'It is all uncovered.'}`,
    counterIntro: (count: number): string =>
      `These ${count} layouts alone defeat every plan. They differ on the marked squares: point at one to see what a miss there leaves.`,
    dispute: (place: string, layouts: string): string =>
      `A miss at ${place} leaves layouts ${layouts}, and no miss to spare for telling them apart.`,
    misses: 'Misses',
    playHelp: 'Fire at an unknown square. The opponent makes you lose if it can.',
    answered: (place: string, hit: boolean): string => `${hit ? 'A hit' : 'A miss'} at ${place}.`,
    toGo: (squares: number, misses: number): string =>
      `Ship squares to find: ${squares}. Misses to spare: ${misses}.`,
    won: 'You have uncovered the whole fleet!',
    lost: 'That is one miss too many.',
    safeShot: (place: string): string => `Fire at ${place}: you can still win, whatever the answer.`,
    noSafeShot: 'No shot can help: from here the opponent can always make you lose.',
    nothingToPlay: 'No fleet fits, so there is nothing to fire at.',
    question: 'Can you be sure to uncover every ship square with at most one miss?',
    firstHint: 'List the ways to complete the fleet. A shot is safe if at most one of them has water there.',
    squareHint: (place: string): string => `Think about ${place}. How many layouts would a miss there leave?`,
  },
};

export type Messages = typeof en;
