// The exact optimum, by branch and bound. A total is the guesses summed over all secrets that fit.
import { SCORE_SLOTS, type Space, type Value, type Values } from '../engine/space';
import { Budget } from './budget';
import { GroupCounter } from './group-counter';
import { Memo, type MemoEntry } from './memo';
import type { Position } from './position';
import { Symmetry } from './symmetry';

/** Above any total. Infinity would turn the totals into floats, and have the search compiled twice. */
const NO_LIMIT = 2 ** 30 - 1;

export interface Choice {
  readonly guess: Value;
  readonly total: number;
}

export type GuessTest = (guess: Value) => boolean;

const anyGuess: GuessTest = () => true;

/** For each number of secrets, the total if every guess could win and also got every other score. */
function idealTotals(scoreCount: number, most: number): Int32Array {
  const totals = new Int32Array(most + 1);
  for (let size = 1, depth = 1, width = 1, room = 1; size <= most; size++, room--) {
    if (room === 0) [depth, room] = [depth + 1, (width *= scoreCount - 1)];
    totals[size] = totals[size - 1]! + depth;
  }
  return totals;
}

/** Searches the positions that can follow from one. What it learns serves all later questions. */
export class Optimum {
  private readonly space: Space;
  private readonly strict: boolean;
  private readonly counter: GroupCounter;
  private readonly memo: Memo;
  private readonly ideal: Int32Array;
  private readonly scores: Uint8Array;
  private readonly sizes = new Int32Array(SCORE_SLOTS);
  private readonly tallies: Int32Array[] = [];
  private readonly arenas: Int32Array[] = [];

  constructor(
    position: Position,
    private readonly budget = new Budget(),
  ) {
    const { space, secrets, strict } = position;
    this.space = space;
    this.strict = strict;
    this.counter = budget.counterFor(position);
    this.memo = new Memo(space, secrets);
    this.ideal = idealTotals(space.scoreCount, secrets.length);
    this.scores = new Uint8Array(secrets.length);
  }

  /** A guess with the least total: one that could be the secret, if any is as good. */
  best({ secrets, symmetry }: Position, isAllowed: GuessTest = anyGuess, limit = NO_LIMIT): Choice {
    const { floor } = this.memo.about(secrets, this.ideal[secrets.length]!);
    const choice = this.search(secrets, symmetry, floor, limit, 0, isAllowed);
    if (secrets.includes(choice.guess)) return choice;
    const present = this.space.symbolsIn(secrets);
    const asGood = (guess: Value): boolean =>
      symmetry.isLowest(guess, present) &&
      this.attempt(secrets, symmetry, guess, choice.total + 1, 0) === choice.total &&
      isAllowed(guess);
    return { ...choice, guess: secrets.find(asGood) ?? choice.guess };
  }

  /** The least total after starting with this guess. */
  totalWith({ secrets, symmetry }: Position, guess: Value): number {
    return this.attempt(secrets, symmetry, guess, NO_LIMIT, 0);
  }

  /** The best guess if its total is below `limit`, or else a total of `limit`. Stops early on reaching `least`. */
  private search(
    secrets: Values,
    symmetry: Symmetry,
    least: number,
    limit: number,
    depth: number,
    isAllowed: GuessTest = anyGuess,
  ): Choice {
    const size = secrets.length;
    const tally = (this.tallies[depth] ??= this.counter.newTally());
    const present = this.space.symbolsIn(secrets);
    let guess = secrets[0]!;
    let total = limit;
    // A guess's total is at least 3 x size - merit, where merit is its number of groups, counting a
    // win twice.
    for (let merit = this.survey(secrets, tally); merit > 1 && 3 * size - merit < total; merit--) {
      const ranked: { guess: Value; floor: number; spread: number }[] = [];
      for (const option of this.counter.withMerit(tally, merit)) {
        if (!symmetry.isLowest(option, present)) continue;
        const floor = this.measure(secrets, option);
        if (floor < total) ranked.push({ guess: option, floor, spread: this.spread() });
      }
      for (const option of ranked.sort((a, b) => a.spread - b.spread)) {
        if (option.floor >= total) continue;
        const found = this.attempt(secrets, symmetry, option.guess, total, depth);
        if (found >= total || !isAllowed(option.guess)) continue;
        guess = option.guess;
        total = found;
        if (total === least) return { guess, total };
      }
    }
    return { guess, total };
  }

  /** The total with this guess if that is below `limit`; otherwise some number no lower than `limit`. */
  private attempt(
    secrets: Values,
    symmetry: Symmetry,
    guess: Value,
    limit: number,
    depth: number,
  ): number {
    let total = this.measure(secrets, guess);
    const open: { group: Values; known: MemoEntry }[] = [];
    for (const group of this.groupsOverTwo(secrets, depth)) {
      const known = this.memo.about(group, this.ideal[group.length]!);
      total += known.floor - this.ideal[group.length]!;
      if (!known.exact) open.push({ group, known });
    }
    // A small group tells as much as a large one, for far less work.
    open.sort((a, b) => a.group.length - b.group.length);

    // Cheap bounds on all the groups come before the exact value of any.
    for (const { group, known } of open) {
      if (total >= limit) return total;
      total -= known.floor;
      if (!known.surveyed) this.raiseFloor(group, known, depth + 1);
      total += known.floor;
    }
    let later: Symmetry | undefined;
    for (const { group, known } of open) {
      if (total >= limit) return total;
      if (known.exact) continue;
      const allowance = limit - total + known.floor;
      const found = this.search(
        group,
        (later ??= symmetry.after(guess)),
        known.floor,
        allowance,
        depth + 1,
      ).total;
      total += found - known.floor;
      known.floor = found;
      known.exact = found < allowance;
    }
    return total;
  }

  private raiseFloor(secrets: Values, known: MemoEntry, depth: number): void {
    const size = secrets.length;
    known.surveyed = true;
    if (size <= this.space.scoreCount) {
      // A code that fits and tells all the others apart, or all but two, cannot be beaten.
      let least = NO_LIMIT;
      for (let index = 0; index < size && least >= 2 * size; index++) {
        least = Math.min(least, 3 * size - 1 - this.countGroups(secrets, secrets[index]!));
      }
      known.exact = least <= 2 * size;
      if (known.exact) {
        known.floor = least;
        return;
      }
    }
    const merit = this.survey(secrets, (this.tallies[depth] ??= this.counter.newTally()));
    known.floor = Math.max(known.floor, 3 * size - merit);
    known.exact = merit === size;
  }

  private survey(secrets: Values, tally: Int32Array): number {
    this.budget.spendOnCount(this.counter, secrets);
    return this.counter.count(secrets, this.strict, tally);
  }

  private countGroups(secrets: Values, guess: Value): number {
    const { scores } = this;
    this.space.scoreAll(guess, secrets, scores);
    // A bit for each score that has turned up, in two words.
    let low = 0;
    let high = 0;
    let count = 0;
    for (let index = 0; index < secrets.length; index++) {
      const score = scores[index]!;
      if (((score < 32 ? low : high) & (1 << score)) !== 0) continue;
      count++;
      if (score < 32) low |= 1 << score;
      else high |= 1 << score;
    }
    return count;
  }

  /** Fills `scores` and `sizes` for a guess, and gives a floor for its total from the sizes alone. */
  private measure(secrets: Values, guess: Value): number {
    const { scores, sizes, ideal, space } = this;
    this.budget.spend(4 * secrets.length + SCORE_SLOTS);
    space.scoreAll(guess, secrets, scores);
    sizes.fill(0);
    for (let index = 0; index < secrets.length; index++) sizes[scores[index]!]!++;
    let floor = secrets.length;
    for (let score = 0; score < space.winningScore; score++) floor += ideal[sizes[score]!]!;
    return floor;
  }

  /** How uneven the groups last measured are. Even guesses tend to be good, so they go first. */
  private spread(): number {
    let squares = 0;
    for (let score = 0; score < this.space.winningScore; score++)
      squares += this.sizes[score]! * this.sizes[score]!;
    return squares;
  }

  /** The groups last measured. One or two secrets always reach their ideal, so those are left out. */
  private groupsOverTwo(secrets: Values, depth: number): Values[] {
    const { scores, sizes } = this;
    const arena = (this.arenas[depth] ??= new Int32Array(scores.length));
    const groups: Values[] = [];
    for (let score = 0, start = 0; score <= this.space.winningScore; score++) {
      const size = sizes[score]!;
      if (size > 2) groups.push(arena.subarray(start, start + size));
      sizes[score] = start;
      start += size;
    }
    for (let index = 0; index < secrets.length; index++)
      arena[sizes[scores[index]!]!++] = secrets[index]!;
    return groups;
  }
}
