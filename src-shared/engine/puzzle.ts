// A puzzle's rows follow from its secret, grade and salt, which is all that its game code holds.
import { codeAt, codeCount, codeToText, sameCode, type Code } from './code';
import { fittingCodes } from './fitting';
import { drawBelow, seededRandom } from './random';
import { CLASSIC_RULES } from './rules';
import { scoredRow, type Row } from './score';

export const GRADES = ['easy', 'medium', 'hard'] as const;
export type Grade = (typeof GRADES)[number];

/**
 * A puzzle's measure is how many codes fit its most telling row alone. It shapes the rows that a seed
 * gives, but says little of how hard they are, which is for the reasoner to judge.
 */
export const MEASURES: Record<Grade, { least: number; most: number }> = {
  easy: { least: 2, most: 30 },
  medium: { least: 31, most: 130 },
  hard: { least: 131, most: Infinity },
};
const ROW_COUNTS = { least: 3, most: 6 };

const countFitting = (rows: readonly Row[]): number =>
  fittingCodes({ rules: CLASSIC_RULES, rows }).length;

export const measureOf = (rows: readonly Row[]): number =>
  Math.min(...rows.map((row) => countFitting([row])));

function withoutRedundant(rows: readonly Row[]): readonly Row[] {
  const spare = rows.findIndex((_, index) => countFitting(rows.toSpliced(index, 1)) === 1);
  return spare < 0 ? rows : withoutRedundant(rows.toSpliced(spare, 1));
}

export function puzzleClues(secret: Code, grade: Grade, salt: number): readonly Row[] {
  const random = seededRandom(`puzzle ${codeToText(secret)} ${grade} ${salt}`);
  const { least, most } = MEASURES[grade];
  for (;;) {
    const rows: Row[] = [];
    while (countFitting(rows) > 1) {
      const guess = codeAt(CLASSIC_RULES, drawBelow(random, codeCount(CLASSIC_RULES)));
      const row = scoredRow(secret, guess);
      if (!sameCode(guess, secret) && countFitting([row]) >= least) rows.push(row);
    }
    const needed = withoutRedundant(rows);
    const isFew = needed.length >= ROW_COUNTS.least && needed.length <= ROW_COUNTS.most;
    if (isFew && measureOf(needed) <= most) return needed;
  }
}
