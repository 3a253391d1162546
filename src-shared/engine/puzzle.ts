// A puzzle's rows follow from its rules, secret, grade and salt, which is all that its game code holds.
import { marksFor } from './board';
import { codeAt, codeCount, codeToText, sameCode, type Code } from './code';
import { fittingCodes, wrongRows } from './fitting';
import { mayFib } from './locks';
import { otherMarksFor } from './marker';
import { drawBelow, seededRandom, type Random } from './random';
import { CLASSIC_RULES, sameRules, type Rules } from './rules';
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

/** A lock's rows tell less, so its puzzles may need one more. */
const MOST_UNGRADED_ROWS = 7;

/** Only the Classic board with no lock has a choice of grades. */
export const hasGrades = (rules: Rules): boolean => sameRules(rules, CLASSIC_RULES);

const countFitting = (rows: readonly Row[], rules: Rules = CLASSIC_RULES): number =>
  fittingCodes({ rules, rows }).length;

export const measureOf = (rows: readonly Row[]): number =>
  Math.min(...rows.map((row) => countFitting([row])));

function withoutRedundant(rows: readonly Row[], rules?: Rules): readonly Row[] {
  const spare = rows.findIndex((_, index) => countFitting(rows.toSpliced(index, 1), rules) === 1);
  return spare < 0 ? rows : withoutRedundant(rows.toSpliced(spare, 1), rules);
}

const anyCode = (rules: Rules, random: Random): Code =>
  codeAt(rules, drawBelow(random, codeCount(rules)));

/** Where a row may be false, one is. */
export function ungradedClues(rules: Rules, secret: Code, salt: number): readonly Row[] {
  const random = seededRandom(`puzzle ${codeToText(secret)} ${rules.locks.join()} ${salt}`);
  const fibs = Number(mayFib(rules));
  for (;;) {
    const rows: Row[] = [];
    while (countFitting(rows, rules) > 1) {
      const guess = anyCode(rules, random);
      const options =
        rows.length < fibs ? otherMarksFor(rules, secret, guess) : [marksFor(rules, secret, guess)];
      const row = { guess, ...options[drawBelow(random, options.length)] };
      if (!sameCode(guess, secret)) rows.splice(drawBelow(random, rows.length + 1), 0, row);
    }
    const needed = withoutRedundant(rows, rules);
    const isFew = needed.length >= ROW_COUNTS.least && needed.length <= MOST_UNGRADED_ROWS;
    if (isFew && wrongRows(needed, secret).length === fibs) return needed;
  }
}

export function puzzleClues(secret: Code, grade: Grade, salt: number): readonly Row[] {
  const random = seededRandom(`puzzle ${codeToText(secret)} ${grade} ${salt}`);
  const { least, most } = MEASURES[grade];
  for (;;) {
    const rows: Row[] = [];
    while (countFitting(rows) > 1) {
      const guess = anyCode(CLASSIC_RULES, random);
      const row = scoredRow(secret, guess);
      if (!sameCode(guess, secret) && countFitting([row]) >= least) rows.push(row);
    }
    const needed = withoutRedundant(rows);
    const isFew = needed.length >= ROW_COUNTS.least && needed.length <= ROW_COUNTS.most;
    if (isFew && measureOf(needed) <= most) return needed;
  }
}
