// Checks the marks that a player gives.
import { range } from '../numbers';
import type { Rules } from './rules';
import type { Row } from './score';
import { fitting, packScore, spaceOf } from './space';

function* subsets(size: number, below: number): Generator<number[]> {
  if (size === 0) yield [];
  else {
    for (const last of range(below))
      for (const rest of subsets(size - 1, last)) yield [...rest, last];
  }
}

/** The indices of a smallest set of rows that no code fits. Empty if some code fits them all. */
export function smallestClash(rules: Rules, rows: readonly Row[]): number[] {
  const space = spaceOf(rules);
  if (fitting(space, rows).length > 0) return [];

  // Each code as a bit for every row that it breaks. A clash has a bit in common with every code.
  const broken = new Int32Array(space.all.length);
  const scores = new Uint8Array(space.all.length);
  rows.forEach((row, index) => {
    space.scoreAll(space.valueOf(row.guess), space.all, scores);
    scores.forEach((score, code) => {
      if (score !== packScore(row)) broken[code] = (broken[code] ?? 0) | (1 << index);
    });
  });
  const patterns = [...new Set(broken)];
  for (let size = 1; ; size++) {
    for (const subset of subsets(size, rows.length)) {
      const bits = subset.reduce((all, index) => all | (1 << index), 0);
      if (patterns.every((pattern) => pattern & bits)) return subset;
    }
  }
}

/** "1 and 2", or "1, 2 and 4". */
export function rowNumbers(indices: readonly number[]): string {
  return indices
    .map((index) => index + 1)
    .join(', ')
    .replace(/, (\d+)$/, ' and $1');
}

/** Why these marks cannot be true, or null if they can. */
export function markingProblem(rules: Rules, earlier: readonly Row[], row: Row): string | null {
  const isCountable = row.exact + row.near <= rules.pegs;
  if (!isCountable || smallestClash(rules, [row]).length > 0) {
    return `No code gives this guess ${row.exact} exact and ${row.near} near.`;
  }
  const clash = smallestClash(rules, [...earlier, row]);
  return clash.length > 0 ? `Rows ${rowNumbers(clash)} cannot all be right.` : null;
}
