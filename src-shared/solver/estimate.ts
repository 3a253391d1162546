// The "even split" strategy, for positions too large to search: it judges a guess by its groups' sizes.
import { drawBelow, seededRandom } from '../engine/random';
import type { Space, Value, Values } from '../engine/space';
import { bestRated, Groups } from './heuristics';
import type { Position } from './position';

/** The budget: scores computed for one choice, and the most secrets and guesses that share it. */
const ESTIMATE_SCORES = 12_000_000;
const MOST_SECRETS = 3000;
const MOST_GUESSES = 40_000;

/** The guesses that a set of this size usually needs: a curve fitted to the optima of small boards. */
function guessesFor(size: number, { scoreCount }: Space): number {
  if (size <= 2) return 2 - 1 / size;
  return 2 - 1 / size + Math.log(1 + (size - 1) / 14) / (0.74 * Math.log(scoreCount));
}

/** Always the same sample, so that answers repeat. */
function sample(values: Values, most: number): Values {
  if (values.length <= most) return values;
  const random = seededRandom('sample');
  return Int32Array.from({ length: most }, () => values[drawBelow(random, values.length)]!).sort();
}

/** The guesses expected from a position if this one is made, judging by `secrets` of those that fit. */
function rater({ space, secrets: all }: Position, secrets: Values): (guess: Value) => number {
  const groups = new Groups(space, secrets);
  const scale = all.length / secrets.length;
  const costs = new Float64Array(secrets.length + 1);
  return (guess) => {
    groups.largest(guess);
    let total = 0;
    for (let score = 0; score < space.winningScore; score++) {
      const size = groups.sizes[score]!;
      if (size > 0) total += costs[size] ||= size * guessesFor(size * scale, space);
    }
    return 1 + total / secrets.length;
  };
}

export const estimateWith = (position: Position, guess: Value): number =>
  rater(position, position.secrets)(guess);

export function evenSplit(position: Position): Value {
  const { space, secrets, symmetry, strict } = position;
  if (secrets.length <= 2) return secrets[0]!;
  const judges = sample(secrets, MOST_SECRETS);
  const most = Math.min(MOST_GUESSES, Math.floor(ESTIMATE_SCORES / judges.length / 2));
  const fitting = (): Values => sample(secrets, most);
  const any = (): Values => sample(symmetry.guesses(space.symbolsIn(secrets)), most);
  const lists = secrets.length === space.all.length ? [any] : strict ? [fitting] : [fitting, any];
  return bestRated(lists, rater(position, judges), 2 - 1 / secrets.length + 1e-9);
}
