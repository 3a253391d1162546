// Checks the marks that a player gives.
import { symbolsOf, type Code } from './code';
import type { Rules } from './rules';
import { scoreGuess, type Row } from './score';
import { spaceOf } from './space';

/** Whether some code that starts this way gives the row its marks. It tries far fewer than all of them. */
function canComplete(rules: Rules, row: Row, start: Code): boolean {
  const slotsLeft = rules.pegs - start.length;
  const canReach = (have: number, wanted: number): boolean =>
    have <= wanted && wanted <= have + slotsLeft;
  const { exact, near } = scoreGuess(start, row.guess);
  if (!canReach(exact, row.exact) || !canReach(exact + near, row.exact + row.near)) return false;
  if (slotsLeft === 0) return true;

  const allowed = symbolsOf(rules).filter((symbol) => rules.repeats || !start.includes(symbol));
  // The symbols that the guess lacks all score alike, so one stands for the rest.
  const stranger = allowed.find((symbol) => !row.guess.includes(symbol));
  return allowed
    .filter((symbol) => symbol === stranger || row.guess.includes(symbol))
    .some((symbol) => canComplete(rules, row, [...start, symbol]));
}

/** Whether the row's marks cannot be true whatever the others, can but clash with the earlier rows, or fit. */
export function verdictOnMarks(
  rules: Rules,
  earlier: readonly Row[],
  row: Row,
): 'impossible' | 'clashing' | 'fitting' {
  if (!canComplete(rules, row, [])) return 'impossible';
  return spaceOf(rules).fitting([...earlier, row]).length > 0 ? 'fitting' : 'clashing';
}

/** Why these marks cannot be true, or null if they can. */
export function markingProblem(rules: Rules, earlier: readonly Row[], row: Row): string | null {
  switch (verdictOnMarks(rules, earlier, row)) {
    case 'impossible':
      return `No code gives this guess ${row.exact} exact and ${row.near} near.`;
    case 'clashing':
      return `Rows 1 ${earlier.length > 1 ? 'to' : 'and'} ${earlier.length + 1} cannot all be right.`;
    case 'fitting':
      return null;
  }
}
