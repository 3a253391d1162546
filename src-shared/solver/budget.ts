import type { Values } from '../engine/space';
import { GroupCounter } from './group-counter';
import type { Position } from './position';
import { Symmetry } from './symmetry';

export class OutOfBudget extends Error {}

/** The work counted for each pair of a guess and a secret in `GroupCounter`, so the budget also limits memory. */
const TABLE_WORK = 16;

/** No budget finishes a larger search, so none is wasted on starting one. */
const MOST_SECRETS_ON_A_BUDGET = 1296;

const PROGRESS_STEPS = 20;

/** How much work a search may do. One unit is about one OR of 32-bit words. It is not a time, so answers repeat. */
export class Budget {
  private work = 0;
  private reportAt = 0;

  constructor(
    private readonly limit = Infinity,
    private readonly onWork?: (shareOfBudget: number) => void,
  ) {}

  /** Throws if the position is too large to begin on. */
  admit({ secrets }: Position): void {
    if (this.limit < Infinity && secrets.length > MOST_SECRETS_ON_A_BUDGET) throw new OutOfBudget();
  }

  spend(work: number): void {
    this.work += work;
    if (this.work > this.limit) throw new OutOfBudget();
    if (this.work < this.reportAt) return;
    this.reportAt = this.work + this.limit / PROGRESS_STEPS;
    this.onWork?.(this.work / this.limit);
  }

  /** Pays for a counter that serves this position, and all that can follow from it. */
  counterFor(position: Position): GroupCounter {
    const { space, secrets, strict } = position;
    this.admit(position);
    const guesses = strict ? secrets : Symmetry.lasting(space).guesses(space.symbolsIn(secrets));
    this.spend(TABLE_WORK * guesses.length * secrets.length);
    return new GroupCounter(space, guesses, secrets);
  }

  /** Pays for `GroupCounter.count`. */
  spendOnCount({ stride }: GroupCounter, secrets: Values): void {
    this.spend((secrets.length + 4) * stride);
  }
}
