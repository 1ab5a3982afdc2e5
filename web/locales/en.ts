// The texts that all panels share. This file is the model: the other languages must have every key that it has.
import type { Diagnostic } from '../solver/results.js';
import { grammarOf, type LanguageCode } from './grammar.js';

const { number, plural } = grammarOf('en');

export const en = {
  code: 'en' as LanguageCode,
  name: 'English',

  loading: 'Loading the solver…',
  cannotLoad: 'The solver could not run. It needs a current browser, on a page that allows WebAssembly.',
  solving: 'Solving…',
  working: 'Working it out…',
  views: 'View',
  board: 'Board',
  place: (row: number, column: number): string => `row ${row}, column ${column}`,
  empty: 'empty',
  marked: 'marked',
  yes: 'Yes',
  no: 'No',

  tools: 'Tools',
  cycle: 'Switch',
  undo: 'Undo',
  redo: 'Redo',
  clear: 'Clear',
  size: 'Size',
  width: 'Width',
  height: 'Height',
  cutOff: 'What was drawn beyond this size is cut off. Undo brings it back.',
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
  line: 'Line',
  gameNumber: 'Game',
  go: 'Go',
  between: (least: number, most: number): string => `Enter a number from ${least} to ${number(most)}.`,
  earlier: 'Earlier lines',
  later: 'Later lines',
  longText: (first: number, last: number): string =>
    `Lines ${number(first)}–${number(last)} of a long text. Select all to copy or replace the whole of it.`,
  notEditable: 'This puzzle cannot be changed.',
  oneFile: 'Drop one file at a time.',
  warnings: (count: number): string => plural(count, { one: '# warning', other: '# warnings' }),
  textPlace: (line: number, column: number): string => `Line ${line}, column ${column}`,
  /** The solver's own messages are in English. */
  diagnostic: ({ message }: Diagnostic): string => (message.endsWith('.') ? message : `${message}.`),
  noAnswer: 'No answer',
  hasMistake: 'The contest text has a mistake. Mend it, or go back to the last board.',
  toMistake: 'Go to the mistake',
  lastBoard: 'Back to the last board',
  looksLike: (title: string): string => `This text looks like another puzzle: ${title}.`,
  badChoice: (choice: string): string =>
    `“${choice}” is not something that this view can show on this board.`,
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
  nothingToShare: 'The contest text has a mistake, so there is no puzzle to share yet.',
  notHosted: 'These addresses work only on this computer. Put Triptych on a website to share them.',
  oldBrowser:
    'This browser is too old for Triptych’s puzzles. They need Chrome or Edge 105, Firefox 121, Safari 16.4, or later.',
  hostDamage: {
    headings: 'The tool that made this page turned the rows that begin with # into headings.',
    cut: 'The tool that made this page ended the element early, so a part of the puzzle is missing.',
  },
  hostAdvice:
    'Use the element from Share, which holds the puzzle in its link attribute. Or put the rows in <pre>…</pre>, and the whole element in <div>…</div>.',
  otherLink: 'That link holds no puzzle of this kind.',
  noScript:
    'An element needs triptych.js, which this offline file does not have. Get it from Share on a hosted page.',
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
};

export type Messages = typeof en;
