// The texts that only the full page needs. The other languages must have every key that this has.
import { grammarOf } from '../../locales/grammar.js';

const { plural } = grammarOf('en');

export const en = {
  tagline: 'Three contest puzzles, solved and explained.',
  sections: 'Sections',
  all: 'All three',
  shortNames: { tictactoe: 'Tic-tac-toe', maze: 'Maze', ships: 'Ships' },
  language: 'Language',
  theme: 'Theme',
  themes: { auto: 'Automatic', light: 'Light', dark: 'Dark' },
  offline: 'Download this page as one file, to use offline',
  credit:
    'The problems come from a Latvian olympiad (“Desu meistari”), the USACO 2021 US Open and ACM ICPC SWERC 1996.',
  unknownLink: 'This link is damaged: it names no puzzle that could be opened.',
  puzzle: 'Puzzle',

  newPuzzle: 'New puzzle',
  newPuzzleSettings: 'Settings for new puzzles',
  difficulty: 'Difficulty',
  easy: 'Easy',
  medium: 'Medium',
  hard: 'Hard',
  gridSize: 'Grid',
  usual: 'Usual',
  answer: 'Answer',
  either: 'Either',
  seed: 'Seed',
  useSeed: 'Make from this seed',

  statements: {
    title: 'Statements',
    input: 'Input',
    output: 'Output',
    limits: 'Limits',
    sampleInput: 'Sample input',
    sampleOutput: 'Sample output',
    tictactoe: {
      source: '“Desu meistari”, a Latvian olympiad problem',
      rules: [
        'Two players take turns to mark a square of a 3×3 board, one with X and one with O. Either of them may start. The game ends as soon as one has three marks in a row, a column or a diagonal, or when the board is full.',
        'A finished game is masterly if nobody who could win at once played anything else. Failing to block the other player is allowed. Two games are different if any move differs in its symbol or its square.',
        'You are given a position. Decide whether it can arise, and if it ends a game, count the masterly games that end in it.',
      ],
      input:
        'The first line of desum.in is the protocol: the board as nine capital letters, row by row, with X, O, or T for an empty square.',
      output:
        'One line in desum.out. If the protocol is malformed or cannot arise: NAV KOREKTS DESU PROTOKOLS. If the game is not over: DESAS NAV PABEIGTAS. Otherwise, with the count for n, which can be 0: PROTOKOLAM ATBILST n MEISTARVARIANTI.',
      limits: 'One protocol in each file.',
    },
    maze: {
      source: 'USACO 2021 US Open, Silver',
      rules: [
        'Bessie the cow walks north, south, east or west through an n×n maze whose border is all wall. She may visit a cell as often as she likes. She carries a 3×3 board that starts empty.',
        'Some cells hold a paper with a letter, M or O, and a square of her board: M13 means M in row 1, column 3. When she steps on a paper she must write its letter on that square, unless the square is already filled.',
        'She stops as soon as a row, a column or a diagonal reads MOO, forwards or backwards. Count the different boards on which she can stop.',
      ],
      input:
        'A line with n, then n lines of 3n characters, three for each cell: ### is a wall, ... is floor, BBB is the one start, and anything else is a paper.',
      output: 'The number of boards, which can be 0.',
      limits: '3 ≤ n ≤ 25. Time: 1 second. Memory: 128 MB.',
    },
    ships: {
      source: 'ACM ICPC SWERC 1996',
      rules: [
        'Your opponent has placed each of the seven tetrominoes (I, O, T, S, Z, J and L) exactly once on a grid. They may be rotated, but not mirrored. They may touch, but not overlap. Some squares are already uncovered, and some fleet fits them.',
        'You uncover further squares one at a time, and may choose each after seeing the earlier ones. Uncovering water is a miss. Can you be sure to uncover all 28 ship squares with at most one miss?',
        'Only the squares matter: two fleets that cover the same 28 squares are the same layout.',
      ],
      input:
        'Several games. Each has a line with the width w and the height h, then h rows of w characters, then a blank line: x is ship, o is water, and a dot is not yet uncovered. The line 0 0 ends the file.',
      output:
        'For each game, three lines: Game #k, where k counts from 1; then yes. or no.; then a blank line.',
      limits: '2 ≤ w, h ≤ 16. Time: 1 second for the whole file. Memory: 64 MB.',
    },
  },

  worksheet: {
    title: 'Worksheet',
    intro: 'Choose the puzzles and print. The same settings and seed always give the same sheet.',
    count: 'Of each',
    withStatements: 'Start with the full statements',
    print: 'Print',
    chooseOne: 'Choose at least one puzzle.',
    ready: (count: number): string =>
      plural(count, { one: 'The sheet has # puzzle.', other: 'The sheet has # puzzles.' }),
    student: 'Name',
    plan: 'Fire here in turn; after a miss only one layout is left',
    counterExample: 'Those drawn below are enough to defeat every plan.',
    key: 'Answer key',
    legends: {
      tictactoe: 'Write the number of masterly games.',
      maze: 'Dark cells are walls, and Bessie starts where she is drawn.',
      ships: 'A cross is a ship, a ring is water, and a grey square is unknown. Write yes or no.',
    },
  },

  checker: {
    title: 'Check my program',
    intro:
      'Paste an input and what your program printed for it. White space at the ends of lines does not matter, nor does the language of a ships verdict.',
    output: 'Your program’s output',
    compare: 'Compare',
    agrees: 'Your output is right.',
    differs: (line: number): string => `The first difference is on line ${line} of the output.`,
    expected: 'Expected',
    found: 'Your program',
    nothing: 'nothing: the output has ended',
    blank: 'a blank line',
    open: 'Open this puzzle with its proof',
    stress: 'To search for a failing input automatically, use the command:',
  },
};

export type PageMessages = typeof en;
