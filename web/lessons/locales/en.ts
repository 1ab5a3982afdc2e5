// The texts of new puzzles, statements and worksheets. The other languages must have every key that this has.
import { grammarOf } from '../../locales/grammar.js';

const { plural } = grammarOf('en');

export const en = {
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
    key: 'Answer key',
  },
};
