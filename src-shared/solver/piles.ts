// The suspects are the codes that still fit. A guess sorts them into piles, by the marks that it would earn.
import { symbolsOf, type Code } from '../engine/code';
import { UNSET } from '../engine/draft';
import { evidenceBefore, fittingCodes, type Evidence } from '../engine/fitting';
import type { Score } from '../engine/score';
import { packScore, SCORE_SLOTS, spaceOf, UNPACKED_SCORES } from '../engine/space';
import { sum } from '../numbers';
import type { Sentence } from '../reasoning/sentence';

export interface Pile extends Score {
  readonly count: number;
}

export interface Sorting {
  /** It may have unset slots, which earn nothing. */
  readonly guess: Code;
  /** From no marks to the most. None is empty. */
  readonly piles: readonly Pile[];
  /** The marks of the pile that matters: the one that was left, or that is too large. */
  readonly picked?: Score;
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
  const { pegs, head, tail, bag, bagCounts } = spaceOf(evidence.rules);
  const symbols = symbolsOf(evidence.rules);
  const inHead = matchesOf(guess.slice(0, pegs >> 1), symbols);
  const inTail = matchesOf(guess.slice(pegs >> 1), symbols);
  const copies = symbols.map((symbol) => guess.filter((each) => each === symbol).length);
  const inBag = bagCounts.map((held) =>
    sum(held.map((count, index) => Math.min(count, copies[index]!))),
  );

  const counts = new Int32Array(SCORE_SLOTS);
  for (const secret of fittingCodes(evidence)) {
    const exact = inHead[head[secret]!]! + inTail[tail[secret]!]!;
    counts[packScore({ exact, near: inBag[bag[secret]!]! - exact })]!++;
  }
  const piles = UNPACKED_SCORES.map((score, packed) => ({ ...score, count: counts[packed]! }))
    .filter(({ count }) => count > 0)
    .sort((a, b) => a.exact + a.near - b.exact - b.near || a.exact - b.exact);
  return { guess, piles };
}

/** The row at this index, with the pile that its marks left. */
export function sortingOfRow(evidence: Evidence, index: number): Sorting {
  const { guess, exact, near } = evidence.rows[index]!;
  return { ...sortingBy(evidenceBefore(evidence, index), guess), picked: { exact, near } };
}

export interface Suspects {
  /** By the row that is being built. */
  readonly sorting: Sorting;
  /** By the row that was played last, whose marks swept the other piles away. */
  readonly swept: Sorting | null;
}

export function suspectsOf(evidence: Evidence, draft: Code): Suspects {
  const { rows, given = 0 } = evidence;
  const sorting = sortingBy(evidence, draft);
  const hasJustSwept = rows.length > given && isUnsorted(sorting);
  return {
    sorting,
    swept: hasJustSwept ? sortingOfRow(evidence, rows.length - 1) : null,
  };
}
