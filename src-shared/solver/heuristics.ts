// Strategies that look one guess ahead.
import { Groups } from './groups';
import { Minimax } from './minimax';
import { outcomes, type Position } from './position';
import type { Value, Values } from '../engine/space';

export type Strategy = (position: Position) => Value;

/** The guess rated lowest. Ties go to the earlier list, then to the earlier guess. Nothing can be rated below `ideal`. */
export function bestRated(
  lists: readonly (() => Values)[],
  rate: (guess: Value) => number,
  ideal: number,
): Value {
  let [choice, best] = [0, Infinity];
  for (const list of lists) {
    const guesses = list();
    for (let index = 0; index < guesses.length; index++) {
      const rating = rate(guesses[index]!);
      if (rating >= best) continue;
      [choice, best] = [guesses[index]!, rating];
      if (best <= ideal) return choice;
    }
  }
  return choice;
}

/** The guesses to try, without symmetrical duplicates: first those that could win, then, if allowed, all. */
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
  const minimax = new Minimax(space, secrets);
  for (const list of guessLists(position)) if (!minimax.isUnbeatable) minimax.consider(list());
  return minimax.guess;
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
