// The "even split" strategy, for positions too large to search: it judges a guess by its groups' sizes.
import { drawBelow, seededRandom } from '../engine/random';
import type { Value, Values } from '../engine/space';
import { Groups } from './groups';
import { bestRated } from './heuristics';
import type { Position } from './position';

/** The most scores computed to choose one guess, and the largest samples of secrets and guesses. */
const ESTIMATE_SCORES = 12_000_000;
const MOST_SECRETS = 3000;
const MOST_GUESSES = 40_000;

/**
 * A board's pace is the natural logarithm of how much one guess shrinks the set of codes that fit.
 * Each figure is fitted so that the estimate for the first guess equals the mean of playing every
 * game out.
 */
const PACE_BY_PEGS: Record<number, number> = { 3: 1.24, 4: 1.81, 5: 2.2, 6: 2.49 };
/** By pegs, then by symbols minus pegs. With few symbols to spare, each guess tells less. */
const PACE_WITHOUT_REPEATS: Record<number, readonly number[]> = {
  3: [1.24, 1.24, 1.24, 1.24, 1.24, 1.24, 1.24, 1.24],
  4: [0.81, 1.12, 1.51, 1.6, 1.71, 1.79, 1.79],
  5: [0.81, 1.36, 1.74, 1.9, 1.98, 2.09],
  6: [1.09, 1.53, 1.88, 2.05, 2.19],
};
const STRICT_SHARE_OF_PACE = 0.97;

function paceOf({ space: { pegs, symbols, repeats }, strict }: Position): number {
  const pace = repeats ? PACE_BY_PEGS[pegs]! : PACE_WITHOUT_REPEATS[pegs]![symbols - pegs]!;
  return strict ? pace * STRICT_SHARE_OF_PACE : pace;
}

/** The guesses that a set of this size usually needs. */
function guessesFor(size: number, pace: number): number {
  if (size <= 2) return 2 - 1 / size;
  return 2 - 1 / size + Math.log(1 + (size - 1) / 14) / pace;
}

/** Always the same sample, so that answers repeat. */
export function sample(values: Values, most: number): Values {
  if (values.length <= most) return values;
  const random = seededRandom('sample');
  return Int32Array.from({ length: most }, () => values[drawBelow(random, values.length)]!).sort();
}

/** Rates a guess by how many guesses the game should then take. `secrets` may be a sample of those that fit. */
function rater(position: Position, secrets: Values): (guess: Value) => number {
  const { space, secrets: all } = position;
  const pace = paceOf(position);
  const groups = new Groups(space, secrets);
  const scale = all.length / secrets.length;
  const costs = new Float64Array(secrets.length + 1);
  return (guess) => {
    groups.largest(guess);
    let total = 0;
    for (let score = 0; score < space.winningScore; score++) {
      const size = groups.sizes[score]!;
      if (size > 0) total += costs[size] ||= size * guessesFor(size * scale, pace);
    }
    return 1 + total / secrets.length;
  };
}

export const estimateWith = (position: Position, guess: Value): number =>
  rater(position, position.secrets)(guess);

/** The guess that is rated lowest, out of a sample of guesses against a sample of the secrets. */
function bestOfSample(
  position: Position,
  raterFor: (secrets: Values) => (guess: Value) => number,
  ideal: number,
): Value {
  const { space, secrets, symmetry, strict } = position;
  if (secrets.length <= 2) return secrets[0]!;
  const sampled = sample(secrets, MOST_SECRETS);
  const most = Math.min(MOST_GUESSES, Math.floor(ESTIMATE_SCORES / sampled.length / 2));
  const fitting = (): Values => sample(secrets, most);
  const any = (): Values => sample(symmetry.guesses(space.symbolsIn(secrets)), most);
  const lists = secrets.length === space.all.length ? [any] : strict ? [fitting] : [fitting, any];
  return bestRated(lists, raterFor(sampled), ideal);
}

export const evenSplit = (position: Position): Value =>
  bestOfSample(
    position,
    (secrets) => rater(position, secrets),
    2 - 1 / position.secrets.length + 1e-9,
  );

export function mostGroups(position: Position): Value {
  const { space, secrets } = position;
  function raterFor(sampled: Values): (guess: Value) => number {
    const groups = new Groups(space, sampled);
    return (guess) => -groups.count(guess);
  }
  return bestOfSample(position, raterFor, -Math.min(secrets.length, space.scoreCount));
}
