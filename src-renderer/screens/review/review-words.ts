// A review in words that need no theory.
import type { Review, RowReview } from '../../../src-shared/solver/review';
import { codeText } from '../../model/text';
import { plural, withCommas } from '../words';

/** The most that a guess of each grade may cost, in expected guesses. */
const EXCELLENT = 0.1;
const GOOD = 0.25;
const GRADES = [
  ['Perfect', 0],
  ['Excellent', EXCELLENT],
  ['Good', GOOD],
  ['Fair', 0.6],
] as const;

/** A cost is graded as it is shown, to two places. Only a best guess shows as 0.00. */
export const shownCost = ({ cost }: RowReview): number =>
  cost > 0 ? Math.max(0.01, Number(cost.toFixed(2))) : 0;

export function gradeOf(row: RowReview, isExact: boolean): string {
  const cost = shownCost(row);
  // An estimate cannot know that a guess was perfect.
  return GRADES.slice(isExact ? 0 : 1).find(([, most]) => cost <= most)?.[0] ?? 'Costly';
}

/** Two places, and no sign. */
export const decimal = (value: number): string => Math.abs(value).toFixed(2);

/** The one thing worth learning. */
export function lesson({ rows, stillExpected }: Review): string {
  const [worst] = rows.toSorted((a, b) => b.cost - a.cost);
  const opening = stillExpected > 0 ? 'The code was not found.' : 'Well played!';
  if (!worst || shownCost(worst) <= EXCELLENT)
    return `${opening} Every guess was the best, or close to it.`;
  const row = `Row ${worst.index + 1}`;
  if (shownCost(worst) <= GOOD)
    return `${opening} ${row} was good, and ${codeText(worst.bestGuess)} was a little better still.`;
  if (worst.ignoredRow >= 0)
    return `${row} ignored row ${worst.ignoredRow + 1}. Check a guess against the old marks, and you will win sooner.`;
  return `${row} is the one to learn from: ${codeText(worst.bestGuess)} would have told you more.`;
}

export function explain(row: RowReview): string {
  const { bestWorstCase, playedWorstCase, bestCanWin } = row;
  const best = codeText(row.bestGuess);
  if (row.cost <= 0) {
    return bestCanWin
      ? 'No guess was better.'
      : 'No guess was better. It could not win, but it sorted the codes best.';
  }
  const ignored = row.ignoredRow >= 0 ? `Row ${row.ignoredRow + 1} had ruled yours out.\n` : '';
  if (row.before === 1) return `${ignored}Only ${best} was left.`;

  const verdict = bestCanWin
    ? `${best} tells more.`
    : `${best} could not have won, but it tells more.`;
  const reason =
    bestWorstCase < playedWorstCase
      ? `At worst it leaves ${plural(bestWorstCase, 'code')}; yours could leave ${withCommas(playedWorstCase)}.`
      : 'The codes it leaves are easier to tell apart.';
  return `${ignored}${verdict} ${reason}`;
}
