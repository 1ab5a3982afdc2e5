// The texts of tic-tac-toe's tasks.
import type { CourseTexts } from '../../../judge/tasks/course.js';

type Mistake = [string, string];

const X_STARTS: Mistake = ['X is taken to start every game', 'But O may start too.'];
const DRAW: Mistake = ['a draw is called unfinished', 'A full board ends the game too.'];
const PLAYS_ON: Mistake = ['games go on after somebody has a line', 'A game ends at the first line.'];

export const en: CourseTexts<'tictactoe'> = {
  input:
    'One line of nine capital letters: a tic-tac-toe board, row by row. `X` and `O` are the players’ marks, and `T` is an empty square.',
  tasks: {
    count: {
      title: 'Count the marks',
      statement: 'Print how many X the board has, and then how many O, on one line.',
      drawn: 'The numbers count one player’s marks.',
      idea: {
        name: 'A counter',
        text: 'The starter code has read the board for you. To count something, start a variable at 0, go through the letters, and add 1 whenever you meet it. Print only the answer: the judge compares it with its own.',
      },
      hints: [
        'You need two counters: one for X and one for O.',
        'Go through `board` with a `for` loop, and use one `if` for each player. `T` counts for neither.',
        {
          python:
            'After the loop, and not inside it, write `print(crosses, noughts)`. That puts a space between them.',
          cpp: 'After the loop, and not inside it, write `cout << crosses << " " << noughts;`.',
        },
      ],
      mistakes: {
        'o-first': ['the count of O comes first', 'Print X’s count first.'],
        'empty-is-o': ['empty squares are counted as O', 'A `T` is neither player’s.'],
        'skips-last': ['the last square is left out', 'The squares are numbered from 0 to 8.'],
      },
    },
    lines: {
      title: 'Three in a line',
      statement:
        'Who has three marks in a row, a column or a diagonal? Print `X`, `O`, `both` or `none`. The board need not come from a real game.',
      drawn: 'The marked squares are in a line.',
      idea: {
        name: 'A table, and a function',
        text: 'Number the squares from 0 to 8, row by row. A line is then three numbers, such as 0, 3, 6. Keep all the lines in a list, and one loop checks them all. Put that loop in a function, and you can ask it about each player.',
      },
      hints: [
        'There are eight lines: three rows, three columns and two diagonals. Draw the numbered board, and write them down.',
        'Write a function `count_lines(board, player)`. It counts the lines whose three squares all hold `player`. Later tasks use it again.',
        'Call it for X and for O. Test for `both` first, and only then for `X`, `O` and `none`.',
      ],
      mistakes: {
        'one-diagonal': ['one diagonal is left out', 'Squares 2, 4 and 6 are a line too.'],
        'no-diagonals': ['the diagonals are left out', 'There are eight lines.'],
        'rows-only': ['only the rows are checked', 'Columns and diagonals are lines too.'],
        'never-both': ['`X` is printed when both have a line', 'Test for `both` first.'],
      },
    },
    threats: {
      title: 'Winning moves',
      statement:
        'Print how many empty squares would complete a line of three X, if an X were put there. A square counts once, even if it completes two lines.',
      drawn: 'An X on a marked square would complete a line.',
      idea: {
        name: 'Try each move, and take it back',
        text: 'You need not work out which squares win. Put an X on an empty square, look at the board, and empty the square again before you try the next.',
      },
      hints: [
        'Loop over the squares from 0 to 8, and skip those that are not `T`.',
        'X may have a line already. So count its lines before the move and after it: the square completes a line if the count has grown.',
        'Write it as a function `winning_squares(board, player)` that returns the squares, and print how many there are. The whole problem needs it for both players.',
      ],
      mistakes: {
        'counts-lines': [
          'lines are counted, and not squares',
          'A square that completes two lines counts once.',
        ],
        'any-line': ['a line that X had already makes every square count', 'The move must make a new line.'],
        'no-undo': ['a move is never taken back', 'Empty the square again before you try the next.'],
        'writes-over-o': ['X is also tried on squares that hold O', 'Only a `T` is empty.'],
      },
    },
    status: {
      title: 'Can it happen?',
      statement:
        'The players take turns, and either may start. A game ends at the first line of three, or when the board is full. Print `invalid` if no game can reach this board, `finished` if a game ends in it, and otherwise `unfinished`.',
      idea: {
        name: 'Cases',
        text: 'List the ways in which a board can be impossible, and test those first, one `if` for each. What passes them all is a real position, and only then do you ask whether the game is over. A function helps, since `return` ends it at once.',
      },
      hints: [
        'You need four facts: how many X, how many O, whether X has a line, and whether O has.',
        'Taking turns, nobody gets more than one mark ahead. And the game stops at the first line, so both cannot have one.',
        'The winner made the last move, and so cannot have fewer marks than the other player. A valid board is finished if it has a line, or no `T`.',
      ],
      mistakes: {
        'x-starts': X_STARTS,
        'two-winners': ['both players may have a line', 'The game ends at the first one.'],
        'move-after-win': ['the loser may move after the win', 'The winner cannot have fewer marks.'],
        'draw-not-over': DRAW,
      },
    },
    games: {
      title: 'Count the games',
      statement:
        'The board is a finished position. Print how many games end in it. A game is an order of the moves: the players take turns, either may start, and it stops at the first line of three.',
      inProof:
        'This task counts all the games. Below, that is the second number of each pair, such as 12 in 4/12.',
      idea: {
        name: 'Recursion',
        text: 'A function may call itself. To count the games from some board, try each next move, ask the same function how many games there are from the new board, add that up, and take the move back. It needs a case in which it stops calling itself. The example counts the orders in which three lamps can be lit.',
      },
      hints: [
        'Keep the input as `goal`, and start from an empty board. A player may move only on an empty square that has that player’s mark in `goal`.',
        'Write `count_games(board, player, other)`. If `board` equals `goal`, return 1. If not, and somebody has a line, the game ended too soon: return 0.',
        'Otherwise, for each allowed square: put the mark there, add `count_games(board, other, player)`, and empty the square again. Call it once with X to move and once with O, and add the two.',
      ],
      mistakes: {
        'x-starts': X_STARTS,
        'plays-on': PLAYS_ON,
        'no-undo': ['a move is never taken back', 'Empty the square again after the call returns.'],
      },
    },
    whole: {
      title: 'The whole problem',
      statement: 'Join your earlier tasks into one program for the contest’s own problem.',
      idea: {
        name: 'Pruning',
        text: 'Your recursion walks through every game. To count only the masterly ones, refuse each move that passes up a win. All the games that would follow it are then cut off at once, like a branch from a tree.',
      },
      hints: [
        'First choose the sentence, with your cases from “Can it happen?”. The input may now also have a wrong length or other letters, and is then invalid.',
        'In `count_games`, before the loop, find the squares on which the player to move would win at once. Any empty square counts, even one that stays empty in `goal`.',
        'If there are such squares, skip each move that is not one of them. If there are none, every move is allowed. A count of 0 is printed like any other.',
      ],
      mistakes: {
        'x-starts': X_STARTS,
        'counts-x-starts': X_STARTS,
        'all-games': ['every game is counted', 'One in which somebody passes up a win is not masterly.'],
        'every-order': [
          'every order of the marks is counted',
          'In some orders a line comes too soon, and in others somebody passes up a win. Play each one out, move by move.',
        ],
        'must-block': [
          'a player is made to block',
          'A masterly player must take a win, but need not block one.',
        ],
        'own-squares-only': [
          'a win is looked for only on squares that the player has at the end',
          'Any empty square counts.',
        ],
        'plays-on': PLAYS_ON,
        'zero-is-invalid': ['a position with no masterly game is called invalid', 'Its count is then 0.'],
        'draw-not-over': DRAW,
      },
    },
    fast: {
      title: 'Make it fast',
      statement: 'Pass the large tests too. The board is so small that most right programs already do.',
      idea: {
        name: 'Memoisation',
        text: 'Different orders of moves lead to the same position, and what follows from it is the same each time. So keep each position’s count in a table, and look it up when the position comes again.',
      },
      hints: [
        'Try only the marks that the input has. Playing out all games of tic-tac-toe is far more work.',
        {
          python: 'A dict is such a table. A list cannot be its key, but `"".join(board)` can.',
          cpp: 'A `map<string, int>` is such a table, with the board as its key.',
        },
        'Look in the table at the start of `count_games`, and write to it just before you return. If you try both starters, the player to move must be part of the key.',
      ],
    },
  },
  comments: {},
};
