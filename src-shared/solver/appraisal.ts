// The best guess of a position, and how another compares with it, under any rules.
import type { Evidence } from '../engine/fitting';
import { playsAsClassic } from '../engine/locks';
import type { Value } from '../engine/space';
import { adviceAt, type Advice } from './advice';
import { Budget, OutOfBudget } from './budget';
import { EXACT_BUDGET, judged, type Judge, type OnProgress } from './judges';
import { beliefOf, type Belief } from './locked/belief';
import { goodPlan, guessesWorthTrying } from './locked/good-plan';
import type { Outlook } from './locked/outlook';
import { usualCaseWith } from './locked/rule-of-thumb';
import { bestPlan, planWith, ROUNDING, type Plan } from './locked/search';
import { guessThatCorners } from './losses';
import { latestPosition } from './position';

export interface Appraisal extends Advice {
  /** The total after the guess that was played. It may take a search of its own. */
  readonly playedTotal: () => number;
}

/** It is asked about the positions of one game, in the order in which they were played. */
export interface Appraiser {
  appraise(evidence: Evidence, played?: Value): Appraisal;
  /** The total alone, which is less work. */
  totalAt(evidence: Evidence): number;
}

/** The work allowed for each of the two searches: for the fewest guesses, and for the best chance of winning. */
export interface Budgets {
  readonly guesses: number;
  readonly chance: number;
}

function classicAppraiser(judge: Judge, budgets: Budgets): Appraiser {
  return {
    appraise(evidence, played) {
      const position = latestPosition(evidence);
      const { space, secrets } = position;
      const advice = adviceAt(judge, position, budgets.chance, played);
      const tellsNothing = (guess: Value): boolean =>
        space.split(guess, secrets)[0]?.length === secrets.length;
      const totalWith = (guess: Value): number =>
        tellsNothing(guess) ? advice.total + secrets.length : judge.totalWith(position, guess);
      return { ...advice, playedTotal: () => totalWith(played ?? advice.guess) };
    },
    totalAt: (evidence) => judge.best(latestPosition(evidence)).total,
  };
}

/** A hint and a review do the same work under a lock, so the review never faults what a hint has said. */
const LOCKED_SEARCH = { work: 300_000, mostCodes: 24, workWhenShort: 3_000_000, shortOfTries: 3 };

function budgetFor({ codes, triesLeft }: Belief, { chance }: Budgets): number {
  if (chance === Infinity || triesLeft === 1 || codes.length === 1) return Infinity;
  if (triesLeft <= LOCKED_SEARCH.shortOfTries) return LOCKED_SEARCH.workWhenShort;
  return codes.length <= LOCKED_SEARCH.mostCodes ? LOCKED_SEARCH.work : 0;
}

/** Null if the budget runs out. */
function within(work: number, search: (budget: Budget) => Plan | null): Plan | null {
  try {
    return work > 0 ? search(new Budget(work)) : null;
  } catch (error) {
    if (error instanceof OutOfBudget) return null;
    throw error;
  }
}

function appraiseLocked(evidence: Evidence, budgets: Budgets, played?: Value): Appraisal {
  const belief = beliefOf(evidence);
  const work = budgetFor(belief, budgets);
  const searched = within(work, (budget) => bestPlan(belief, budget));
  const best = searched ?? goodPlan(belief, guessesWorthTrying(evidence));
  const guess = played ?? best.guess;
  const isBest = guess === best.guess;
  const searchedToo =
    searched &&
    (isBest ? searched : within(10 * work, (budget) => planWith(belief, guess, budget)));
  // An estimate is compared only with another estimate.
  const ours = searched && !searchedToo ? usualCaseWith(belief, best.guess) : best;
  const theirs = searchedToo ?? (isBest ? best : usualCaseWith(belief, guess));
  // Totals and wins are counted as if the codes that fit were all equally likely.
  const overCodes = (share: number): number =>
    Math.round((share * belief.codes.length) / ROUNDING / 10) / Math.round(1 / ROUNDING / 10);
  const winsOf = ({ lost }: Outlook): number => overCodes(1 - Math.max(lost, ours.lost));
  return {
    guess: best.guess,
    total: overCodes(ours.guesses),
    wins: winsOf(ours),
    playedWins: winsOf(theirs),
    playedTotal: () => overCodes(theirs.guesses),
    isExact: searchedToo !== null,
  };
}

const lockedAppraiser = (budgets: Budgets): Appraiser => ({
  appraise: (evidence, played) => appraiseLocked(evidence, budgets, played),
  // The tries may have run out, and the question is how many more guesses the code would have needed.
  totalAt: (evidence) =>
    appraiseLocked(
      { ...evidence, rules: { ...evidence.rules, tries: evidence.rows.length + 20 } },
      budgets,
    ).total,
});

/** Does a job with the appraiser that suits the rules. */
export function appraising<T>(
  evidence: Evidence,
  onProgress: OnProgress,
  job: (appraiser: Appraiser) => T,
  budgets: Budgets = { guesses: EXACT_BUDGET, chance: EXACT_BUDGET },
): T {
  if (!playsAsClassic(evidence.rules)) return job(lockedAppraiser(budgets));
  return judged(
    evidence,
    onProgress,
    (judge) => job(classicAppraiser(judge, budgets)),
    budgets.guesses,
  );
}

/** A guess after which a code that dodges can be beaten in the tries that are left. Null if there is none. */
export function corneringGuess(evidence: Evidence): Value | null {
  if (playsAsClassic(evidence.rules)) return guessThatCorners(latestPosition(evidence));
  const plan = bestPlan(beliefOf({ ...evidence, isDodging: true }), new Budget());
  return plan && plan.lost < ROUNDING ? plan.guess : null;
}
