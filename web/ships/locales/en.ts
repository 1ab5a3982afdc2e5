// The texts of ships. The other languages must have every key that this has.
import { grammarOf } from '../../locales/grammar.js';

const { number, plural } = grammarOf('en');

export const en = {
  title: 'Ships',
  rules:
    'Each of these seven ships is hidden once, rotated but never mirrored. Can you be sure to uncover all 28 ship squares with at most one miss?',
  keys: 'The arrow keys move, and Space uses the tool. Or type X (ship), O (water) or Delete.',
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
    cases: 'No fleet, case by case',
    pockets: 'Too little room',
    methods: 'A big gap between the methods',
  },
  verdicts: { yes: 'Yes', no: 'No', impossible: 'No fleet fits' },
  fewest: {
    0: 'Only one layout fits, so you need not miss at all.',
    1: 'You can be sure to uncover every ship with at most one miss.',
    2: 'One miss is not enough, but two are.',
    3: 'Two misses are not enough, but three are.',
  },
  tryingMore: 'One miss is not enough. Trying two and three…',
  noneWillDo: 'Even three misses are not enough.',
  playItOut: 'Play it out',
  tooManyHits: (squares: number): string => `${squares} squares are marked as ship, but a fleet has only 28.`,
  tooLittleRoom: (squares: number): string =>
    `A fleet needs 28 squares, and there is room on only ${squares}.`,
  fitsNowhere: (ship: string): string => `The ${ship} ship fits nowhere on this board.`,
  uncoverable: (place: string, others: number): string =>
    `No ship fits on the hit at ${place}.${others ? plural(others, { one: ' The same is true of # more hit.', other: ' The same is true of # more hits.' }) : ''}`,
  byColours:
    'Colour the board like a chessboard: a fleet cannot get the dark and light squares that it needs.',
  byCases: 'Each ship fits somewhere, but every way of putting the seven together fails.',
  noShortProof:
    'Each ship fits somewhere, but not all seven together. No proof short enough to show was found.',
  lostSquares: (count: number): string =>
    plural(count, {
      one: 'The marked square is of no use: the water leaves too little room for a ship there.',
      other: 'The # marked squares are of no use: the water leaves too little room for a ship there.',
    }),
  colours: {
    intro: 'No fleet fits. To see why, colour the squares that a ship can use like a chessboard.',
    ships:
      'Wherever they lie, six of the ships each cover 2 dark and 2 light squares. T covers 3 and 1. So a fleet has 15 of one colour and 13 of the other.',
    room: (dark: number, light: number): string =>
      `This board has ${plural(dark, { one: '# dark square', other: '# dark squares' })} and ${light} light.`,
    hits: (dark: number, light: number): string =>
      `It has ${plural(dark, { one: '# dark hit', other: '# dark hits' })} and ${light} light.`,
    end: 'So a fleet cannot get 15 of one colour and 13 of the other, and no fleet fits.',
  },
  cases: {
    intro: 'No fleet fits. To see why, try every case. Press ▷.',
    suppose: (name: string, options: number, ship: string): string =>
      options === 1 ? `So ${ship} must lie here.` : `Case ${name}: ${ship} lies here.`,
    hit: (place: string, ways: number): string =>
      ways
        ? `The hit at ${place} can be covered in ${plural(ways, { one: 'only one way', other: '# ways' })}.`
        : `Then no ship can cover the hit at ${place}: a dead end.`,
    square: (place: string, ways: number): string =>
      ways
        ? `The fleet needs every free square, and ${place} can be covered in ${plural(ways, { one: 'only one way', other: '# ways' })}.`
        : `The fleet needs every free square, but no ship can cover ${place}: a dead end.`,
    ship: (ship: string, ways: number): string =>
      ways
        ? `${ship} has ${plural(ways, { one: 'only one place', other: '# places' })} left.`
        : `Then ${ship} has no place left: a dead end.`,
    room: (squares: number, needed: number): string =>
      `The other ships need ${needed} squares, and can reach only ${squares}: a dead end.`,
    points: (points: number, most: number, ofEach: string): string =>
      `Give the hits the points shown, ${points} in all. Even in their best places, the ships to be placed cover only ${plural(most, { one: '# point', other: '# points' })}: ${ofEach}.`,
    hitLeft: 'So some hit stays uncovered: a dead end.',
    hitAlwaysLeft: 'So some hit stays uncovered, and no fleet fits.',
    end: 'Every case has come to a dead end, so no fleet fits.',
  },
  missKey: 'A number tells how many of these layouts a miss there would leave.',
  showsLayout: (layout: number): string => `The board shows layout ${layout}.`,
  conclusion:
    'So any shot that could tell these layouts apart may miss and leave two or more. Then you may miss again. The answer is no.',
  counting: 'Counting the layouts…',
  layoutsFit: (count: number): string =>
    plural(count, { one: '# layout fits this board.', other: '# layouts fit this board.' }),
  tooManyLayouts: (limit: number): string => `More than ${number(limit)} layouts fit this board.`,
  shading: 'An unknown square shows the percentage of them that cover it.',
  layoutMeans: 'Fleets on the same squares are one layout.',
  layout: (layout: number): string => `Layout ${layout}`,
  ifMiss: 'left by a miss',
  dots: 'A dot marks a square that not all of these layouts cover.',
  ruledOut: 'not possible',
  planIntro: 'The plan: fire only where a miss would leave a single layout. Press ▷ to follow it.',
  shot: (place: string, layout: number, left: number): string =>
    `Fire at ${place}. A miss means layout ${layout}, and the rest is certain. A hit leaves ${plural(left, { one: '# layout', other: '# layouts' })}.`,
  lastLayout: (layout: number, squares: number): string =>
    `Only layout ${layout} is left. ${squares ? `Uncover its ${plural(squares, { one: 'last square', other: 'last # squares' })} at no risk.` : 'It is all uncovered.'}`,
  counterIntro: (count: number): string =>
    `No plan works, even for just these ${count} layouts. They differ on the marked squares: point at one to see what a miss there leaves.`,
  dispute: (place: string, layouts: string): string =>
    `A miss at ${place} leaves layouts ${layouts}, and it may take another miss to tell them apart.`,
  misses: 'Misses',
  answered: (place: string, hit: boolean): string => `${hit ? 'A hit' : 'A miss'} at ${place}.`,
  toGo: (squares: number, misses: number): string =>
    `Ship squares to find: ${squares}. Misses left: ${misses}.`,
  safeShot: (place: string): string => `Fire at ${place}: you can still win, whatever the answer.`,
  nothingToPlay: 'No fleet fits, so there is nothing to fire at.',
  legend: {
    ship: 'A ship, with its letter',
    share: 'Share of the layouts with a ship here',
    counted: 'The squares, counted',
    left: 'Layouts left after a miss here',
    options: 'Ways to cover this hit',
    points: 'The points of this hit',
    marked: 'A square that this step is about',
    disputed: 'The layouts differ here',
    safe: 'A sure hit',
    moved: 'The ship just placed or taken back',
    target: 'The chosen square',
    chequered: 'A ship can lie here; coloured as a chessboard',
  },
  how: {
    work: 'Bars: ships placed.',
    methods: {
      'in-order': {
        name: 'Ships in order',
        idea: 'Try the ship I in every place, then the ship O, and so on. A hit without a ship is noticed only near the end. So each place of one ship is tried again with each place of the next.',
      },
      'first-hit': {
        name: 'Cover the first hit',
        idea: 'Take the first hit that has no ship yet, and try only the ships that cover it. That leaves few choices, as long as there are such hits. But a dead end lower on the board is still found again and again.',
      },
      'fewest-options': {
        name: 'Least choice first',
        idea: 'Count the options for every hit without a ship, and for every ship. Go on with the one that has the fewest. Forced moves and dead ends then come first. Each step costs more, but there are far fewer.',
      },
    },
    jumps: { dead: 'First dead end', layout: 'First layout' },
    shipOptions: 'Options for each ship:',
    fewest: (most: number): string => `The numbers count the options, up to ${most}. Take the smallest.`,
    stack: 'Placed ships',
    found: (count: number): string => `Layouts found: ${count}`,
    begin: 'Read a game, list every place for each ship, and start with none placed.',
    place: (ship: string, option: number, options: number): string =>
      `Option ${option} of ${options}: place ${ship}.`,
    back: (ship: string): string => `Take ${ship} back.`,
    tooManyHits: (hits: number, ships: number): string =>
      `${plural(hits, { one: '# hit has', other: '# hits have' })} no ship yet, and ${ships ? `only ${4 * ships} ship squares are` : 'no ship is'} left: a dead end.`,
    layout: (found: number): string => `All seven ships are placed, and cover every hit: layout ${found}.`,
    repeat: 'All seven ships are placed, but this layout was found before.',
    goOn: 'One miss is still enough for the layouts found, so go on.',
    stop: 'One miss is not enough for the layouts found, and more layouts cannot help. Stop.',
    verdicts: {
      yes: (found: number): string =>
        `There ${plural(found, { one: 'is # layout', other: 'are # layouts' })} in all, and one miss is enough: yes.`,
      no: (found: number): string => `One miss is not enough for the ${found} layouts found: no.`,
      impossible: (_found: number): string => 'Everything is tried, and no fleet fits.',
    },
  },
  question: 'Can you be sure to uncover every ship square with at most one miss?',
  firstHint: 'List the ways to complete the fleet. A shot is safe if at most one of them has water there.',
  squareHint: (place: string): string => `Think about ${place}. How many layouts would a miss there leave?`,
  noFleet: 'No fleet',
  fitHint:
    'Every ship needs a place, and every hit needs a ship. Start with the hits that have few neighbours.',
  countHint: 'Is there a way to complete the fleet? If so, can any of its ships be moved?',
  showYes: 'Show it first: with Fire, uncover the whole fleet with at most one miss.',
  showNo: (drawn: number): string =>
    `Show it with Pencil: draw layouts until one miss cannot tell them apart. That takes three or more, and you have ${drawn}.`,

  playHelp: 'Press an unknown square to fire.',
  won: 'You win: the whole fleet is uncovered!',
  lost: 'You lose: that is one miss too many.',
  revealed: 'This fleet fits every hit and miss.',
  blunder: (shot: number, place: string): string =>
    `Shot ${shot}, at ${place}, was a mistake: after it you cannot be sure to win. Take it back.`,
  needsMisses: (misses: number): string =>
    `With so few misses, nobody can be sure to win on this board. Set “Misses” to ${misses}.`,
  hopeless: 'Nobody can be sure to win on this board, even with three misses. Try another board.',
  someShown: 'These are some of them.',
  fire: 'Fire',
  pencil: 'Pencil',
  pencilled: 'Pencilled ship',
  pencilHelp: 'Press the unknown squares where you think ships lie.',
  rubOut: 'Too many: press a pencilled square to remove it.',
  pencilledOf: (squares: number, all: number): string => `Ship squares: ${squares} of ${all}.`,
  kept: (layout: number): string => `A fleet fits there: layout ${layout} is kept. Now draw another.`,
  enough: 'That is enough: one miss cannot tell these layouts apart. Choose No, and press Check.',
  afterWin: 'Choose Yes, and press Check.',
  afterLoss: 'Start again, or if no way can win, choose Pencil.',
  keptBefore: 'You have this layout already.',
  notAFleet: 'The seven ships cannot cover exactly these squares.',
};

/** Only the full page needs these, so they stay out of dist/triptych.js. */
export const enMaterial = {
  shortName: 'Ships',
  source: 'ACM ICPC SWERC 1996',
  rules: [
    'Your opponent has placed each of the seven tetrominoes (I, O, T, S, Z, J and L) exactly once on a grid. They may be rotated, but not mirrored. They may touch, but not overlap. Some squares are already uncovered, and some fleet fits them.',
    'You uncover further squares one at a time, and may choose each after seeing the earlier ones. Uncovering water is a miss. Can you be sure to uncover all 28 ship squares with at most one miss?',
    'Only the squares matter: two fleets that cover the same 28 squares are the same layout.',
  ],
  input:
    'Several games. Each has a line with the width w and the height h, then h rows of w characters, then a blank line: x is ship, o is water, and a dot is not yet uncovered. The line 0 0 ends the file.',
  output: 'For each game, three lines: Game #k, where k counts from 1; then yes. or no.; then a blank line.',
  limits: '2 ≤ w, h ≤ 16.',
  legend:
    'A cross is a ship, a ring is water, and a grey square is unknown. Write “yes”, “no”, or “no fleet fits”.',
  plan: (places: string): string => `Fire at ${places}. After any miss, only one layout is left.`,
  counterExample: 'No plan works. The layouts drawn below are enough to show this.',
  lessons: [
    'Crosses are ship, rings are water. One ship square is hidden: find it with at most one miss.',
    'A hit costs nothing. After a miss, is the rest certain?',
    'If firing cannot win, show it: with Pencil, put the last ship square in one place at a time.',
    'Not every way of filling the gaps is a fleet. Pencil them to see which are.',
    'A shot is safe if a miss would leave only one layout. Which of these are?',
    'Count, for each unknown square, the layouts that have water there.',
    'After a hit fewer layouts are possible, so a hit can make another shot safe.',
    'Before planning any shot, see that every hit can belong to a ship.',
    'It is not the number of layouts that decides, but how they differ.',
    'All of this together. A few layouts can be enough for a proof.',
  ],
};
