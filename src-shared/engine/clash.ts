// Rows whose marks cannot all be true.
import { range } from '../numbers';
import type { CodeSpace } from './code';
import { wrongRowBits } from './fitting';
import type { Row } from './score';
import { spaceOf } from './space';

/** A row is one bit of a 32-bit number. Only a run has longer boards, and a clash among its first rows still holds. */
const MOST_ROWS = 31;

function* subsets(size: number, below: number): Generator<number[]> {
  if (size === 0) yield [];
  else {
    for (const last of range(below))
      for (const rest of subsets(size - 1, last)) yield [...rest, last];
  }
}

/**
 * Gives a function that finds a smallest set of the rows to which no code gives all their marks, as
 * their indices, and without any row that it is told to spare. The set is empty if there is none.
 */
export function clashFinder(board: CodeSpace, all: readonly Row[]): (spared?: number) => number[] {
  const rows = all.slice(0, MOST_ROWS);
  // A clash has a bit in common with every code.
  const patterns = [...new Set(wrongRowBits(spaceOf(board), rows))];
  const clashes = (bits: number): boolean => patterns.every((pattern) => pattern & bits);
  return (spared) => {
    const allowed = spared === undefined || spared >= MOST_ROWS ? ~0 : ~(1 << spared);
    if (!clashes(allowed)) return [];
    for (let size = 1; ; size++) {
      for (const subset of subsets(size, rows.length))
        if (clashes(subset.reduce((all, index) => all | (1 << index), 0) & allowed)) return subset;
    }
  };
}

export const smallestClash = (board: CodeSpace, rows: readonly Row[]): number[] =>
  clashFinder(board, rows)();
