// The texts of the judge and of its section on the page. The other languages must have every key that this has.

import { grammarOf } from '../../locales/grammar.js';

const { number, plural } = grammarOf('en');

export const en = {
  puzzle: 'Puzzle',
  title: 'Judge',
  heading: 'Check my program for',
  statement: 'Statement',
  statements: {
    title: 'Statements',
    input: 'Input',
    output: 'Output',
    limits: 'Limits',
    sampleInput: 'Sample input',
    sampleOutput: 'Sample output',
  },
  guide: {
    example: 'A tiny example',
    idea: 'The idea',
    hints: 'Hints',
    hint: (number: number, all: number): string => `Hint ${number} of ${all}`,
    showModel: 'Show the model program',
    model: 'Model program',
    beforeModel: 'This task then counts as given up, until you solve it.',
    toCopyFrom: 'Earlier programs that you can copy from',
    newPython: 'Python that you need here',
    beforeGivingUp: 'What you hand in will say that you gave up, and will have your program as it is now.',
  },
  python: {
    def: '`def name(a, b):` makes a function: lines that run each time you write `name(1, 2)`, with those values in `a` and `b`. `return x` ends it at once, and gives `x` back. So put a total’s `return` after the loop, and not inside it.',
    unpacking: '`a, b = [1, 2]` gives each name one value. `for a, b in pairs:` does that for each pair.',
    logic: '`and`, `or` and `not` join conditions. `x in things` tells whether `x` is there.',
    continue: '`continue` skips the rest of the loop’s lines, and goes on with its next turn.',
    break: '`break` leaves the loop at once.',
    tuple: '`(row, column)` is a tuple: like a list, but it cannot change, so it may go into a set.',
    set: '`seen = set()` is an empty set. `seen.add((1, 2))` adds one tuple, and `(1, 2) in seen` asks for it.',
    deque:
      '`from collections import deque`, at the top, fetches Python’s queue. `append` adds at its back, and `popleft()` takes from its front.',
    slice: '`text[2:5]` is the letters 2, 3 and 4. `text[:2]` is those before 2, and `text[2:]` is the rest.',
    dict: '`table = {}` is an empty dict. `table[key] = 5` stores a value under a key, and `table[key]` reads it.',
    oneLine: '`print(x, end=" ")` stays on the line, so a loop can print several numbers on one.',
    format:
      '`print(f"Game #{game}")` puts the value of `game` inside the text. `print()` prints an empty line.',
    indent: 'To move many lines into a loop or a function, select them and press Tab.',
  },
  stepper: {
    title: 'Step through my program',
    preparing: 'Running the program, and noting each step…',
    help: 'Press › for one step, or a line’s number to go on to that line.',
    line: (line: number): string => `Line ${line}.`,
    next: (line: number): string => `Line ${line} runs next.`,
    returns: (name: string): string => `${name} returns`,
    ends: (name: string): string => `The call of ${name} ends.`,
    yields: (name: string): string => `${name} pauses, and will go on later. It yields`,
    raises: (name: string, error: string): string => `${name} raises ${error}, and returns nothing.`,
    throw: (line: number): string => `Line ${line} throws an exception.`,
    index: (line: number): string =>
      `Line ${line} uses an index that is out of range. C++ goes on, but anything may follow.`,
    end: 'The program has ended.',
    exit: (line: number): string => `Line ${line} ends the program with exit().`,
    endsIn: (line: number): string => `The program ends in line ${line}.`,
    stuck: (line: number): string => `The program was still in line ${line} when its time ran out.`,
    stuckAtStart:
      'The time ran out before the program’s first line. Look at the values that its global variables start with.',
    empty: 'The program has no line to run yet.',
    fault: (error: string): string =>
      `Triptych could not note any more steps (${error}). This is no mistake of your program.`,
    cut: 'The program goes on after this step.',
    goOn: 'Show the next steps',
    searching: 'Running the program further…',
    resumed: 'The steps are now counted from here.',
    back: (name: string): string => `Back from ${name}.`,
    ownCopy: (names: string): string => `It changed only its own copy of ${names}.`,
    input: 'The input',
    game: (game: number): string => `Game ${game} of the input`,
    unknownGame:
      'The input has several games. A board is drawn while a variable holds the rows of one of them.',
    largeBoard: 'Large board',
    toLine: (line: number): string => `Go on to the next run of line ${line}`,
    neverAgain: (line: number): string => `Line ${line} does not run after this step.`,
    notInTime: (line: number): string => `The time ran out before the program came to line ${line}.`,
    neverBack: 'The time ran out before the next step.',
    endsFirst: 'The program ends before it has finished this line.',
    over: 'Step without entering calls',
    toError: 'To the error',
    variables: 'Variables',
    unset: 'no value yet',
    more: (count: number): string => `${count} more`,
    roles: { copy: 'a copy', reference: 'a reference' },
    showAll: 'Show all',
    showLess: 'Show less',
    boards: '3×3 boards',
    stack: (calls: number): string => `Unfinished calls: ${calls}`,
    draw: (name: string): string => `Draw ${name}`,
    changed: 'A variable on yellow has just changed. Press a variable’s box to draw it on the board.',
    shared:
      'Names in one row are one and the same object, and so is each blue tag with that name. Change it anywhere, and it changes everywhere.',
    output: 'Output so far',
  },
  share: {
    parts: {
      statement: 'Statement',
      idea: 'The idea',
      hints: 'Hints',
      model: 'Model program',
      editor: 'Editor',
      input: 'Own input',
      stepper: 'Stepping',
    },
    onlyIn: (name: string): string => `Only in ${name}`,
    withCode: 'Start from the code that is now in my editor (not in a frame)',
  },
  task: 'Task',
  nextTask: (title: string): string => `Next: ${title}`,
  carried: (title: string): string => `This starts from your program that solved “${title}”.`,
  bestProgram: (points: number, most: number): string =>
    `Your best program has ${points} of ${most} points. It is the one that counts, and it is not the code above.`,
  inCourse: 'You have a program for this task in the course.',
  openIt: 'Open it',
  programElsewhere:
    'Your points are for a program that is in another browser. Hand in from there, or solve the task again here.',
  noScript: 'The editor could not be fetched from the site. Check the connection.',
  noSite:
    'Programs run only on a hosted Triptych page: the editor and the languages are too large for this offline file. You can still compare an output below.',
  retry: 'Try again',
  intro:
    'For a program in another language, paste an input and what your program printed for it. White space at the ends of lines does not matter, nor does the language of a ships verdict.',
  output: 'Your program’s output',
  compare: 'Compare',
  differs: (line: number): string => `The first difference is on line ${line} of the output.`,
  downloadTests: 'Download the tests',
  turnedTests: 'Download them with the height first',
  problemFor: (judge: string): string => `Download the problem for ${judge}`,
  stress: 'To search for a failing input automatically, use the command:',

  language: 'Programming language',
  otherLanguage: 'Other',
  code: 'Your program',
  keys: 'Ctrl+Enter runs the tests. Tab indents; Esc, then Tab, leaves the editor.',
  editor: {
    Find: 'Find',
    Replace: 'Replace',
    next: 'next',
    previous: 'previous',
    all: 'all',
    'match case': 'match case',
    regexp: 'regexp',
    'by word': 'by word',
    replace: 'replace',
    'replace all': 'replace all',
    close: 'close',
    'Go to line': 'Go to line',
    go: 'go',
    'Control character': 'Invisible character',
  },
  open: 'Open',
  save: 'Save',
  starter: 'Starter code',
  replaced: 'Your code has been replaced. Undo brings it back.',
  versions: {
    title: 'Earlier versions',
    judged: 'Run',
    replaced: 'Replaced',
    course: 'From the course',
    elsewhere: 'From another exercise',
    lines: (count: number): string => plural(count, { one: '# line', other: '# lines' }),
  },
  unsaved: 'This browser will not keep your code. Press Save before you leave.',
  otherFile: (endings: string): string => `Only a source file can be opened here: ${endings}.`,
  longFile: (kilobytes: number): string => `A program may have at most ${kilobytes} KB.`,
  badAttribute: (written: string, known: string): string =>
    `This lesson has ${written}, but it must be one of: ${known}.`,
  badOwnTask: 'This lesson’s own-task is damaged, or was made by a newer version. Copy it again from Share.',
  mangled:
    'A part of the starter code was taken for HTML tags, and may have changed. The lesson should have it inside <script type="text/plain">…</script>.',

  runAll: 'Run all tests',
  stop: 'Stop',
  tryOwn: 'Try an input of your own',
  ownInput: 'Your input',
  runOwn: 'Run on this input',
  earlierInput: 'Bring back my earlier input',
  sizeOrder: 'A game’s first line has',
  orders: { 'width-first': 'the width first', 'height-first': 'the height first' },
  firstRun: (name: string, bytes: number): string =>
    `The first run downloads ${name} (${number(bytes / 1e6)} MB), and the browser keeps it.`,
  offline: (name: string): string =>
    `You are offline, and ${name} has not been downloaded to this browser yet. You can write a program, but you cannot run it until you are online.`,
  inCopy: {
    inside: (name: string): string => `${name} is in this copy of Triptych.`,
    site: (name: string, bytes: number): string =>
      `${name} is not in this copy of Triptych. The first run downloads it (${number(bytes / 1e6)} MB) from the site that the copy came from.`,
    nowhere: (name: string): string => `${name} is not in this copy of Triptych, so it cannot be run here.`,
  },
  limit: (milliseconds: number): string =>
    `Time limit on this device: ${number(milliseconds / 1000)} s for each test.`,

  result: 'Result',
  fetching: (name: string, bytes: number): string => `Loading ${name} (${number(bytes / 1e6)} MB)…`,
  starting: (name: string): string => `Starting ${name}…`,
  stages: { compiling: 'Compiling…', testing: 'Running…', stopped: 'Stopped' },
  notRun: 'The program was not run',
  unavailable: {
    'left-out': (name: string): string =>
      `${name} is not in this copy of Triptych. Use Python, or ask your teacher where to run ${name}.`,
    'site-unreached': (name: string): string =>
      `${name} is not in this copy of Triptych, and could not be fetched from the site that the copy came from. Python is in the copy, and needs no site.`,
    incomplete: (): string =>
      'Some of Triptych’s files are missing. Unzip the whole zip, and keep the judge folder beside index.html.',
    absent: (): string =>
      'Programs cannot run here: this copy of Triptych lacks the files of its judge/ folder. Whoever set it up can copy that folder from the site’s zip in a release.',
    'not-found': (name: string): string =>
      `${name} could not be downloaded. Check the connection. If that is fine, this site lacks Triptych’s judge/ folder.`,
    damaged: (name: string): string =>
      `${name} was damaged on its way from the site. Run the program again. If this stays, the site’s own copy is damaged.`,
    blocked: (name: string): string =>
      `This page’s security policy does not let ${name} start. Use the judge on Triptych’s own page.`,
    outdated: (): string =>
      'This page and the site have different versions of Triptych. Press Save to keep your code, and reload the page. If this is a SCORM package or an offline file, ask your teacher to make it again.',
    unsupported: (name: string): string =>
      `This browser could not start ${name}. It may be too old, or short of memory.`,
  },
  fault: 'The judge itself failed, twice. This says nothing about the program. Run it again.',
  verdicts: {
    accepted: 'Solved',
    'wrong-answer': 'Wrong answer',
    'time-limit': 'Time limit exceeded',
    'run-error': 'Run-time error',
    'compile-error': 'Compile error',
  },
  solved: 'Solved',
  solvedFast: 'Solved, and fast',
  tooSlow: 'Right, but too slow',
  points: (points: number, most: number): string => `${points} of ${most} points`,
  aboutPoints: (points: number, most: number): string => `about ${points} of ${most} points`,
  rightOnOwn: 'Right on this input',
  notAnswered: 'This task has right answers only for its own tests, so check this one yourself.',
  ranOnOwn: 'The program has ended',
  outdated: 'The code or its settings have changed since this run.',
  tests: 'Tests passed',
  groups: {
    samples: 'Samples',
    small: 'Small',
    edge: 'Special cases',
    fresh: 'Random',
    large: 'Large',
    hard: 'Hard',
  },
  testNames: {
    samples: (index: number): string => `Sample ${index}`,
    small: (index: number): string => `Small test ${index}`,
    edge: (index: number): string => `Special case ${index}`,
    fresh: (index: number): string => `Random test ${index}`,
    large: (index: number): string => `Large test ${index}`,
    hard: (index: number): string => `Hard test ${index}`,
  },
  eachTest: 'Each test, with its time',
  testResults: {
    accepted: 'right',
    'wrong-answer': 'wrong answer',
    'run-error': 'run-time error',
    'time-limit': 'time limit exceeded',
    'cut-short': 'stopped early, to save time',
  },
  seconds: (milliseconds: number): string => `${number(Math.ceil(milliseconds) / 1000)} s`,
  untried: 'not run',
  passedAll: (count: number): string => `It passed all ${count} tests.`,
  failedIn: (name: string): string => `It fails first on “${name}”.`,
  shrinking: 'Looking for a smaller input that fails too…',
  shrunk: 'Below is the simplest input found that fails too.',
  overTime: (milliseconds: number): string => `It had not ended after ${number(milliseconds / 1000)} s.`,
  endless: 'This input is small, so look for an endless loop or repeated work.',
  noPointsYet: 'You stopped the run, so its points are not known.',
  alsoUnended: 'On other small tests it was stopped before it had ended. Look for an endless loop too.',
  makeFast: 'Show me how to make it fast',
  mayBe: 'It may be this common mistake:',
  looksLike: (name: string): string => `This code looks like ${name}, but it was run as another language.`,
  runAs: (name: string): string => `Run it as ${name}`,
  searchedList: (name: string): string =>
    `Perhaps \`in ${name}\` is slow: it reads the whole list each time. A set is searched at once. It takes tuples such as \`(1, 2)\` and strings, but no lists.`,
  readsOrder: {
    'width-first': 'Your program seems to read the width first, but these tests give the height first.',
    'height-first':
      'Your program seems to read the height first, as the original judges’ data has it. These tests give the width first.',
  },
  runInOrder: { 'width-first': 'Run with the width first', 'height-first': 'Run with the height first' },
  misplaced: {
    spacing: {
      python:
        'The right answer is there, but its spaces or line breaks differ. `print(a, b)` puts a space between, `print(f"#{a}")` puts none, and `print(a, end=" ")` stays on the line.',
      cpp: 'The right answer is there, but its spaces or line breaks differ. `cout` prints only the spaces and line breaks that you give it.',
    },
    'among-prints': {
      python:
        'The right answer is there, among other lines. Remove the other prints, such as an earlier task’s answer. To keep one for debugging, write `import sys` at the top, and `print(x, file=sys.stderr)`.',
      cpp: 'The right answer is there, among other lines. Remove the other prints, such as an earlier task’s answer. To keep one for debugging, write it to `cerr`.',
    },
    'after-prompt':
      'The right answer is there, after other text on its line. Print the answer alone, and ask for nothing: write input(), not input("Enter n").',
  },
  otherFiles: (names: string, name: string): string =>
    `The program opens ${names}, which the judge does not use. Read standard input and print the answer, or use ${name}.in and ${name}.out.`,
  problems: {
    compile: 'The code has a mistake.',
    'compile-time':
      'The compiler did not finish. Look for a template or a constant that is worked out without end.',
    undefined:
      'This name is declared and used, but never defined. If it is a function, write its body, and check that the parameters are the same.',
    exception: 'The program stopped on an exception.',
    recursion:
      'The recursion went too deep. Check that it ends. If it does, a search this long needs a queue or a stack of your own here.',
    output: 'The program printed far too much, perhaps in an endless loop, and was stopped.',
    memory:
      'The program needs more than 256 MB of memory. Look for an array that is too large, or a list that keeps growing. A search does that if it does not mark what it has seen.',
    index: 'An index or a pointer was out of range. In an array of n items, the last index is n − 1.',
    division: 'The program divided by zero.',
    exit: 'The program ended with an error code. main must return 0, and exit must be given 0.',
    trap: 'The program crashed.',
    stack: 'A function’s own variables take more than 256 MB. Make its arrays smaller.',
    null: 'The program used a null pointer.',
    'no-return': 'This function must return a value, but it ended without one.',
    assertion: 'The condition of an assert was false.',
    'not-gcc':
      'Your program may be right. It uses something that GCC has on Linux, and that the compiler here, Clang in a browser, does not.',
    'no-module':
      'The program imports a module that is not here. Check its name. Only Python’s standard library can be used, so numpy cannot.',
    'browser-stack':
      'Your program may be right, but a browser cannot recurse this deep through generators, map, sorted or the like. Use plain calls, or a loop.',
    coroutine: 'A program with coroutines can be run, but not stepped through.',
  },
  message: 'Message',
  toLine: (line: number): string => `Go to line ${line}`,
  smallerInput: 'A simpler input',
  rightOutput: 'Right answer',
  yourOutput: 'Your program’s answer',
  printed: 'The program’s answer',
  noOutput: 'nothing',
  onlySpaces: 'The marked lines differ only in their spaces.',
  standardError: 'Other messages (standard error)',
  largeRunning: 'It has passed the small tests. The large ones are still running.',
  largeStopped:
    'It has passed the small tests. Its speed on the large ones is not known, since you stopped the run.',
  tooLarge: 'The large test that it did not finish',
  slowOnLarge: 'Every answer that it gave was right. The largest tests need a faster program.',
  compilerWarns: 'The compiler has a warning.',
  warnings: {
    uninitialised:
      'A variable is used before it has a value. Give it one where it is declared, as in `int count = 0;`.',
    noReturn: 'This function can end without a `return`.',
    assignment: 'One `=` gives a value to a variable. To compare, write `==`.',
    noEffect: 'This is worked out, but its result is not used.',
    emptyBody: 'A `;` ends this `if` or loop, so the next lines are not a part of it.',
  },
  plain: {
    listInSet:
      'A list cannot go into a set or be a dict’s key, since it can change. Use a tuple such as `(row, column)`. For a list inside it, write `tuple(board)`.',
    setInSet: 'A set cannot go into another set, since it can change. Write `frozenset(…)` around it.',
    none: 'A value here is `None`. A function gives that when it ends without `return`, and so do `append`, `add` and `sort`. Check where the value comes from.',
    index:
      'The index is past the end. With n items, the last index is n − 1. Print the index and the length just before this line.',
    emptyPop: 'There is nothing left to take out. Check `len(…) > 0` first.',
    textAndNumber:
      'A text and a number are mixed here. What `input()` gives is always text: `int(…)` makes a number of it, and `str(…)` goes the other way.',
    notAnIndex:
      'A whole number is needed here. Turn a text into one with `int(…)`, divide with `//`, and write two indexes as `grid[row][column]`.',
    changedString:
      'A string cannot be changed. Make a list of it with `list(…)`, or build a new one: `text[:i] + "X" + text[i + 1:]`.',
    arguments:
      'The call has more or fewer values in its brackets than the function’s `def` line. Compare the two.',
    oneArgument:
      '`add` and `append` take one thing. Put several values in brackets of their own: `seen.add((row, column))`.',
    notAQueue:
      'A list has no `popleft`. Write `from collections import deque` at the top, and make the queue with `deque([…])`.',
    emptyBraces: 'A dict is used as a set here. `{}` is an empty dict, and an empty set is `set()`.',
    pastInput:
      'The program asks for a line, but the input has ended. Each `input()` reads one line: count them against the input below.',
    notANumber:
      '`int(…)` was given a text that is not one whole number. The message shows that text. If it has several numbers, `split()` it first.',
    unpacking:
      'The names on the left are more or fewer than the values that they get. Print the values just before this line.',
    outerVariable:
      'The function reads this variable before it has given it a value. If you mean the one outside, begin the function with `global` and its name.',
    unknownName: 'This name is not known here. Check its spelling, and that it is made before this line.',
    missingKey: 'The dict or set does not have this key. Check with `in` first, or give it a first value.',
    noWindow:
      'A program cannot open a window or draw here, so `turtle`, `tkinter` and `pygame` do not work. Read with `input()`, and answer with `print()`.',
    oddSpaces:
      'The code has invisible characters, which the editor shows as red dots. Put plain spaces in their place.',
    indentation:
      'The spaces at the start of this line do not fit. The lines of one block must start in the same column, further right than its `if`, `for` or `def`.',
    colon: 'A line with `if`, `else`, `for`, `while` or `def` must end with a colon.',
    equals: 'One `=` gives a value to a variable. To compare, write `==`.',
    bracket:
      'A bracket has no partner. Count the opening and the closing ones, here and on the lines before.',
    semicolon: 'A `;` is missing, on this line or at the end of the one before.',
    quotes:
      "A letter is compared with a string. One letter has single quotes, as in `'X'`, and a string has double ones.",
  },
  useInput: 'Copy to my own input',
  terms: (name: string): string =>
    `Here a program reads standard input and prints its answer, or uses ${name}.in and ${name}.out. Full stops are part of the answer. Memory is 256 MB. The time limit depends on the device: the first run shows it under the editor.`,
};
