// What the exercises of a set are worth, and what a student's work on them has earned.
import { TASK_POINTS } from '../../judge/grading/score.js';
import { type Item, isTask } from './set.js';
import type { Mark } from './summary.js';

export const worthOf = (item?: Item): number => (item && isTask(item) ? TASK_POINTS : 1);

export const earnedBy = ({ item, outcome, points = 0 }: Mark): number =>
  outcome === 'solved' ? worthOf(item) : points;

export function totalPoints(marks: Mark[]): { earned: number; most: number } {
  return {
    earned: marks.reduce((sum, mark) => sum + earnedBy(mark), 0),
    most: marks.reduce((sum, { item }) => sum + worthOf(item), 0),
  };
}
