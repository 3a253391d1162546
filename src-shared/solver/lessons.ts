// What there is to learn from each row of a review.
import { sameCode, type CodeSpace } from '../engine/code';
import { evidenceBefore, fittingCodes, type Evidence } from '../engine/fitting';
import { spaceOf } from '../engine/space';
import {
  countsAmong,
  factsBetween,
  holds,
  isSolved,
  isTrueOf,
  mostOf,
  noFacts,
  ofKind,
  withFacts,
  type Fact,
  type Facts,
} from '../reasoning/facts';
import { proofOf } from '../reasoning/proof';
import { caseOf, type Case, type Step } from '../reasoning/steps';
import { factsOfCodes, factsOfReading } from '../reasoning/truth';
import type { OnProgress } from './judges';
import { review, type Review, type RowReview } from './review';
import { gradeOf, isPraise, leavesLittleToLearn, type RowGrade } from './skill';

export type Verdict =
  | { readonly kind: 'won' | 'sound' }
  | { readonly kind: 'repeated'; readonly rowIndex: number }
  /** It went against something that was known. The proof is empty where a reading had shown it outright. */
  | {
      readonly kind: 'missed-deduction';
      readonly missed: Fact;
      readonly proof: readonly Step[];
    }
  | { readonly kind: 'weak-question' | 'lost-chance' };

export interface RowLesson extends RowReview {
  /** All that the earlier rows proved, with any reading that had been taken by then. */
  readonly known: Facts;
  readonly followsReading: boolean;
  readonly verdict: Verdict;
  /** It never praises a guess that the verdict blames. */
  readonly grade: RowGrade;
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
function missesOf({ guess, bestGuess }: RowReview, known: Facts, rules: CodeSpace): Fact[] {
  const isExcused = (fact: Fact): boolean =>
    !isTrueOf(bestGuess, fact) ||
    (mostOf(known, fact.symbol) === 0 && bestGuess.includes(fact.symbol));
  const facts = factsBetween(noFacts(rules), known);
  return [...ofKind(facts, 'not-in'), ...countsAmong(facts)].filter(
    (fact) => !isTrueOf(guess, fact) && !isExcused(fact),
  );
}

/** `shown` is what readings had told the player, which needs no proof. */
function verdictOn(
  row: RowReview,
  { rules, rows }: Evidence,
  earlier: Case,
  shown: Facts,
): Verdict {
  if (rows[row.index]?.exact === rules.pegs) return { kind: 'won' };
  if (leavesLittleToLearn(row)) return { kind: 'sound' };
  const rowIndex = earlier.clues.findIndex(({ guess }) => sameCode(guess, row.guess));
  if (rowIndex >= 0) return { kind: 'repeated', rowIndex };

  const misses = missesOf(row, earlier.truth, rules);
  const missIn = (known: Facts): Fact | undefined => misses.find((fact) => holds(known, fact));
  // Where one code was left, the lesson is that code, not the first thing wrong with the guess.
  const goals = [
    ...(row.before === 1 ? [isSolved] : []),
    (known: Facts) => missIn(known) !== undefined,
  ];
  for (const goal of goals) {
    // No one can be said to have missed what only a search shows.
    const proof = proofOf(earlier, shown, goal, 'suppose') ?? [];
    const missed = missIn(proof.at(-1)?.known ?? shown);
    if (missed) return { kind: 'missed-deduction', missed, proof };
  }
  if (row.playedWins < row.bestWins) return { kind: 'lost-chance' };
  return { kind: isPraise(gradeOf(row, true)) ? 'sound' : 'weak-question' };
}

/** A weak question is a matter of degree. The rest are mistakes outright. */
const GRAVITY: Record<Verdict['kind'], number> = {
  won: 0,
  sound: 0,
  'weak-question': 1,
  repeated: 2,
  'missed-deduction': 2,
  'lost-chance': 2,
};

/** The costliest of the gravest rows, or the last if none went wrong. */
function mostWorthLearning(rows: readonly RowLesson[]): number {
  const gravityOf = ({ verdict }: RowLesson): number => GRAVITY[verdict.kind];
  const [worst] = rows.toSorted((a, b) => gravityOf(b) - gravityOf(a) || b.cost - a.cost);
  return worst && gravityOf(worst) > 0 ? rows.indexOf(worst) : rows.length - 1;
}

export function lessonsOf(evidence: Evidence, onProgress: OnProgress): Lessons {
  const reviewed = review(evidence, onProgress);
  const rows = reviewed.rows.map((row) => {
    const before = evidenceBefore(evidence, row.index);
    const { rules, readings = [] } = before;
    const known = factsOfCodes(spaceOf(rules), fittingCodes(before));
    const earlier = { ...caseOf(rules, before.rows), truth: known };
    const shown = withFacts(noFacts(rules), readings.flatMap(factsOfReading));
    const verdict = verdictOn(row, evidence, earlier, shown);
    const byCost = gradeOf(row, reviewed.isExact);
    const grade = GRAVITY[verdict.kind] > 0 && isPraise(byCost) ? 'fair' : byCost;
    return { ...row, known, followsReading: readings.length > 0, verdict, grade };
  });
  return { ...reviewed, rows, first: mostWorthLearning(rows) };
}
