// What the judge needs of this puzzle, besides its tasks in problems/ships/.
import { defineCourse } from '../judge/tasks/course.js';

defineCourse('ships', {
  drawing: {},
});
