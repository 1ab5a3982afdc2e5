// The texts of the tasks of Ships.
import type { CourseTexts } from '../../../judge/tasks/course.js';

type Mistake = [string, string];

const FLIPS: Mistake = [
  'a ship is flipped over, and not turned',
  'A quarter turn makes (down, right) into (right, −down).',
];
const IGNORES_HITS: Mistake = ['a fleet may leave an `x` uncovered', 'Every `x` must belong to a ship.'];
const COUNTS_FLEETS: Mistake = [
  'fleets are told apart by their ships',
  'Two on the same 28 squares are one layout.',
];

export const en: CourseTexts<'ships'> = {
  input:
    'A line with the width and the height, each at most 16, and then the rows of a grid: `x` is a ship square, `o` is water, and `.` is not yet uncovered. After it come a blank line and `0 0`, which you need not read.',
  tasks: {
    hidden: {
      title: 'Still hidden',
      statement:
        'Seven ships of four squares each lie on the grid. Print how many of their 28 squares are still hidden.',
      drawn: 'The numbers count the ship squares that are uncovered.',
      idea: {
        name: 'A grid of letters',
        text: 'The starter code has read the grid as a list of strings. So `rows[row][column]` is one square, and a loop inside a loop visits them all. Print only the answer: the judge compares it with its own.',
      },
      hints: [
        'A dot may hide water or a ship, so counting the dots does not help.',
        'Count the `x`. The grid need not be square: there are `height` rows of `width` columns.',
        'Print 28 minus that count.',
      ],
      mistakes: {
        'counts-hits': ['the uncovered ship squares are printed', 'Print how many of the 28 are left.'],
        'counts-dots': ['the dots are counted', 'Some of them hide water.'],
        'square-grid': ['the grid is taken to be square', 'A row has `width` columns.'],
      },
    },
    places: {
      title: 'Where can each ship lie?',
      statement:
        'A ship may be turned, but not mirrored. A place is four squares of the grid that it can take, none of them water. Print the number of places of I, O, T, S, Z, J and L, each ship by itself, on one line.',
      drawn: 'Each picture is one place of one ship.',
      idea: {
        name: 'Shapes, and rotation',
        text: 'A shape is a list of steps (down, right) from some square. `SHIPS`, at the top of your code, has all seven. Add a row and a column to each step, and you get a place. A quarter turn makes (down, right) into (right, −down). Keep a place as a set of squares: a set has no order, so two turns that cover the same squares come out equal.',
      },
      hints: [
        {
          python:
            'Write a function `places_of(shape)` that returns a list of places. The next tasks need those lists. `for ship in SHIPS:` gives the letters in order, and `SHIPS[ship]` is a shape.',
          cpp: 'Write a function `places_of(shape)` that returns a `vector<bitset<256>>`. The next tasks need those lists. Square (row, column) is bit `16 * row + column`.',
        },
        'Four times: try the shape from every row and column, and then turn it. After a turn, some steps are negative.',
        'Keep a place only if its four squares are inside the grid and not `o`, and it is not in your list yet. Check for the grid first: a negative index is outside it.',
      ],
      mistakes: {
        'no-turns': ['the ships are never turned', 'Try all four quarter turns.'],
        'counts-turns': [
          'a place is counted once for each turn that gives it',
          'O looks the same after every turn, and I, S and Z after two.',
        ],
        flips: FLIPS,
        'hits-block': ['a ship may not lie on an `x`', 'Only water is in its way.'],
      },
    },
    fits: {
      title: 'Does a fleet fit?',
      statement:
        'A fleet has each of the seven ships once. They may be turned and may touch, but may not be mirrored or overlap. It fits if it covers no water, and covers every `x`. Print `yes` if some fleet fits, and otherwise `no`.',
      drawn: 'This fleet fits.',
      idea: {
        name: 'Backtracking',
        text: 'Put the first ship in one of its places, and ask whether the others then fit. If they do not, go back and try its next place. The question about the others is the same question, so the function calls itself: that is recursion. In the example, `a & b` is what two sets share, and `a | b` is both together.',
      },
      hints: [
        'Work out each ship’s list of places once. Then write `fits(ship, covered)`: `ship` is the number of the next ship to place, and `covered` is the set of squares taken so far.',
        'Try each place of that ship that shares no square with `covered`, as in the example. When all seven lie, answer whether every `x` is in `covered`.',
        'Give up early: if more `x` are still uncovered than 4 times the ships that are left, no choice can help. The whole problem needs this.',
      ],
      mistakes: {
        'ignores-hits': IGNORES_HITS,
        'first-place-only': [
          'each ship is tried only in its first free place',
          'If the others then do not fit, try its next place.',
        ],
        'no-undo': ['a ship is never taken back', 'Free its squares before you try its next place.'],
        flips: FLIPS,
      },
    },
    layouts: {
      title: 'Count the layouts',
      statement:
        'A layout is the 28 squares that a fitting fleet covers. Two fleets on the same squares are one layout. Print the number of layouts. In the tests it is from 0 to 50.',
      drawn: 'Each picture is one layout, with one of the fleets that cover it.',
      idea: {
        name: 'All solutions, without repeats',
        text: {
          python:
            'Do not stop at the first fleet: note it, and go on. A set drops repeats by itself, so collect the covered squares in one. What goes into a set must never change, and `frozenset(covered)` makes such a copy.',
          cpp: 'Do not stop at the first fleet: note it, and go on. A set drops repeats by itself, so collect the covered squares in one.',
        },
      },
      hints: [
        'Your function no longer answers yes or no. It tries every place, and returns nothing.',
        'Make an empty set `layouts` outside the function. Where you found a fleet, add its covered squares to it.',
        'Note only which squares are covered, and not which ship lies where. At the end, print the size of `layouts`.',
      ],
      mistakes: {
        'counts-fleets': COUNTS_FLEETS,
        'ignores-hits': IGNORES_HITS,
        'first-only': ['the search stops at the first fleet', 'Note it, and go on.'],
      },
    },
    whole: {
      title: 'The whole problem',
      statement:
        'Decide, from its layouts, whether a game can be won. A file now has several games: the starter code has the loop that reads them. If you began with your own code, that is under “Programs to copy from”.',
      idea: {
        name: 'Safe shots',
        text: 'A shot is safe if exactly one layout has water there: after a miss you know the layout, and after a hit you can cross it out. A safe shot never hurts, so take any. The game can be won if safe shots bring the layouts down to one.',
      },
      hints: [
        'Write `can_win(layouts)`. With at most one layout, it is true. Otherwise look for a safe shot. If there is none, it is false. If there is, ask again about the layouts that have a ship there.',
        'Keep your functions at the top. Put all that belongs to one game inside the starter’s loop: its places, an empty set of layouts, and the call of the search. Print `Game #1`, then `yes.` or `no.`, then an empty line.',
        'A grid can have millions of layouts. Call `can_win` after each new one, and end the whole search as soon as it is false: more layouts cannot help. To do that, let the search return false, and let each call that gets false return it too. If it is still slow, choose the first uncovered `x`, and try only the places that cover it.',
      ],
      mistakes: {
        'counts-fleets': COUNTS_FLEETS,
        mirrors: ['ships are mirrored as well as turned', 'S and Z are different ships, and so are J and L.'],
        'no-miss': ['the answer is yes only when one layout fits', 'One miss is allowed.'],
        'two-layouts': [
          'the answer is no beyond two layouts',
          'Hits cost nothing, so a plan can tell many apart.',
        ],
        'first-shot-only': [
          'only the first shot is checked',
          'After a hit, the layouts that are left need a safe shot too.',
        ],
        'plans-ahead': ['all the shots are chosen at the start', 'A hit can make another shot safe.'],
        'ten-layouts': [
          'the search gives up at about ten layouts',
          'A plan can tell more than twenty apart.',
        ],
      },
    },
    fast: {
      title: 'Make it fast',
      statement: 'Pass the large and the hard tests too. This is the hardest of all the tasks.',
      idea: {
        name: 'Least choice first',
        text: 'Each ship must lie somewhere, and each `x` must be covered: call these needs. At every step, count the pieces that can still meet each need, and try those of the need with the fewest. A dead end then shows at once, and not after all the other ships have been placed.',
      },
      hints: [
        'A piece is one ship in one place. Pass down the list of pieces that still fit: after placing one, drop those of the same ship and those that overlap it.',
        {
          python:
            'Lists are too slow for that. Keep a set of pieces as one number, with a bit for each piece, and prepare such a number for each ship and each square. Then `&` filters them, and `bit_count()` counts.',
          cpp: 'Keep each place as a `bitset<256>`, so that a test for overlap is one `&`.',
        },
        {
          python:
            'For each ship that is left, find the most `x` that one of its pieces covers. If the sum is less than the open `x`, stop. If it is only just enough, drop the pieces that cover too few.',
          cpp: 'Stop as soon as the layouts found so far cannot be won, and as soon as the ships that are left cannot cover the open `x`.',
        },
      ],
    },
  },
  comments: {},
};
