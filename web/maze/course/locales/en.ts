// The texts of the maze's tasks.
import type { CourseTexts } from '../../../judge/tasks/course.js';

type Mistake = [string, string];

const EIGHT_WAYS: Mistake = ['Bessie also steps diagonally', 'She goes only north, south, east or west.'];
const OVERWRITES: Mistake = ['a paper writes over a filled square', 'The first letter stays.'];
const FORWARDS: Mistake = ['each line is read one way only', 'OOM wins too.'];
const NO_DIAGONALS: Mistake = ['the diagonals are left out', 'There are eight lines.'];

export const en: CourseTexts<'maze'> = {
  input:
    'A line with n, at most 25, and then the n rows of a maze, with three characters for each cell. `###` is a wall, `...` is floor, `BBB` is where Bessie the cow starts, and anything else, such as `M13`, is a paper. The border is all wall.',
  tasks: {
    start: {
      title: 'Find Bessie',
      statement: 'Print Bessie’s row and column, on one line. Both count from 1, and the border counts too.',
      drawn: 'The numbers at the edges count the rows and the columns.',
      idea: {
        name: 'A grid',
        text: 'The starter code has read the maze as a list of rows, each a list of cells. So `maze[row][column]` is one cell, and a loop inside a loop visits them all. Print only the answer: the judge compares it with its own.',
      },
      hints: [
        'Let one loop go over the rows, and a loop inside it over the columns.',
        'When `maze[row][column]` is `"BBB"`, keep the two numbers in variables. The next tasks start from them.',
        'Lists count from 0, but the answer counts from 1. Add 1 to each, and print them with a space between.',
      ],
      mistakes: {
        'from-zero': ['the program counts rows and columns from 0', 'Add 1 to each.'],
        'column-first': ['the column comes first', 'Print the row first.'],
        'counts-characters': ['characters are counted, and not cells', 'A cell is three characters wide.'],
      },
    },
    reach: {
      title: 'How far can she go?',
      statement:
        'Bessie steps north, south, east or west, onto any cell but a wall. Print how many cells she can reach, her own included. Papers count as floor.',
      drawn: 'The numbers count the cells that she can reach.',
      idea: {
        name: 'Flood fill',
        text: 'Let water spread from her cell. Keep a list of wet cells that are still to do. Take one out, and add each neighbour that is no wall and not yet wet. When the list is empty, the flood is done. The wet cells are kept in a set, which is like a list without repeats, and is quick to search. The example floods a road of one row.',
      },
      hints: [
        {
          python:
            'A cell is a pair in round brackets: `(row, column)`. Start with Bessie’s cell both in `seen` and in `to_do`. `row, column = to_do.pop()` takes one out.',
          cpp: 'A cell is a `pair<int, int>`. Start with Bessie’s cell both in `seen` and in `to_do`. `auto [row, column] = to_do.back();` reads one.',
        },
        'Its four neighbours are `row - 1`, `row + 1`, `column - 1` and `column + 1`, each with the other number unchanged. The border is wall, so you never step outside.',
        'Add a neighbour to `seen` at the moment you add it to `to_do`, or the flood never ends. The answer is the size of `seen`.',
      ],
      mistakes: {
        'eight-ways': EIGHT_WAYS,
        'papers-block': ['papers stop her like walls', 'Only `###` stops her.'],
        'without-start': ['her own cell is not counted', 'She can reach that too.'],
        'through-walls': ['every cell that is no wall is counted', 'Some may be walled off from her.'],
      },
    },
    nearest: {
      title: 'The nearest paper',
      statement:
        'Bessie steps north, south, east or west, onto any cell but a wall. Print the fewest steps that take her to a paper, or `-1` if she can reach none.',
      drawn: 'Each number is the fewest steps to its cell. The line is a shortest path.',
      idea: {
        name: 'Breadth-first search',
        text: 'This is a flood fill that always takes out the oldest cell, as a queue at a shop does. It then meets all the cells that are one step away, then all that are two steps away, and so on. So the first paper that it meets is a nearest one.',
      },
      hints: [
        'Turn `to_do` into a queue: add at the back, and take from the front.',
        'Keep the steps with each cell in the queue: its row, its column and its steps. The start has 0, and a neighbour has one more than the cell that you took out.',
        'A paper’s first letter is `M` or `O`. Stop at the first paper that you take out. Set the answer to `-1` before the loop, in case there is none.',
      ],
      mistakes: {
        'depth-first': [
          'the newest cell is taken out first',
          'Take the oldest, or a long way round may win.',
        ],
        'eight-ways': EIGHT_WAYS,
        'counts-cells': ['the start is counted as a step', 'A paper beside her is 1 step away.'],
        'only-m': ['only papers with M are looked for', 'A paper may begin with O too.'],
        'zero-for-none': ['0 is printed when no paper can be reached', 'Print `-1`.'],
      },
    },
    moo: {
      title: 'Write the papers',
      statement:
        'Bessie carries an empty 3×3 board. The paper `M13` writes M in its row 1, column 3, unless that square is filled. Write all the maze’s papers, row by row and from left to right, whether she can reach them or not. Print the board on three lines, with `.` for an empty square. Then print `yes` if a row, a column or a diagonal reads MOO, forwards or backwards, and otherwise `no`.',
      drawn: 'The marked papers write their letters. For the last line, they are those that make the MOO.',
      idea: {
        name: 'The board as data',
        text: 'Keep the board as one string of nine letters, row by row. Its squares are then numbered from 0 to 8, and a line is three numbers, such as 0, 3, 6. Write two functions: one that gives the board after a cell, and one that looks for MOO. The whole problem needs both.',
      },
      hints: [
        'There is no search in this task, but the next one needs yours again. You will find it under “Programs to copy from”. Here two loops go over all the cells.',
        'Write `written(board, cell)`. It returns the board unchanged if the cell is no paper, or if the paper’s square is not a dot. Otherwise it returns a new board, as in the example.',
        'Write `has_moo(board)` with a list of the eight lines. For each, join its three letters, and compare them with `"MOO"` and `"OOM"`.',
      ],
      mistakes: {
        overwrites: OVERWRITES,
        'forwards-only': FORWARDS,
        'no-diagonals': NO_DIAGONALS,
        'column-first': ['a paper’s row and column are swapped', '`M13` is row 1, column 3.'],
      },
    },
    whole: {
      title: 'The whole problem',
      statement: 'Join your search and your board into one program for the contest’s own problem.',
      idea: {
        name: 'A search over states',
        text: 'Coming back to a cell is worth it when Bessie’s board has changed. So search, as before, but over states: a state is a row, a column and a board together. Only a whole state counts as seen.',
      },
      hints: [
        'Copy your breadth-first search from “Programs to copy from”, and carry the board in place of the steps. The first state is her cell with nine dots.',
        'For each neighbour that is no wall, the new board is `written(board, cell)`. Queue the new row, column and board, unless these three together are in `seen`.',
        'When you take out a state whose board has a MOO, put the board in a set, and skip its neighbours, since she stops. Print the size of that set.',
      ],
      mistakes: {
        'cells-once': ['each cell is visited only once', 'Coming back with another board is a new state.'],
        overwrites: OVERWRITES,
        'walks-on': ['Bessie walks on after a MOO', 'She stops at once.'],
        'forwards-only': FORWARDS,
        'no-diagonals': NO_DIAGONALS,
        'one-diagonal': ['one diagonal is left out', 'It goes from top right to bottom left.'],
        'counts-arrivals': ['a board is counted for each cell where it is won', 'Count each board once.'],
      },
    },
    fast: {
      title: 'Make it fast',
      statement: 'Pass the large tests too. They have up to six million states.',
      idea: {
        name: 'Less work for each state',
        text: {
          python:
            'Python cannot visit so many states one by one. But Bessie can always walk back, so where she can go depends only on which squares are filled, and not on their letters. Group the boards by their filled squares, and flood the maze once for each group: at most 512 times.',
          cpp: 'Strings and sets are too slow for so many states. Keep the board as one number in base 3, with a digit for each square: 0 for empty, 1 for M and 2 for O. It is then below 19,683, and `seen` can be a plain array.',
        },
      },
      hints: [
        {
          python:
            'For one pattern of filled squares, flood from the start. Walk over floor and over papers whose square is filled. Any other paper stops the flood: collect those.',
          cpp: 'Square s is the digit of 3 to the power s: `board / powers[s] % 3`. To write a letter on an empty square, add its digit times `powers[s]`.',
        },
        {
          python:
            'Write each collected paper on each board of the group. A board with a MOO is found. Any other goes into the group of its new pattern.',
          cpp: 'Make `seen` a global `bool seen[25][25][19683]`, and keep three numbers in the queue.',
        },
        {
          python:
            'Keep the patterns in a queue, starting with the empty one, and add each when you first meet it. A paper fills one square, so a group is complete before its turn comes.',
          cpp: 'Work out once, for each of the 19,683 boards, whether it has a MOO, and keep that in an array.',
        },
      ],
    },
  },
  comments: {},
};
