// What the judge needs of this puzzle, besides its tasks in problems/tictactoe/.
import { DRAWINGS } from '../judge/tasks/course.js';
import { boardPicture } from './draw.js';
import { boardOf, EMPTY } from './format.js';

DRAWINGS.tictactoe = {
  smallBoard: {
    marks: 'XO',
    picture: (squares) => boardPicture(boardOf(squares.map((mark) => mark || EMPTY))),
  },
};
