// What the exercises of a set are worth, and what a student's work on them has earned.
import { TASK_POINTS } from '../../judge/grading/score.js';
import type { Mark } from './hand-in.js';
import { type Item, isTask } from './set.js';

export const usualWorthOf = (item?: Item): number => (item && isTask(item) ? TASK_POINTS : 1);

export const worthOf = (item?: Item): number => item?.worth ?? usualWorthOf(item);

/** To two decimals. */
export const totalOf = (values: number[]): number =>
  Math.round(100 * values.reduce((sum, each) => sum + each, 0)) / 100;

/** The judge's points, as a share of what the task is worth. */
export const scaled = (points: number, worth: number): number => totalOf([(points * worth) / TASK_POINTS]);

export const earnedBy = ({ item, outcome, points = 0 }: Mark): number =>
  outcome === 'solved' ? worthOf(item) : scaled(points, worthOf(item));

export function totalPoints(marks: Mark[]): { earned: number; most: number } {
  return {
    earned: totalOf(marks.map(earnedBy)),
    most: totalOf(marks.map(({ item }) => worthOf(item))),
  };
}
