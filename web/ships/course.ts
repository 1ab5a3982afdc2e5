// What the judge needs of this puzzle, besides its tasks in problems/ships/.
import { DRAWINGS } from '../judge/tasks/course.js';

DRAWINGS.ships = {};
