// The best guess under a lock, by branch and bound: the chance of winning first, and then the fewest guesses.
import type { Value } from '../../engine/space';
import { sum } from '../../numbers';
import type { Budget } from '../budget';
import {
  allowedAmong,
  beliefsAfter,
  likeliestAmong,
  pilesBy,
  rowsToReach,
  type Belief,
} from './belief';
import { afterAGuess, badnessOf, bestCase, type Outlook } from './outlook';

export interface Plan extends Outlook {
  readonly guess: Value;
}

/** Outlooks that differ by less are equal, but for rounding. */
export const ROUNDING = 1e-7;

/** The work counted for sorting the codes by one guess, and for weighing up one belief, besides a unit a code. */
const WORK = { sorting: 4, belief: 40 };

/** Guesses that make the same piles lead to the same games, unless it matters how far they lie from the codes. */
function unlikeGuesses(belief: Belief, budget: Budget): Value[] {
  const { ground, codes, fibs } = belief;
  const { marker, lock } = ground;
  const { space } = marker;
  const others = allowedAmong(belief, space.all).filter((guess) => !codes.includes(guess));
  budget.spend(others.length * (codes.length + WORK.sorting));
  // Of guesses that turn out equal the first is taken, and the plainest is the closest to a code.
  const distanceOf = (guess: Value): number => space.changesBetween(codes[0]!, guess);
  if (lock.rowsToReach(space.pegs) > 1)
    return [...others].sort((a, b) => distanceOf(a) - distanceOf(b));

  const mayFib = fibs.some((count) => lock.fibChance(count) > 0);
  const byPiles = new Map<string, Value>();
  for (const guess of others) {
    const piles = pilesBy(belief, guess);
    // Which of two equal piles a dodging code takes depends on their marks.
    const shape = ground.isDodging ? piles : piles.map((pile) => piles.indexOf(pile));
    const key = String.fromCharCode(...shape, mayFib ? marker.possiblePiles(guess).length : 0);
    if (!byPiles.has(key)) byPiles.set(key, guess);
  }
  return [...byPiles.values()];
}

interface Branch {
  readonly guess: Value;
  readonly beliefs: readonly Belief[];
  readonly floors: readonly Outlook[];
  readonly floor: number;
}

function branchOf(belief: Belief, guess: Value, budget: Budget): Branch {
  const beliefs = beliefsAfter(belief, guess);
  budget.spend(sum(beliefs.map(({ codes }) => WORK.belief + 8 * codes.length)));
  const floors = beliefs.map(bestCase);
  return { guess, beliefs, floors, floor: badnessOf(afterAGuess(belief, floors)) };
}

/** Without repeats, the way to a known code may need a detour, as from 1234 to 2341. */
function meetsBestCase(belief: Belief): boolean {
  const { codes, triesLeft, ground } = belief;
  const isDirect = ground.marker.space.repeats || rowsToReach(belief, codes[0]!) === 1;
  return triesLeft <= 1 || (codes.length === 1 && isDirect);
}

/** A last guess leads nowhere, so only the likeliest code that can be played needs trying. */
function lastGuesses(belief: Belief): Value[] {
  const allowed = allowedAmong(belief, belief.ground.marker.space.all);
  return [likeliestAmong(belief, allowed)[0] ?? allowed[0]!];
}

/** Null if it is no better than `limit`. */
function planOf(belief: Belief, branch: Branch, limit: number, budget: Budget): Plan | null {
  const outlooks = [...branch.floors];
  for (const [index, next] of branch.beliefs.entries()) {
    if (meetsBestCase(next)) continue;
    const room = limit - badnessOf(afterAGuess(belief, outlooks.toSpliced(index, 1)));
    const plan = bestPlan(next, budget, room);
    if (!plan) return null;
    outlooks[index] = plan;
  }
  return { ...afterAGuess(belief, outlooks), guess: branch.guess };
}

/** Null if no guess is better than `limit`. Of equal guesses, it takes one that could be the code. */
export function bestPlan(belief: Belief, budget: Budget, limit = Infinity): Plan | null {
  const { codes } = belief;
  const least = badnessOf(bestCase(belief));
  const lists =
    belief.triesLeft <= 1
      ? [() => lastGuesses(belief)]
      : [() => [...allowedAmong(belief, codes)], () => unlikeGuesses(belief, budget)];
  let best: Plan | null = null;
  const toBeat = (): number => (best ? badnessOf(best) : limit) - ROUNDING;
  for (const list of lists) {
    if (least >= toBeat()) break;
    const branches = list().map((guess) => branchOf(belief, guess, budget));
    for (const branch of branches.sort((a, b) => a.floor - b.floor)) {
      if (branch.floor >= toBeat()) break;
      best = planOf(belief, branch, toBeat(), budget) ?? best;
    }
  }
  return best;
}

export const planWith = (belief: Belief, guess: Value, budget: Budget): Plan =>
  planOf(belief, branchOf(belief, guess, budget), Infinity, budget)!;
