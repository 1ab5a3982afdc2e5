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
    intro: 'Choose the puzzles, then hand them out as a link, a file or on paper.',
    others: 'Other puzzles',
    plainSeed:
      'Seeds that are plain numbers share puzzles with their neighbours. Add a letter, as in 7a, for a set of its own with varied answers.',
    heading: 'Title',
    withEvidence: 'Ask for evidence, not just the answer',
    withVariants: 'Other puzzles for each student',
    names:
      'Students enter their own names. To print a sheet and a key for each, list the names or numbers here, one a line. Boards that you added stay the same for all.',
    addInHand: 'Add the board that you have drawn in:',
    add: 'Add to the worksheet',
    added: (count: number): string => `Added. Exercises under Worksheet: ${count}.`,
    tooMany: (most: number): string => `A set may have at most ${most} exercises.`,
    tooManyStudents: (most: number): string => `At most ${most} variants can be printed at once.`,
    damagedList: 'The list of exercises in this address is damaged. Change a setting to begin a new one.',
    count: 'Of each',
    withStatements: 'Start with the full statements',
    print: 'Print',
    chooseOne: 'Choose at least one puzzle.',
    ready: (count: number): string =>
      plural(count, { one: 'The sheet has # puzzle.', other: 'The sheet has # puzzles.' }),
    student: 'Name',
    key: 'Answer key',
  },
  sets: {
    practice: 'Practice',
    untitled: 'Triptych exercises',
    exercises: 'Exercises',
    exercise: (number: number): string => `Exercise ${number}`,
    earlier: (number: number): string => `Move exercise ${number} earlier`,
    later: (number: number): string => `Move exercise ${number} later`,
    remove: (number: number): string => `Remove exercise ${number}`,
    studentsLink: 'Link for students',
    localLink: 'This link works only on this computer. The offline file and the SCORM package work anywhere.',
    saveFile: 'Offline file',
    saveScorm: 'SCORM package',
    readResults: 'Read the results',
    tryIt: 'Try it as a student',
    badSet: {
      damaged:
        'This link is damaged, perhaps cut short when it was copied. Its exercises could not be opened.',
      newer: 'This link was made by a newer version of Triptych. Its exercises could not be opened.',
    },

    whyName: 'Each student gets other puzzles. Use the same name or number whenever you come back.',
    yourName: 'Your name or number',
    start: 'Start',
    next: 'Next',
    tryAgain: 'Try it again',
    wasShown: 'Here is the answer.',
    troubles: {
      storage: 'This browser will not keep your progress, so finish before you leave the page.',
      course: 'Your course is not recording this work. Go on, and hand in the link under Summary.',
    },

    summary: 'Summary',
    solvedOf: (solved: number, all: number): string => `Solved: ${solved} of ${all}`,
    outcomes: { solved: 'solved', shown: 'gave up', tried: 'tried, not solved', open: 'not finished' },
    toHandIn: 'When you have finished, open Summary for the link to hand in.',
    beforeGivingUp: 'Your result will say that you gave up. To see the answer all the same, press again.',
    handIn: 'Link to hand in',
    nameFirst: 'Enter your name to get a link to hand in',
    recorded: 'Your course has this result.',
    forgeable:
      'This is practice, not an exam: a result is made in the student’s own browser, and can be forged.',
    clear: 'Clear my progress',
    anotherStudent: 'I am another student',

    results: 'Results',
    resultsIntro: 'Paste the links that your students have handed in. Other text around them does no harm.',
    classLinks: 'The students’ links',
    summariesRead: (count: number): string => `Summaries: ${count}`,
    saveCsv: 'Save as CSV',
    badSummary: {
      damaged: 'This summary is damaged, perhaps cut short or broken across lines.',
      newer: 'This summary was made by a newer version of Triptych.',
      other: 'This link is not a summary. A student finds that under Summary, at the end of the set.',
    },
    name: 'Name',
    set: 'Set',
    number: 'No.',
    solved: 'Solved',
    solvedBy: 'Students who solved it',
    outcome: 'Result',
    attempts: 'Attempts',
    hints: 'Hints',
  },
};
