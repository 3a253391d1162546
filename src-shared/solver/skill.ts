// Grades for rows, and the skill and luck of a whole game.
import { sum } from '../numbers';
import type { Review, RowReview } from './review';

/** The most that a guess of each grade may cost. */
const MOST_COSTS = { perfect: 0, excellent: 0.1, good: 0.25, fair: 0.6, costly: 1 } as const;
export type RowGrade = keyof typeof MOST_COSTS;
const ROW_GRADES = Object.keys(MOST_COSTS) as RowGrade[];

/** A cost is graded as it is shown, to two places. Only a best guess shows as 0.00. */
const shownCost = ({ cost }: RowReview): number =>
  cost > 0 ? Math.max(0.01, Number(cost.toFixed(2))) : 0;

export function gradeOf(row: RowReview, isExact: boolean): RowGrade {
  // An estimate cannot know that a guess was perfect.
  return (
    ROW_GRADES.slice(isExact ? 0 : 1).find((grade) => shownCost(row) <= MOST_COSTS[grade]) ??
    'costly'
  );
}

/** Whether the grade is a word of praise. */
export const isPraise = (grade: RowGrade): boolean => MOST_COSTS[grade] <= MOST_COSTS.good;

export const leavesLittleToLearn = (row: RowReview): boolean =>
  shownCost(row) <= MOST_COSTS.excellent;

/**
 * 100 x (1 - the costs of the guesses / the guesses that perfect play needs), rounded down. A cost
 * is settled before the marks are seen. The rows played are not counted, since luck decides how many there are.
 */
export function skillOf({ mean, rows }: Review): number {
  const costs = sum(rows.map(({ cost }) => cost));
  const ROUNDING_ERROR = 1e-9;
  return Math.max(0, Math.floor(100 * (1 - costs / mean) + ROUNDING_ERROR));
}
