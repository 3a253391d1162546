import type { Rules } from '../engine/rules';
import type { Row } from '../engine/score';
import { packScore, spaceOf } from '../engine/space';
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
  if (space.fitting(rows).length > 0) return [];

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
