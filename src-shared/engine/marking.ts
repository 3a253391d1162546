// Checks the marks that a player gives.
import type { Rules } from './rules';
import type { Row } from './score';
import { spaceOf } from './space';

/** Whether the row's marks cannot be true whatever the others, can but clash with the earlier rows, or fit. */
export function verdictOnMarks(
  rules: Rules,
  earlier: readonly Row[],
  row: Row,
): 'impossible' | 'clashing' | 'fitting' {
  if (row.exact + row.near > rules.pegs) return 'impossible';
  const space = spaceOf(rules);
  if (space.fitting([...earlier, row]).length > 0) return 'fitting';
  return space.narrow(space.all, row).length > 0 ? 'clashing' : 'impossible';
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
