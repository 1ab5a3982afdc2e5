// The texts of new puzzles, the course, Homework and Marks. The other languages must have every key that this has.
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
  aboutSeed: 'A seed is a number. The same seed and settings always give the same boards.',
  useSeed: 'Make from this seed',

  homework: {
    aboutSaving: 'The saved file is for you: it has your own tasks with their model programs.',
    isForNewClass: 'This is now a new homework with a new link. Its marks get a table of their own.',
    forNewClass: 'Make a new link, for another class',
    save: 'Save the homework',
    reopen: 'Or paste a homework’s link',
    openFile: 'Open a homework or a task',
    instructions: 'Instructions for students (optional)',
    moreSettings: 'More settings: different boards for each student, showing their work, printing',
    moreBoards: 'Add a board that you have drawn, or get the same boards again',
    inHomework: 'In this homework',
    programs: 'Programs to write',
    boards: 'Boards to solve by hand',
    steps: { choose: 'Choose the exercises', name: 'Name it', handOut: 'Hand it out' },
    others: 'Make other boards',
    title: 'Homework',
    heading: 'Title',
    withEvidence: 'Students must show their answer on the board, and not only type it',
    withVariants: 'Different boards for each student',
    names:
      'Students enter their own names. To print a sheet and a key for each, list the names or numbers here, one a line. Boards that you added stay the same for all.',
    addCurrent: 'Add the board that you have drawn in:',
    add: 'Add to the homework',
    added: (count: number): string =>
      plural(count, {
        one: 'Added. The homework now has # exercise.',
        other: 'Added. The homework now has # exercises.',
      }),
    tooMany: (most: number): string => `A homework may have at most ${most} exercises.`,
    tooManyToPrint: (names: number, puzzles: number): string =>
      `At most ${names} names, and ${puzzles} puzzles in all, can be printed at once. Print the class in parts. The link works for any number.`,
    making: (done: number, all: number): string => `Making the students’ sheets: ${done} of ${all}…`,
    keepsWork:
      'You can change this homework after you have handed it out. Students keep their work on every exercise that stays.',
    startNew: 'Start a new homework',
    ownList: (count: number): string =>
      `The homework is the list below (exercises: ${count}). If you change the puzzles, the number of boards, the difficulty or the seed, a new list takes its place.`,
    notASet: 'This is not a homework’s link, or a part of the link is missing.',
    damagedList: 'The list of exercises in this address is damaged. Change a setting to begin a new one.',
    count: 'Boards of each puzzle',
    withStatements: 'Print the puzzles’ full rules first',
    print: 'Print',
    chooseOne: 'Choose at least one board or program.',
    ready: (count: number): string =>
      plural(count, { one: 'The homework has # exercise.', other: 'The homework has # exercises.' }),
    student: 'Name',
    key: 'Answer key',
    programKey: 'The answer is a program. Open the students’ files in Marks to check them.',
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
  tasks: {
    mine: 'My own tasks',
    write: 'Write my own',
    copy: 'Copy and change…',
    example: 'example',
    untitled: 'A draft',
    change: (title: string): string => `Change “${title}”`,
    heading: 'My own task',
    back: 'Back to the homework',
    kept: 'It is kept in this browser as you type.',
    unsaved: 'This browser will not keep it. Save it as a file before you leave.',
    statement: 'Statement: what should the program print? You can use Markdown.',
    model: 'Your model program, which gives the right answers',
    keys: 'Tab indents. Esc, then Tab, leaves the editor.',
    noEditor: 'The editor is loading. It needs the judge folder of the site.',
    hint: (number: number): string => `Hint ${number} (optional)`,
    more: 'The size of the boards, starter code, and more',
    mostSize: 'Most rows or columns of a board',
    inputsAs: 'Make boards like those of the task',
    showsModel:
      'Show the model after a student has solved it. It is then in the link, where a student could find it.',
    idea: 'The idea, shown beside the statement (optional)',
    starter: 'The code that students start from:',
    writeModel: 'The code above reads the input. Make it print the answer, and the tests appear.',
    running: 'Running your model…',
    ready: (tests: number, answers: number): string => `${tests} tests, with ${answers} different answers.`,
    needsTexts: 'Give the task a title and a statement.',
    sameAnswer: (same: number, all: number): string =>
      `Your model gives the same answer on ${same} of the ${all} tests, so they tell little. Check it, or add boards of your own.`,
    badBoard: 'One of the boards that you added does not fit the kind of board that is chosen below.',
    faults: {
      compile: 'Your model has a mistake.',
      crash: 'Your model stops with an error on this input.',
      slow: 'Your model is too slow on this input. Look for an endless loop, or make the boards smaller below.',
      silent: 'Your model prints nothing for this input.',
      unsteady:
        'Your model gave different answers on two runs with this input. Each input must have one right answer.',
      long: 'Your model prints more than 2,000 characters for this input. Ask for a shorter answer.',
    },
    studentSees: 'What the student sees',
    tests: 'The tests, with your model’s answers',
    aboutTests:
      'Check a few of the answers yourself. The first board that you add becomes the sample. Your marking uses 40 more tests, which students have not seen. To put the task in a lesson, press “Try it as a student”, and then Share.',
    addBoard: 'Add a board of my own',
    addAsTest: 'Add it as a test',
    removeBoard: 'Remove this test',
    done: 'Done',
    stopTrying: 'Close the student’s view',
    saveZip: 'Save as a file',
    delete: 'Delete',
    deleted: (title: string): string => `“${title}” is deleted. Without it, its programs cannot be marked.`,
    replaced:
      'The file has replaced a task of yours, and Marks now uses the file’s model. Your earlier version is kept under “My own tasks”, as a copy.',
    bringBack: 'Bring it back',
    linkChanged:
      'Your task has changed, and so has the link. If students have the old link, give them the new one: the old one has the old texts and answers.',
    notReady: (title: string): string =>
      `“${title}” has been changed, and its model does not work yet. Fix it under “My own tasks”.`,
    folder: {
      missing: (_detail: string): string => 'the task’s folder does not have this file.',
      'not-json': (_detail: string): string =>
        'this is not JSON of the right form. Check its quotes and commas.',
      field: (field: string): string => `“${field}” is missing, or has a value that it cannot have.`,
      'no-title': (_detail: string): string => 'it must begin with its title, as in “# My task”.',
      'no-tests': (_detail: string): string => 'each test must begin with a line such as “=== small first”.',
      'not-utf8': (_detail: string): string => 'save this file in UTF-8, or its letters would be garbled.',
      'not-zip': (_detail: string): string =>
        'it is damaged or too large, or is not the zip of a task or a homework.',
      test: (name: string): string => `the test “${name}” has a mistake.`,
    },
  },
  sets: {
    course: 'Course',
    untitled: 'Triptych homework',
    exercises: 'Exercises',
    myHomework: 'My homework',
    exercise: (number: number): string => `Exercise ${number}`,
    earlier: (number: number): string => `Move exercise ${number} earlier`,
    later: (number: number): string => `Move exercise ${number} later`,
    remove: (number: number): string => `Remove exercise ${number}`,
    studentsLink: 'Link for students',
    longLink: (length: number, most: number): string =>
      `This link has ${length} characters, and some platforms, such as Google Classroom, take only about ${most}. Hand out the offline file instead.`,
    localLink: 'This link works only on this computer.',
    filesTravel: 'The offline file and the SCORM package work on any computer.',
    saveFile: 'Offline file',
    saveScorm: 'SCORM package',
    saveScormWithPython: (megabytes: number): string => `SCORM package with Python (${megabytes} MB)`,
    hostedTasks:
      'The offline file and the SCORM package take Python and C++ from this site. If students cannot reach it, use the package with Python.',
    localTasks:
      'This page is not on a public website, so students cannot open it. For homework with programs, give them the package with Python. It has no C++.',
    uploadLimit:
      'The package with Python is larger than the 2 MB that Moodle takes by default. Your administrator can raise that limit.',
    noJudge:
      'This file has no judge, so students could not run programs. Make the homework on Triptych’s site.',
    markIt: 'Mark it',
    tryIt: 'Try it as a student',
    badSet: {
      damaged:
        'This link is damaged, perhaps cut short when it was copied. Its exercises could not be opened.',
      newer: 'This link was made by a newer version of Triptych. Its exercises could not be opened.',
    },

    whoseWork: 'Who is working?',
    workHere: 'These students have work on this computer. Choose your name to go on.',
    notListed: 'Another student, not in the list? Start your own work.',
    unnamed: 'No name given',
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
    whyName: 'Each student gets different boards. Use the same name or number whenever you come back.',
    yourName: 'Your name or number',
    start: 'Start',
    next: 'Next',
    tryAgain: 'Try it again',
    wasShown: 'Here is the answer.',
    troubles: {
      preview: 'This is a preview or a review: nothing that you do here is recorded.',
      platform:
        'Your school’s platform is not recording this work. Go on. At the end, press “Hand in”, and give the link to your teacher.',
    },

    handInPage: 'Hand in',
    solvedOf: (solved: number, all: number): string => `Solved: ${solved} of ${all}`,
    points: (points: number, most: number): string => `Points: ${points} of ${most}`,
    estimated:
      'For a program that has not solved its task, the points are an estimate. Your teacher’s judge uses other random tests.',
    outcomes: { solved: 'solved', shown: 'gave up', tried: 'tried, not solved', open: 'not finished' },
    toHandIn: 'When you have finished, press “Hand in” to get the link for your teacher.',
    beforeGivingUp: 'What you hand in will say that you gave up.',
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
      'This page sends your points to your school’s platform, but cannot see whether they arrive. If the platform shows other points, open this activity again on this computer, or hand in the link.',
    forgeable:
      'This is not a secure exam. Boards are checked in the student’s own browser, so their points can be faked. Programs are judged again on the teacher’s computer.',
    clear: 'Clear my progress',
    beforeClearing:
      'Your answers and points here will be cleared. Your code stays, and so does every exercise that you gave up.',
    keepProgress: 'Keep them',
    clearProgress: 'Clear them',

    marks: 'Marks',
    marksIntro:
      'Open or paste what your students have handed in. Their programs are judged here, in your browser.',
    classLinks: 'The students’ links',
    saveSemicolons: 'CSV with semicolons',
    login: 'Username',
    saveCsv: 'Save as CSV',
    badHandIn: {
      damaged: 'This link is damaged. Perhaps its end is missing, or it is broken across lines.',
      newer: 'This link was made by a newer version of Triptych.',
      other:
        'This link holds no student’s work. A student gets the right link by pressing “Hand in” in the homework.',
    },
    name: 'Name',
    number: 'Exercise',
    solvedBy: 'Students who solved it',
    outcome: 'Result',
    attempts: 'Attempts',
    hints: 'Hints',
  },
  marks: {
    openFiles: 'Open files',
    fileKinds:
      'Or drop them here: a zip from Moodle, Teams or Canvas, hand-in files, programs, a class list, or saved marks. Paste links below.',
    refused: {
      zip: (): string => 'This file is damaged, and nothing in it was read.',
      large: (megabytes: number, files: number): string =>
        `A zip may hold at most ${megabytes} MB and ${number(files)} files. Nothing in this one was read.`,
      'not-utf8': (): string =>
        'This list is not in UTF-8, so its names would be garbled. In your spreadsheet, choose Save as, and then “CSV UTF-8”.',
      'no-names': (): string => 'This is not a class list: it has no names.',
      exported: (): string =>
        'This CSV is for a spreadsheet, and has no programs. To go on marking, open the file from “Save the marks”.',
      book: (): string => 'These saved marks are damaged, or were saved by a newer version of Triptych.',
    },
    unsaved: 'This browser could not keep the marks. Save them as a file now, or they will be lost.',
    askToKeep:
      'Keep these marks, names and programs on this computer? If other people use it, do not keep them.',
    keep: 'Keep on this computer',
    doNotKeep: 'Do not keep',
    saveMarks: 'Save the marks',
    aboutSaving:
      'The saved file has every homework here, with its programs and your comments. Open it under Marks on any computer.',
    homeworks: 'Your homeworks',
    deleteHomework: 'Delete this homework',
    beforeDeleting: 'Its marks, programs and comments will be deleted from this computer.',
    deleteClass: 'Delete this class',
    beforeDeletingClass:
      'The list will be deleted, and so will these students’ work and marks in every homework.',
    delete: 'Delete',
    doNotDelete: 'Do not delete',
    handedIn: (count: number, absent: number): string =>
      `Handed in: ${count}.${absent ? ` Not handed in: ${absent}.` : ''}`,
    toCheck: (count: number): string => `For you to check: ${count}`,
    moreToCheck:
      'More questions appear when you have answered these. All the files are listed below the table.',
    whichTask: 'Which task is this for?',
    needsTaskFile: (title: string, id: string): string =>
      `The task “${title}” is not on this computer, so its programs cannot be judged. Open the file from “Save the homework”, or the task’s own file, whose name ends in ${id}.zip.`,
    useFilesModel: 'It is my file: judge again with its model',
    otherModel: (title: string): string =>
      `The file has another model program or other tests for “${title}” than this computer. The marks still use this computer’s.`,
    anyTask: 'The task in which it gets the most points',
    needTask: (files: number): string =>
      `(${plural(files, { one: '# file', other: '# files' })}): not marked until you say which task.`,
    whose: 'Whose file is this?',
    whichStudent: 'which student of the class list is this?',
    byWorksheet:
      'If the files are from Moodle, open Moodle’s grading worksheet here too. It says which student is which.',
    namesakes:
      'more than one row has this name. If they are different students, press a name in the table to change it.',
    oneStudent: 'They are one student',
    notListed: 'None of them',
    otherName: (name: string): string =>
      `the hand-in has another name inside, “${name}”. It may be a copy of that student’s.`,
    files: (count: number): string => `All the files and links (${number(count)})`,
    aLink: 'A link',
    student: 'Student',
    changeStudent: 'Rename, merge or leave out',
    howToMerge:
      'Type a name and press Enter. If you type the name of another row, the two rows become one student.',
    leaveOut: 'Leave out',
    putBack: (name: string): string => `Put ${name} back`,
    inTable: 'In the table',
    newTable: 'A new table',
    unread: {
      damaged: 'This file is damaged, or needs a password. Ask for it again.',
      large: 'This file is too large to be a program.',
      other:
        'This is neither a program nor a hand-in. Look at it on your computer. Then set the points, or leave it out.',
      'saved-work':
        'This file is from “Save all my work”. Ask the student for the link or the file from “Hand in”.',
      newer: 'This hand-in was made by a newer version of Triptych.',
    },
    handInOf: (name: string): string => `A hand-in with the name “${name}”.`,
    otherTask: (task: string): string => `It is named for “${task}”, which this homework does not have.`,
    otherExercises:
      'It has work on exercises that this homework does not have. It may come from an earlier version of the homework.',
    counts: 'Judged.',
    replaced: 'Not used: another file of this student is marked for this task.',
    open: {
      judging: 'still being judged',
      noTask: 'the task’s file is needed',
      failed: 'not marked: the judge itself failed',
      unread: 'a file was not read, or has no task',
      changed: 'new work came after your points or comment',
      doubt: 'it is not sure which student this is',
    },
    stillOpen: 'Still open',
    nothing: 'not handed in',
    showMark: 'Open this mark',
    byJudge: (points: string): string => `the judge gives ${points}`,
    withoutChange: (points: string): string => `without your change: ${points}`,
    misplaced: 'the right answer is there, but with other text or spacing',
    pointsRange: (most: string): string => `Not saved. Type a number from 0 to ${most}.`,
    earlierHad: (points: string): string => `an earlier version had ${points}`,
    dropDecision: 'Remove my points and comment',
    keepDecision: 'Keep my points and comment',
    judgesPoints: 'The judge’s points',
    comment: 'Comment',
    wrongAnswers: (answers: string): string => `wrong answers: ${answers}`,
    previous: 'Previous',
    next: 'Next',
    step: 'Step through this program',
    hideNames: 'Hide the names',
    judgeAgain: 'Judge again',
    remove: 'Remove these files',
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
    finding: 'What the judge found',
    noProgram: 'no program',
    key: 'A solved board is 1 point, and a solved task is 10. A program that does not solve its task earns points only if it passes more random tests than one fixed answer would. Press a mark to see the program, change the points or write a comment.',
    ownRandomTests:
      'Each computer makes its own random tests for the course’s tasks, so a wrong program may get other points on another computer. “Save the marks” keeps the points as they are.',
    common: 'What the class got wrong',
    students: (count: number): string => plural(count, { one: '# student', other: '# students' }),
    answered: (count: number, answer: string): string =>
      `${plural(count, { one: '# student', other: '# students' })} gave the answer ${answer}`,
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
      'A gradebook finds students by their email address. Open your class list with “Open files”, or paste it below. For Moodle, open its offline grading worksheet instead: you get it back with the grades and your comments filled in.',
    listGiven:
      'The file has the email and the grade of each student on your class list. With Moodle’s offline grading worksheet in place of the list, your comments go back too. To use another list, paste it below.',
    worksheetGiven: (name: string): string =>
      `You get Moodle’s worksheet ${name} back, with the grades and your comments filled in.`,
    useList: (count: number): string =>
      `Use this list (${plural(count, { one: '# student', other: '# students' })})`,
    maximum: 'Maximum grade',
    scaled: (points: number, maximum: number): string =>
      `In the file, all ${number(points)} points give the grade ${number(maximum)}. This must be the maximum that your gradebook has.`,
    overMaximum: (maximum: number): string =>
      `The assignment’s maximum is ${number(maximum)}. Moodle skips any higher grade, and does not say so.`,
    takesNoComments:
      'This worksheet has no column for comments. To return them, switch on “Feedback comments” in the assignment, and download it again.',
    nobodys: (count: number): string => `Files that have no student yet: ${count}.`,
    roster: 'Class list',
    leftOut: 'These students get no grade in the file:',
    notInList: 'not found in the class list, or has no email there',
    email: 'Email address',
    gradeOf: (maximum: number): string => `Grade, of ${maximum}`,
    importSteps: [
      'In Moodle, open Grades, choose Import, and upload the file.',
      'Under “Identify user by”, set “Map from” to the first column, and “Map to” to “Email address”. If that column has usernames, choose “Username”.',
      'Under “Grade item mappings”, choose your assignment for the grade’s column. Without this, Moodle imports nothing, and still reports success.',
      'Press “Upload grades”, and check one student’s grade.',
    ],
    worksheetSteps: [
      'In Moodle, open the assignment’s Submissions, and choose “Upload grading worksheet” under Actions.',
      'If you have uploaded it before, tick “Allow updating records”.',
      'Upload the file, check the list of changes, and press Confirm.',
    ],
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
