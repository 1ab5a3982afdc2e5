// The texts of the maze. The other languages must have every key that this has.
import { grammarOf } from '../../locales/grammar.js';

const { number, plural } = grammarOf('en');

export const en = {
  title: 'Maze Tac Toe',
  rules:
    'Bessie walks the maze. A paper writes its letter on her 3×3 board, on the square that it shows, if that is empty. She stops when a line reads MOO, either way. On how many boards can she stop?',
  keys: 'The arrow keys move, and Space uses the tool. Or type W (wall), B (start), Delete, or a paper such as M13.',
  labels: 'Text on the papers',
  wall: 'Wall',
  floor: 'Floor',
  start: 'Start',
  square: 'Square',
  bessie: 'Bessie is here',
  paper: (paper: string): string => `paper ${paper}`,
  borderStays: 'The border of a maze is always wall.',
  paperLost: (paper: string): string => `Bessie has taken the place of ${paper}. Undo brings it back.`,
  startStays: 'A maze needs its start. Move Bessie with the Start tool first.',
  examples: {
    sample: 'The contest’s sample',
    first: 'One line and an extra paper',
    spoiled: 'A paper in the way',
    everything: 'Every board, on 25×25',
    methods: 'A big gap between the methods',
  },
  boards: (count: number): string => plural(count, { one: '# winning board', other: '# winning boards' }),
  someBoards: 'A winning board is a 3×3 board with a MOO, on which Bessie can stop.',
  noBoards: 'No walk makes a line of her board read MOO.',
  reachable: 'The marked cells are those that Bessie can reach.',
  lacks: {
    papers: 'She cannot reach any paper.',
    m: 'She cannot reach a paper with an M.',
    o: 'MOO needs an O on two squares, and the papers that she can reach do not give that.',
    line: 'The papers that she can reach never put M, O and O on one line, in that order.',
    order: 'The papers for a MOO are there, but a wrong letter is always in the way.',
  },
  spoilt: (papers: string, spoiler: string, place: string, several: boolean): string =>
    `For example, ${papers} make a MOO. But she must first step on ${spoiler} (${place})${several ? ' or on another framed paper' : ''}, which spoils it.`,
  gallery: 'Winning boards',
  filter: 'Filter',
  anything: 'anything',
  pickHelp: 'Pick a board to see the walk to it.',
  filterHelp: 'Press a ? to filter the boards.',
  matching: (shown: number, total: number): string =>
    `Boards that match: ${number(shown)} of ${number(total)}.`,
  clearFilter: 'Show all',
  shortest: (steps: number): string =>
    `The shortest walk to the chosen board takes ${plural(steps, { one: '# step', other: '# steps' })}. Press ▷ to follow it.`,
  directions: { N: 'north', E: 'east', S: 'south', W: 'west' },
  steps: (step: number, direction: string): string => `Step ${step}: ${direction}.`,
  squares: [
    'top left',
    'top middle',
    'top right',
    'middle left',
    'centre',
    'middle right',
    'bottom left',
    'bottom middle',
    'bottom right',
  ],
  writes: (letter: string, square: string): string =>
    `She writes ${letter} in the ${square} square of her board.`,
  alreadyFilled: (square: string): string => `The paper writes nothing: her ${square} square is filled.`,
  moo: 'MOO! She stops.',
  legend: {
    bessie: 'Bessie',
    paper: (paper: string): string =>
      `Paper ${paper}: writes ${paper[0]} in row ${paper[1]}, column ${paper[2]} of her board`,
    spent: 'Its square is filled already',
    spoiler: 'This paper spoils the MOO',
    walk: 'Her walk',
    reachable: 'She can get here',
    count: 'How many boards have reached this cell (not a distance)',
    now: 'The cell of this step',
    dropped: 'This step is dropped',
    touched: 'A paper that the flood fill touches',
    written: 'The paper being written',
  },
  how: {
    work: 'Bars: visits to cells.',
    jumps: {
      cells: 'The step to watch',
      states: 'First return to a cell',
      regions: 'First shared flood fill',
    },
    methods: {
      cells: {
        name: 'Each cell once',
        idea: 'Search breadth first: visit the nearest cells first, and never enter a cell twice. That is at most 625 visits. How many boards will it find?',
      },
      states: {
        name: 'Each cell and board once',
        idea: 'A state is Bessie’s cell together with her board. Visit every state once, the nearest first. So the maze is walked once for each board. A number on a cell counts the boards that have reached it.',
      },
      regions: {
        name: 'One flood fill for many boards',
        idea: 'She can always walk back, so only the filled squares decide where she can go. A flood fill marks all those cells, and boards with the same filled squares share it. There are 19,683 boards, but only 512 sets of squares.',
      },
    },
    currentBoard: 'Current board',
    queue: (size: number): string => `Queue: ${number(size)}`,
    thrownAway: 'The mistake',
    dropped: 'dropped',
    neverFound: 'never found',
    filled: 'Filled squares',
    group: (size: number): string => `Such boards: ${number(size)}`,
    copies: 'Their copies',
    start: (place: string): string => `Put the start, ${place}, in the queue with an empty board.`,
    take: (place: string): string =>
      `Take the next cell from the queue: ${place}. Its board is now the current one.`,
    push: (place: string): string => `The step to ${place} is new. Put it in the queue.`,
    returns: (place: string): string =>
      `She has been at ${place}, but with another board. So this is a new state, and the cell is visited again.`,
    seenCell: (place: string): string => `The cell at ${place} has been seen. Drop this step.`,
    seenState: (place: string): string => `She has been at ${place} with this board. Drop this step.`,
    shared: (boards: number, cells: number): string =>
      `This one flood fill is enough for ${number(boards)} boards. A search for each would take ${number(boards * cells)} visits.`,
    loses: (place: string): string =>
      `Here it goes wrong. It drops the step to ${place}, since that cell has been seen. But it was seen with another board. The dropped board leads to a win, which is now never found.`,
    won: (fresh: boolean, found: number): string =>
      `The board reads MOO, so she stops. ${fresh ? 'It is new' : 'It was found before'}: ${number(found)} so far.`,
    set: (squares: number, boards: number): string =>
      `Take the next set of squares: ${plural(squares, { one: '# square is', other: '# squares are' })} filled, on ${plural(boards, { one: '# board', other: '# boards' })}.`,
    flood: (cells: number, papers: number): string =>
      `Flood fill from the start, over the floor and the papers whose square is filled: ${plural(cells, { one: '# cell', other: '# cells' })}. It touches ${plural(papers, { one: '# paper', other: '# papers' })} that she can write.`,
    write: (letter: string, square: string, won: number, found: number): string =>
      `Copy each of these boards, with ${letter} in its ${square} square. Copies that read MOO: ${number(won)}. Wins in all: ${number(found)}.`,
  },
  question: 'On how many different boards can Bessie stop?',
  firstHint:
    'She can always walk back the way she came. Which papers can she reach first, and which only after those?',
  boardHint: (board: string): string => `Try to reach this board, given row by row: ${board}.`,
  lineHint:
    'For each line of her board, look for an M at either end. A paper that she does not need makes a different board.',
  orderHint: 'Which papers must she cross to reach the others, and which squares do they fill?',
  collect: 'Find every winning board by walking Bessie. Press Check when there are no more.',
  moreBoards: 'There are more boards.',

  walkHelp: 'Walk Bessie over papers to spell MOO: use the arrows, or press beside her.',
  foundBoards: 'Boards found',
  faceDown: 'not yet found',
  foundOf: (found: number, all: number): string => `Found ${number(found)} of ${number(all)}.`,
  foundSoFar: (found: number): string => `Boards found: ${number(found)}.`,
  foundAll: 'You have found them all!',
  newBoard: 'MOO! A new board.',
  oldBoard: 'MOO, but you had this board already.',
  nothingNew: 'No new board can be reached from here. Take back some steps, or start again.',
  wayOn: (direction: string): string => `Go ${direction}, along the marked cells to the next paper.`,
};

/** Only the full page needs these, so they stay out of dist/triptych.js. */
export const enMaterial = {
  shortName: 'Maze',
  source: 'USACO 2021 US Open, Silver',
  rules: [
    'Bessie the cow walks north, south, east or west through an n×n maze whose border is all wall. She may visit a cell as often as she likes. She carries a 3×3 board that starts empty.',
    'Some cells hold a paper with a letter, M or O, and a square of her board: M13 means M in row 1, column 3. When she steps on a paper she must write its letter on that square, unless the square is already filled.',
    'She stops as soon as a row, a column or a diagonal reads MOO, forwards or backwards. Count the different boards on which she can stop.',
  ],
  input:
    'A line with n, then n lines of 3n characters, three for each cell: ### is a wall, ... is floor, BBB is the one start, and anything else is a paper.',
  output: 'The number of boards, which can be 0.',
  limits: '3 ≤ n ≤ 25.',
  legend:
    'Solid grey cells are walls, and Bessie starts where she is drawn. A paper is a small copy of her board.',
  lessons: [
    'Walk over the three papers to spell MOO. Then press Check.',
    'She may walk back, and a line counts in either direction.',
    'The same MOO with an extra letter is another board. After a MOO, start again.',
    'The first letter on a square stays, so the order matters.',
    'Diagonals count too.',
    'She stops at once at a MOO, whatever lies beyond.',
    'A paper whose square is filled is just floor.',
    'A paper on the way can spoil a line. There may be no board at all.',
    'Two lines share a letter. List the boards in an order, so that none is missed.',
    'The contest’s own sample has all of this together.',
  ],
};
