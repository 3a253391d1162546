import { fittingRow, type Evidence } from '../engine/fitting';
import type { Rules } from '../engine/rules';
import type { Row } from '../engine/score';
import type { Value } from '../engine/space';
import { Budget, OutOfBudget } from './budget';
import { estimateWith, evenSplit } from './estimate';
import { Groups } from './groups';
import { bestOpening, bestReply, hasBook, openingTotal } from './openings';
import { Optimum, type Choice, type GuessTest } from './optimum';
import type { Position } from './position';

/** The work that a search may do. The 4x6 board's totals are searched to the end. */
export const EXACT_BUDGET = 250_000_000;

/** Takes the share of the work that is done, from 0 to 1. */
export type OnProgress = (share: number) => void;

/** Gives totals for the positions of one game, asked in the order they were played. */
export interface Judge {
  readonly isExact: boolean;
  best(position: Position): Choice;
  /** The best of the guesses that are allowed, of which `known` is one. */
  bestAmong(position: Position, known: Value, isAllowed: GuessTest): Choice;
  /** The guess must rule something out. */
  totalWith(position: Position, guess: Value): number;
}

/** A code that fits and tells all the others apart cannot be beaten, on a board of any size. */
function perfectGuess({ space, secrets }: Position): Choice | undefined {
  if (secrets.length > space.scoreCount) return undefined;
  const groups = new Groups(space, secrets);
  const guess = secrets.find((secret) => groups.count(secret) === secrets.length);
  return guess === undefined ? undefined : { guess, total: 2 * secrets.length - 1 };
}

class ExactJudge implements Judge {
  readonly isExact = true;
  private optimum: Optimum | undefined;

  constructor(
    private readonly rules: Rules,
    private readonly firstRow: Row | undefined,
    private readonly onWork: OnProgress,
    private readonly budget: number,
  ) {}

  best(position: Position): Choice {
    return (
      this.fromBook(position) ?? perfectGuess(position) ?? this.search(position).best(position)
    );
  }

  bestAmong(position: Position, known: Value, isAllowed: GuessTest): Choice {
    return this.search(position).best(position, isAllowed, this.totalWith(position, known) + 1);
  }

  totalWith(position: Position, guess: Value): number {
    const { space, secrets, strict } = position;
    if (hasBook(this.rules) && secrets.length === space.all.length)
      return openingTotal(space.codeOf(guess), strict);
    return this.search(position).totalWith(position, guess);
  }

  private fromBook({ space, secrets, strict }: Position): Choice | undefined {
    if (!hasBook(this.rules)) return undefined;
    const { firstRow } = this;
    const isSecond = firstRow && secrets.length === fittingRow(space, space.all, firstRow).length;
    const entry =
      secrets.length === space.all.length
        ? bestOpening(strict)
        : isSecond && bestReply(firstRow, strict);
    return entry ? { guess: space.valueOf(entry.guess), total: entry.total } : undefined;
  }

  private search(position: Position): Optimum {
    const budget = hasBook(this.rules) ? Infinity : this.budget;
    return (this.optimum ??= new Optimum(position, new Budget(budget, this.onWork)));
  }
}

const estimated = (position: Position, guess: Value): Choice => ({
  guess,
  total: estimateWith(position, guess) * position.secrets.length,
});

const ESTIMATING_JUDGE: Judge = {
  isExact: false,
  best: (position) => estimated(position, evenSplit(position)),
  bestAmong: estimated,
  totalWith: (position, guess) => estimated(position, guess).total,
};

/** Does a job exactly if the budget allows, and otherwise all over again by estimate. */
export function judged<T>(
  { rules, rows, readings = [] }: Evidence,
  onWork: OnProgress,
  job: (judge: Judge) => T,
  budget = EXACT_BUDGET,
): T {
  // The book of replies knows nothing of readings.
  const firstRow = readings.length === 0 ? rows[0] : undefined;
  try {
    return job(new ExactJudge(rules, firstRow, onWork, budget));
  } catch (error) {
    if (error instanceof OutOfBudget) return job(ESTIMATING_JUDGE);
    throw error;
  }
}
