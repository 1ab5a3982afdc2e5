// What the exercises of a set are worth, and what a student's work on them has earned.
import { TASK_POINTS } from '../../judge/grading/score.js';
import { pointsOf, type TaskWork } from '../../judge/state/task-work.js';
import { type Item, isTask } from './set.js';

export const worthOf = (item?: Item): number => (item && isTask(item) ? TASK_POINTS : 1);

export const earnedBy = (item: Item | undefined, work: TaskWork = {}): number =>
  item && isTask(item) ? pointsOf(work) : Number(work.outcome === 'solved');

export function totalPoints(
  items: (Item | undefined)[],
  works: TaskWork[],
): { earned: number; most: number } {
  return {
    earned: items.reduce((sum, item, index) => sum + earnedBy(item, works[index]), 0),
    most: items.reduce((sum, item) => sum + worthOf(item), 0),
  };
}
