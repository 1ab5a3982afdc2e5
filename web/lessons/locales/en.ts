// The texts of new puzzles, statements and worksheets. The other languages must have every key that this has.
import { grammarOf } from '../../locales/grammar.js';

const { number, plural } = grammarOf('en');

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

  worksheet: {
    title: 'Worksheet',
    intro:
      'Choose puzzles to solve by hand and programs to write. Then hand them out as a link, a file or on paper.',
    others: 'Other puzzles',
    heading: 'Title',
    withEvidence: 'Ask for evidence, not just the answer',
    withVariants: 'Other puzzles for each student',
    names:
      'Students enter their own names. To print a sheet and a key for each, list the names or numbers here, one a line. Boards that you added stay the same for all.',
    addCurrent: 'Add the board that you have drawn in:',
    addTask: 'Add a program to write…',
    programKey: 'A program. Mark it under Results.',
    add: 'Add to the worksheet',
    added: (count: number): string => `Added. Exercises under Worksheet: ${count}.`,
    tooMany: (most: number): string => `A set may have at most ${most} exercises.`,
    tooManyToPrint: (names: number, puzzles: number): string =>
      `At most ${names} names, and ${puzzles} puzzles in all, can be printed at once. Print the class in parts. The link works for any number.`,
    making: (done: number, all: number): string => `Making the students’ sheets: ${done} of ${all}…`,
    reopen: 'To print or change a set that you have handed out, paste its link:',
    keepsWork:
      'You can change this homework after you have handed it out. Students keep their work on every exercise that stays.',
    startNew: 'Start a new homework',
    ownList: (count: number): string =>
      `The set is the list below (exercises: ${count}). Changing the puzzles, their number, difficulty or seed makes a new one.`,
    notASet: 'This is not the whole link of a set.',
    damagedList: 'The list of exercises in this address is damaged. Change a setting to begin a new one.',
    count: 'Of each',
    withStatements: 'Start with the full statements',
    print: 'Print',
    chooseOne: 'Choose at least one puzzle.',
    ready: (count: number): string =>
      plural(count, { one: 'The sheet has # exercise.', other: 'The sheet has # exercises.' }),
    student: 'Name',
    key: 'Answer key',
  },
  zips: {
    fetching: 'Fetching the files…',
    packing: 'Packing the zip…',
    done: (name: string, megabytes: number): string =>
      `${name} (${number(megabytes)} MB) is ready. Look in your downloads.`,
    notFetched:
      'The zip was not made: some of the judge’s files could not be fetched. Check the connection, and try again. If that is fine, they are missing from Triptych’s judge/ folder.',
    failed: 'The zip was not made.',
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
    localLink: 'This link works only on this computer.',
    filesTravel: 'The offline file and the SCORM package work anywhere.',
    saveFile: 'Offline file',
    saveScorm: 'SCORM package',
    saveScormWithPython: (megabytes: number): string => `SCORM package with Python (${megabytes} MB)`,
    hostedTasks:
      'The offline file and the SCORM package take Python and C++ from this site. If students cannot reach it, use the package with Python.',
    localTasks:
      'Students cannot reach this page, so their programs run only in the package with Python, which has no C++.',
    uploadLimit: 'That one needs a higher upload limit than Moodle’s default 2 MB.',
    noJudge: 'This file has no judge, so students could not run programs. Make the set on Triptych’s site.',
    readResults: 'Read the results',
    tryIt: 'Try it as a student',
    badSet: {
      damaged:
        'This link is damaged, perhaps cut short when it was copied. Its exercises could not be opened.',
      newer: 'This link was made by a newer version of Triptych. Its exercises could not be opened.',
    },

    whoseWork: 'Who is working?',
    workHere: 'These students have work on this computer. Choose your name to go on.',
    notListed: 'Another student, not in the list? Start your own work.',
    unnamed: 'Without a name',
    nameHasWork:
      'This name has work here. If that is not yours, add something to your name, such as a surname.',
    resume: 'Go on',
    changeStudent: 'Change',
    correctName: 'Mistyped? Correct the name on this work',
    nameThisWork: 'Put my name on the work that is open',
    saveName: 'Save the name',
    earlierAttempt: (solved: number, all: number): string =>
      `This browser holds an earlier attempt, with ${solved} of ${all} solved. Your platform may not have it.`,
    backToAttempt: 'Go back to it',
    whyName: 'Each student gets other puzzles. Use the same name or number whenever you come back.',
    yourName: 'Your name or number',
    start: 'Start',
    next: 'Next',
    programming: 'Programs:',
    tryAgain: 'Try it again',
    wasShown: 'Here is the answer.',
    troubles: {
      preview: 'This is a preview or a review: nothing that you do here is recorded.',
      platform: 'Your platform is not recording this work. Go on, and hand in the link under Summary.',
    },

    summary: 'Summary',
    solvedOf: (solved: number, all: number): string => `Solved: ${solved} of ${all}`,
    points: (points: number, most: number): string => `Points: ${points} of ${most}`,
    estimated:
      'For a program that has not solved its task, the points are an estimate. Your teacher’s judge uses other random tests.',
    outcomes: { solved: 'solved', shown: 'gave up', tried: 'tried, not solved', open: 'not finished' },
    toHandIn: 'When you have finished, open Summary for the link to hand in.',
    beforeGivingUp: 'Your result will say that you gave up.',
    handIn: 'Link to hand in',
    saveHandIn: 'Save as a file to hand in',
    tooLongForLink: 'Your programs are too long for a link. Hand in the file.',
    carriesPrograms: (count: number): string =>
      plural(count, {
        one: 'What you hand in has your program in it.',
        other: 'What you hand in has your # programs in it.',
      }),
    programFor: (title: string): string => `The program that you hand in for “${title}”`,
    programElsewhere: (title: string): string =>
      `Your program for “${title}” is in another browser, so it is not in what you hand in from here. Hand in from that browser too.`,
    codeIsKept: {
      both: 'Your code is kept in this browser, and is also sent to the platform.',
      here: 'Your programs are too long for the platform to hold, so count only on this browser to keep them. Press Save to take one with you.',
    },
    nameFirst: 'To get a link to hand in, press Change and enter your name.',
    sentToPlatform:
      'This page sends your result to the platform, but cannot see whether it arrives. If the platform shows another, open this activity again on this computer, or hand in the link.',
    forgeable:
      'This is practice, not an exam: a board’s result is made in the student’s own browser, and can be forged. Programs are judged again by the teacher.',
    clear: 'Clear my progress',
    beforeClearing:
      'Your answers and points here will be cleared. Your code stays, and so does every exercise that you gave up.',
    keepProgress: 'Keep them',
    clearProgress: 'Clear them',

    results: 'Results',
    resultsIntro:
      'Paste the links that your students have handed in, or open their files. Other text around the links does no harm.',
    classLinks: 'The students’ links',
    summariesRead: (count: number): string => `Results: ${count}.`,
    superseded: (count: number): string => `Earlier links from the same students, left out: ${count}.`,
    namesakes:
      'more than one result has this name. They are from different students, or from different computers.',
    saveSemicolons: 'CSV with semicolons',
    login: 'Username',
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
  results: {
    openFiles: 'Open files',
    fileKinds: (megabytes: number): string =>
      `Or drop them here: hand-in files, .py and .cpp files, or a zip of up to ${megabytes} MB, such as Moodle’s “Download all submissions”.`,
    badZip: {
      large: (megabytes: number, files: number): string =>
        `A zip may hold at most ${megabytes} MB and ${files} files. Take out what is not a program.`,
      damaged: (_megabytes: number, _files: number): string => 'This zip is damaged, or needs a password.',
    },
    unsaved: 'These files are too large for the browser to keep. After a reload, open them again.',
    whichTask: 'Which task is this for?',
    needTask: 'It is not marked until you choose.',
    remove: 'Remove these files',
    fromFiles: 'Programs from files',
    strays: (files: string): string => `Not a program that can be run here: ${files}`,
    passes: {
      quick: 'Judging the programs:',
      slow: 'Giving slow programs their full time:',
      large: 'Running the large tests:',
      speed: 'Timing the large tests:',
    },
    unfinished: 'Not all the tests have run, so some points are missing.',
    resume: 'Go on marking',
    points: 'Points',
    pointsOf: (most: number): string => `Points, of ${most}`,
    onlySlow: 'solved, but too slow for the large tests',
    finding: 'Finding',
    waiting: 'not yet marked',
    judgeFailed: 'not marked: the judge itself failed',
    noProgram: 'no program',
    showCode: 'Show the code',
    key: 'A solved board is 1 point, and a solved task is 10. Any other program earns points by the random tests that it passes. Press its points to see its code.',
    common: 'What the class got wrong',
    students: (count: number): string => plural(count, { one: '# student', other: '# students' }),
    answered: (count: number, answer: string): string => `${count} answered ${answer}`,
    /** By their names in the `attempt` event. */
    answers: {
      yes: '“yes”',
      no: '“no”',
      impossible: '“no fleet”',
      invalid: '“not valid”',
      unfinished: '“not over”',
    } as Record<string, string>,
    showBoard: 'Show the board',
    gradebook: 'For a gradebook',
    gradebookIntro:
      'A gradebook knows students by email or username. Paste your class list with names and emails, or give its CSV file to “Open files”: Moodle gives one under Participants. Import the file below, and match its first column to the email address.',
    roster: 'Class list',
    identifier: 'Email or username',
    leftOut: 'Left out, since they are not marked yet or match no single student:',
    saveGrades: (count: number): string => plural(count, { one: 'Save # grade', other: 'Save # grades' }),
  },
  students: {
    isItYours: 'This browser also has work without a name. Is it yours?',
    mine: 'Yes, add it to mine',
    notMine: 'No',
    mayNotBeKept: 'This browser may forget your work. Before you leave, save it as a file.',
    notKept: 'This browser will not keep your work. Before you leave, save it as a file.',
    aboutFile:
      'Your work is kept only in this browser. To go on somewhere else, save it as a file, and open that file there.',
    saveWork: 'Save all my work',
    openWork: 'Open my saved work',
    notWork: (file: string): string =>
      `${file} is not a file from “Save all my work”, or it is damaged. Nothing was changed.`,
  },
};
