// The suspects are the codes that still fit. A guess sorts them into piles, by the marks that it would earn.
import { symbolsOf, type Code } from '../engine/code';
import { UNSET } from '../engine/draft';
import { evidenceBefore, fittingCodes, type Evidence } from '../engine/fitting';
import { isMarkedLate, mayFib, shownOf } from '../engine/locks';
import { isMarked, markCount, marksOfRow, marksToText, type Marks } from '../engine/score';
import { packScore, SCORE_SLOTS, spaceOf, UNPACKED_SCORES } from '../engine/space';
import { groupedBy } from '../lists';
import { sum } from '../numbers';
import type { Sentence } from '../reasoning/sentence';

export interface Pile extends Marks {
  readonly count: number;
}

export interface Sorting {
  /** It may have unset slots, which earn nothing. */
  readonly guess: Code;
  /** From no marks to the most. None is empty. */
  readonly piles: readonly Pile[];
  /** The marks of the pile that matters: the one that was left, or that is too large. */
  readonly picked?: Marks;
}

/** Whether the row is still empty, so that the suspects are one crowd. */
export const isUnsorted = ({ guess }: Sorting): boolean =>
  guess.every((symbol) => symbol === UNSET);

export const suspectsIn = ({ piles }: Sorting): number => sum(piles.map(({ count }) => count));

export const largestPile = ({ piles }: Sorting): number =>
  Math.max(...piles.map(({ count }) => count));

export const sortingSentence = (sorting: Sorting): Sentence => ({
  say: 'sorts-into-piles',
  suspects: suspectsIn(sorting),
  piles: sorting.piles.length,
});

/** For each way of filling these slots, in ascending order, how many of them match. */
const matchesOf = (slots: Code, symbols: readonly number[]): number[] =>
  slots.reduce(
    (matches, own) =>
      matches.flatMap((count) => symbols.map((each) => count + Number(each === own))),
    [0],
  );

/** It scores by halves and bags as `Space` does, which has no value for a row that is partly built. */
export function sortingBy(evidence: Evidence, guess: Code): Sorting {
  const space = spaceOf(evidence.rules);
  const { pegs, head, tail, bag, bagCounts } = space;
  const symbols = symbolsOf(evidence.rules);
  const inHead = matchesOf(guess.slice(0, pegs >> 1), symbols);
  const inTail = matchesOf(guess.slice(pegs >> 1), symbols);
  const copies = symbols.map((symbol) => guess.filter((each) => each === symbol).length);
  const inBag = bagCounts.map((held) =>
    sum(held.map((count, index) => Math.min(count, copies[index]!))),
  );

  // Until the row is full, no code is higher or lower than it.
  const value = guess.includes(UNSET) ? null : space.valueOf(guess);
  const counts = new Int32Array(2 * SCORE_SLOTS);
  for (const secret of fittingCodes(evidence)) {
    const exact = inHead[head[secret]!]! + inTail[tail[secret]!]!;
    const isHigher = value !== null && secret > value ? 1 : 0;
    counts[2 * packScore({ exact, near: inBag[bag[secret]!]! - exact }) + isHigher]!++;
  }
  const parts = Array.from(counts.keys())
    .filter((key) => counts[key]! > 0)
    .map((key) => {
      const score = UNPACKED_SCORES[key >> 1]!;
      const order =
        value === null || score.exact === pegs ? undefined : key % 2 ? 'higher' : 'lower';
      return { marks: shownOf(evidence.rules, { ...score, order }), count: counts[key]! };
    });
  const piles = groupedBy(parts, ({ marks }) => marksToText(marks))
    .map(([, alike]): Pile => ({ ...alike[0]!.marks, count: sum(alike.map(({ count }) => count)) }))
    .sort((a, b) => markCount(a) - markCount(b) || (a.exact ?? 0) - (b.exact ?? 0));
  return { guess, piles };
}

/** The row at this index, with the pile that its marks point to, if it has any yet. */
export function sortingOfRow(evidence: Evidence, index: number): Sorting {
  const row = evidence.rows[index]!;
  const picked = isMarked(row) ? marksOfRow(row) : undefined;
  return { ...sortingBy(evidenceBefore(evidence, index), row.guess), picked };
}

/** Null before any marks, and where they may be false and so leave other piles standing. */
function lastSweep(evidence: Evidence): Sorting | null {
  const { rules, rows, given = 0 } = evidence;
  const index = rows.length - 1 - Number(isMarkedLate(rules));
  const row = rows[index];
  if (!row || index < given || mayFib(rules)) return null;
  const before = evidenceBefore(evidence, rows.length - 1);
  return { ...sortingBy(before, row.guess), picked: marksOfRow(row) };
}

export interface Suspects {
  /** By the row that is being built. */
  readonly sorting: Sorting;
  /** By the row that was marked last, whose marks swept the other piles away. */
  readonly swept: Sorting | null;
}

export function suspectsOf(evidence: Evidence, draft: Code): Suspects {
  const sorting = sortingBy(evidence, draft);
  return { sorting, swept: isUnsorted(sorting) ? lastSweep(evidence) : null };
}
