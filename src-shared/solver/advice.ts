// The best guess. The chance of winning in the tries that are left comes first, and then the fewest guesses.
import type { Value } from '../engine/space';
import { Budget, OutOfBudget } from './budget';
import { mostGroups } from './estimate';
import { Groups } from './groups';
import type { Judge } from './judges';
import { LossSearch, type SafestGuess } from './losses';
import type { Choice } from './optimum';
import type { Position } from './position';

export interface Advice extends Choice {
  /** How many of the codes that fit are found in time: after this guess, and after the one that was played. */
  readonly wins: number;
  readonly playedWins: number;
  /** Whether both the total and the wins are known, and not estimated. */
  readonly isExact: boolean;
}

/** Says how many codes are lost in one position. */
interface Risks {
  readonly isExact: boolean;
  /** Exact below `limit`, and otherwise no lower than that. */
  lostAfter(guess: Value, limit?: number): number;
  safest(): SafestGuess;
}

function searchedRisks(position: Position, budget: Budget): Risks {
  const search = new LossSearch(position, budget);
  return {
    isExact: true,
    lostAfter: (guess, limit) => search.lostAfter(position, guess, limit),
    safest() {
      // To ask only whether a guess is sure costs far less than to count what it loses.
      const sure = search.safest(position, 1);
      return sure.lost === 0 ? sure : search.safest(position);
    },
  };
}

/** Against a codemaker that dodges, a guess wins for sure or not at all. Null if none wins. */
function risksOfDodging(position: Position, budget: Budget, quickest: Value): Risks | null {
  const search = new LossSearch(position, budget, true);
  const lostAfter = (guess: Value): number =>
    search.lostAfter(position, guess, 1) > 0 ? position.secrets.length : 0;
  const safest =
    lostAfter(quickest) === 0 ? { guess: quickest, lost: 0 } : search.safest(position, 1);
  return safest.lost > 0 ? null : { isExact: true, lostAfter, safest: () => safest };
}

/** Where a search takes too long, only the last two tries are looked at: one code of each group is then found. */
function estimatedRisks(position: Position, quickest: Value): Risks {
  const { space, secrets, triesLeft } = position;
  const groups = new Groups(space, secrets);
  const lostAfter = (guess: Value): number =>
    triesLeft > 2 ? 0 : secrets.length - groups.count(guess);
  function safest(): SafestGuess {
    const sampled = mostGroups(position);
    const guess = lostAfter(sampled) < lostAfter(quickest) ? sampled : quickest;
    return { guess, lost: lostAfter(guess) };
  }
  return { isExact: false, lostAfter, safest };
}

/** About what it takes to find the quickest of the sure guesses, for each pair of codes that fit. */
const QUICKEST_SURE_WORK = 100;

/** `budget` is for the search of the chances. The judge has its own. */
export function adviceAt(judge: Judge, position: Position, budget: number, played?: Value): Advice {
  const codes = position.secrets.length;
  const quickest = judge.best(position);
  const work = new Budget(budget);
  let sureGuess: Value | undefined;

  function safestChoice(risks: Risks): Choice & SafestGuess {
    const isSure = (guess: Value): boolean => risks.lostAfter(guess, 1) === 0;
    if (isSure(quickest.guess)) return { ...quickest, lost: 0 };
    const { guess, lost } = risks.safest();
    if (lost === 0) {
      sureGuess = guess;
      work.spend(QUICKEST_SURE_WORK * codes ** 2);
      return { ...judge.bestAmong(position, guess, isSure), lost };
    }
    const isAsSafe = risks.lostAfter(quickest.guess, lost + 1) === lost;
    return { guess: isAsSafe ? quickest.guess : guess, total: quickest.total, lost };
  }

  function adviceBy(risks: Risks): Advice {
    const { guess, total, lost } = safestChoice(risks);
    // An estimate may think more of another guess than of its own.
    const playedLost = played === undefined ? lost : Math.max(lost, risks.lostAfter(played));
    const isExact = judge.isExact && risks.isExact;
    return { guess, total, wins: codes - lost, playedWins: codes - playedLost, isExact };
  }

  try {
    const dodged = position.isDodging ? risksOfDodging(position, work, quickest.guess) : null;
    return adviceBy(dodged ?? searchedRisks(position, work));
  } catch (error) {
    if (!(error instanceof OutOfBudget)) throw error;
    const estimate = adviceBy(estimatedRisks(position, quickest.guess));
    // A sure win is kept, even if there was no time to find the quickest of them.
    return sureGuess === undefined ? estimate : { ...estimate, guess: sureGuess, wins: codes };
  }
}
