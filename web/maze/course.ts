// What the judge needs of this puzzle, besides its tasks in problems/maze/.
import { DRAWINGS } from '../judge/tasks/course.js';
import { boardPicture } from './draw.js';
import { WALL } from './format.js';

DRAWINGS.maze = {
  smallBoard: {
    marks: 'MO*',
    picture: (squares) => boardPicture(squares.map((mark) => mark || '.').join('')),
  },
  wall: WALL,
};
