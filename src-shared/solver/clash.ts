import { fittingCodes, fittingRow } from '../engine/fitting';
import type { Rules } from '../engine/rules';
import type { Row } from '../engine/score';
import { spaceOf } from '../engine/space';
import { range } from '../numbers';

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
  if (fittingCodes({ rules, rows }).length > 0) return [];

  // Each code as a bit for every row that it breaks. A clash has a bit in common with every code.
  const broken = new Int32Array(rules.symbols ** rules.pegs).fill(2 ** rows.length - 1);
  rows.forEach((row, index) => {
    for (const code of fittingRow(space, space.all, row)) broken[code]! ^= 1 << index;
  });
  const patterns = [...new Set(broken)];
  for (let size = 1; ; size++) {
    for (const subset of subsets(size, rows.length)) {
      const bits = subset.reduce((all, index) => all | (1 << index), 0);
      if (patterns.every((pattern) => pattern & bits)) return subset;
    }
  }
}
