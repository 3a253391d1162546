// What there is to learn from each row of a review.
import { sameCode } from '../engine/code';
import { evidenceBefore, fittingCodes, type Evidence } from '../engine/fitting';
import { limitsReach, mayFib } from '../engine/locks';
import { spaceOf } from '../engine/space';
import {
  countsAmong,
  factsBetween,
  holds,
  isTrueOf,
  mostOf,
  noFacts,
  ofKind,
  withFacts,
  type Fact,
  type Facts,
} from '../reasoning/facts';
import { EASY_TO_FOLLOW, lengthOf, proofOf, stepsOnward, type Proof } from '../reasoning/proof';
import { caseOf, type Case } from '../reasoning/steps';
import { factsOfCodes, factsOfReading } from '../reasoning/truth';
import type { OnProgress } from './judges';
import { sortingBy, sortingOfRow, type Sorting } from './piles';
import { review, type Review, type RowReview } from './review';

export type Verdict =
  | { readonly kind: 'won' | 'sound' }
  | { readonly kind: 'repeated'; readonly rowIndex: number }
  /** It went against something that was known. The proof is empty where a reading had shown it outright. */
  | {
      readonly kind: 'missed-deduction';
      readonly missed: Fact;
      readonly proof: Proof;
      /** Where one code was left, the steps that lead on from the proof to that code. */
      readonly onward: Proof;
    }
  | { readonly kind: 'weak-question' | 'lost-chance' };

export interface RowLesson extends RowReview {
  /** What a tool had shown by then, from which any proof starts. */
  readonly shown: Facts;
  readonly verdict: Verdict;
  /** How the guess sorted the codes that fitted, and how the best guess would have. */
  readonly playedPiles: Sorting;
  readonly bestPiles: Sorting;
}

export interface Lessons extends Review {
  readonly rows: readonly RowLesson[];
  /** The place in `rows` of the one most worth learning from. */
  readonly first: number;
}

/**
 * The facts that a guess went against, those of slots first. A good guess may do that on purpose, to test something
 * else. So it is no miss where the best guess does the same, or spends a slot on the same absent symbol.
 */
function missesOf(
  { guess, bestGuess }: RowReview,
  known: Facts,
  { rules, rows }: Evidence,
): Fact[] {
  // Where only some slots may change, the others may have to stay wrong for now.
  const kept = limitsReach(rules) ? rows.at(-1)?.guess : undefined;
  const isExcused = (fact: Fact): boolean =>
    !isTrueOf(bestGuess, fact) ||
    (kept !== undefined && !isTrueOf(kept, fact)) ||
    (mostOf(known, fact.symbol) === 0 && bestGuess.includes(fact.symbol));
  const facts = factsBetween(noFacts(rules), known);
  return [...ofKind(facts, 'not-in'), ...countsAmong(facts)].filter(
    (fact) => !isTrueOf(guess, fact) && !isExcused(fact),
  );
}

/** In expected guesses. No one would notice the first, and only a plain slip is worth a word at the second. */
const COSTS = { trivial: 0.1, slight: 0.25 };

const gaveUpSureWin = ({ before, bestWins, playedWins }: RowReview): boolean =>
  bestWins === before && playedWins < before;

/** Whether the player could have seen it without much working out. */
const isPlainSlip = (verdict: Verdict): boolean =>
  verdict.kind === 'repeated' ||
  (verdict.kind === 'missed-deduction' && lengthOf(verdict.proof) <= EASY_TO_FOLLOW);

/** `shown` is what readings had told the player, which needs no proof. */
function faultIn(row: RowReview, before: Evidence, earlier: Case, shown: Facts): Verdict {
  const rowIndex = earlier.clues.findIndex(({ guess }) => sameCode(guess, row.guess));
  // Where a row may be false, to ask again is one way to check it.
  if (rowIndex >= 0 && !mayFib(before.rules)) return { kind: 'repeated', rowIndex };
  const misses = missesOf(row, earlier.truth, before);
  // No one can be said to have missed what only a search shows.
  const proof = proofOf(earlier, shown, misses, 'suppose') ?? [];
  const known = proof.at(-1)?.known ?? shown;
  const missed = misses.find((fact) => holds(known, fact));
  if (missed) {
    const onward = row.before === 1 ? stepsOnward(earlier, known, 'suppose') : [];
    return { kind: 'missed-deduction', missed, proof, onward };
  }
  return { kind: row.playedWins < row.bestWins ? 'lost-chance' : 'weak-question' };
}

function verdictOn(row: RowReview, evidence: Evidence, shown: Facts): Verdict {
  const { rules, rows } = evidence;
  if (rows[row.index]?.exact === rules.pegs) return { kind: 'won' };
  const matters = row.cost > COSTS.slight || gaveUpSureWin(row);
  if (!matters && row.cost <= COSTS.trivial) return { kind: 'sound' };
  const before = evidenceBefore(evidence, row.index);
  const truth = factsOfCodes(spaceOf(rules), fittingCodes(before));
  const earlier = { ...caseOf(rules, before.rows), truth };
  const fault = faultIn(row, before, earlier, shown);
  return matters || isPlainSlip(fault) ? fault : { kind: 'sound' };
}

const isMistake = ({ kind }: Verdict): boolean => kind !== 'won' && kind !== 'sound';

/**
 * A cost is at most 1. So a plain slip outweighs any other, and throwing away a sure win outweighs that.
 * But where one code was left, the last miss of it is no worse than the first.
 */
function regretOf(row: RowLesson, isLost: boolean): number {
  const { verdict, cost } = row;
  const threwAwayWin = isLost && row.before > 1 && gaveUpSureWin(row);
  return isMistake(verdict) ? cost + Number(isPlainSlip(verdict)) + 2 * Number(threwAwayWin) : 0;
}

/** The first of the mistakes that a player would regret most, or the last row if there was none. */
function mostWorthLearning(rows: readonly RowLesson[]): number {
  const isLost = rows.at(-1)?.verdict.kind !== 'won';
  const regrets = rows.map((row) => regretOf(row, isLost));
  const most = Math.max(...regrets);
  return most > 0 ? regrets.indexOf(most) : rows.length - 1;
}

export function lessonsOf(evidence: Evidence, onProgress: OnProgress): Lessons {
  const reviewed = review(evidence, onProgress);
  const rows = reviewed.rows.map((row): RowLesson => {
    const before = evidenceBefore(evidence, row.index);
    const shown = withFacts(noFacts(before.rules), before.readings?.flatMap(factsOfReading) ?? []);
    return {
      ...row,
      shown,
      verdict: verdictOn(row, evidence, shown),
      playedPiles: sortingOfRow(evidence, row.index),
      bestPiles: sortingBy(before, row.bestGuess),
    };
  });
  return { ...reviewed, rows, first: mostWorthLearning(rows) };
}
