// Strategies that look one guess ahead.
import { outcomes, type Position } from './position';
import { SCORE_SLOTS, type Space, type Value, type Values } from '../engine/space';

export type Strategy = (position: Position) => Value;

/** The sizes of the groups into which a guess splits some secrets. */
export class Groups {
  readonly sizes = new Int32Array(SCORE_SLOTS);
  /** Each secret's head, tail and bag, side by side, so that the loop reads memory in order. */
  private readonly parts: Uint16Array;
  private floors: Int32Array | undefined;

  constructor(
    private readonly space: Space,
    secrets: Values,
  ) {
    this.parts = new Uint16Array(secrets.length * 3);
    secrets.forEach((secret, index) => {
      this.parts[index * 3] = space.head[secret]!;
      this.parts[index * 3 + 1] = space.tail[secret]!;
      this.parts[index * 3 + 2] = space.bag[secret]!;
    });
  }

  /** Fills `sizes` and gives the largest, but stops as soon as one reaches `limit`. */
  largest(guess: Value, limit = Infinity): number {
    const { space, parts, sizes } = this;
    const heads = space.heads.row(space.head[guess]!);
    const tails = space.tails.row(space.tail[guess]!);
    const common = space.common(space.bag[guess]!);
    for (let score = space.winningScore; score >= 0; score--) sizes[score] = 0;
    let largest = 0;
    for (let at = 0; at < parts.length; at += 3) {
      const size = ++sizes[heads[parts[at]!]! + tails[parts[at + 1]!]! + common[parts[at + 2]!]!]!;
      if (size > largest && (largest = size) >= limit) break;
    }
    return largest;
  }

  /** A floor under `largest`, from the guess's symbols alone: c symbols in common give at most c + 1 scores. */
  floor(guess: Value): number {
    const { space, parts, sizes } = this;
    const bag = space.bag[guess]!;
    const floors = (this.floors ??= new Int32Array(space.bagCounts.length));
    if (floors[bag] === 0) {
      const common = space.common(bag);
      sizes.fill(0, 0, space.pegs + 1);
      for (let at = 2; at < parts.length; at += 3) sizes[common[parts[at]!]!]!++;
      for (let shared = 0; shared <= space.pegs; shared++) {
        floors[bag] = Math.max(floors[bag], Math.ceil(sizes[shared]! / (shared + 1)));
      }
    }
    return floors[bag]!;
  }

  count(guess: Value): number {
    this.largest(guess);
    let count = 0;
    for (let score = this.space.winningScore; score >= 0; score--)
      count += Math.sign(this.sizes[score]!);
    return count;
  }
}

/** Lower is better. It may give up, and return anything no lower than `best`. */
export type Rating = (guess: Value, best: number) => number;

/** Ties go to the earlier list, then to the earlier guess. Nothing can be rated below `ideal`. */
export function bestRated(
  lists: readonly (() => Values)[],
  rate: Rating,
  ideal = -Infinity,
): Value {
  let [choice, best] = [0, Infinity];
  for (const list of lists) {
    const guesses = list();
    for (let index = 0; index < guesses.length; index++) {
      const rating = rate(guesses[index]!, best);
      if (rating >= best) continue;
      [choice, best] = [guesses[index]!, rating];
      if (best <= ideal) return choice;
    }
  }
  return choice;
}

/** One guess of each class: first those that could be the secret, then, if allowed, any. */
function guessLists({ space, secrets, symmetry, strict }: Position): (() => Values)[] {
  const present = space.symbolsIn(secrets);
  const fitting = (): Values => secrets.filter((secret) => symmetry.isLowest(secret, present));
  const any = (): Values => symmetry.guesses(present);
  if (secrets.length === space.all.length) return [any];
  return strict ? [fitting] : [fitting, any];
}

/** The lowest code that still fits. */
export const first: Strategy = ({ secrets }) => secrets[0]!;

/** The guess whose largest group is smallest (Knuth, 1977). */
export const knuth: Strategy = (position) => {
  const { space, secrets } = position;
  if (secrets.length <= 2) return first(position);
  const groups = new Groups(space, secrets);
  const ideal = Math.ceil(secrets.length / space.scoreCount);
  return bestRated(
    guessLists(position),
    (guess, best) => (groups.floor(guess) < best ? groups.largest(guess, best) : best),
    ideal,
  );
};

/** The guess with the most groups (Kooi, 2005). */
export const parts: Strategy = (position) => {
  const { space, secrets } = position;
  if (secrets.length <= 2) return first(position);
  const groups = new Groups(space, secrets);
  const ideal = -Math.min(secrets.length, space.scoreCount);
  return bestRated(guessLists(position), (guess) => -groups.count(guess), ideal);
};

/** Plays every secret that fits. Gives how many are solved with 1, 2, 3... more guesses. */
export function playOut(position: Position, strategy: Strategy): number[] {
  const solved: number[] = [];
  const visit = (at: Position, depth: number): void => {
    const guess = at.secrets.length === 1 ? first(at) : strategy(at);
    solved[depth] = (solved[depth] ?? 0) + Number(at.secrets.includes(guess));
    if (at.secrets.length > 1) for (const next of outcomes(at, guess)) visit(next, depth + 1);
  };
  visit(position, 0);
  return solved;
}

export const totalOf = (solved: readonly number[]): number =>
  solved.reduce((total, count, index) => total + count * (index + 1), 0);
