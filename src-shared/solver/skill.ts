// The skill of a whole game.
import { sum } from '../numbers';
import type { Review } from './review';

/**
 * 100 x (1 - the costs of the guesses / the guesses that perfect play needs), rounded down. A cost
 * is settled before the marks are seen. The rows played are not counted, since luck decides how many there are.
 */
export function skillOf({ mean, rows }: Review): number {
  const costs = sum(rows.map(({ cost }) => cost));
  const ROUNDING_ERROR = 1e-9;
  return Math.max(0, Math.floor(100 * (1 - costs / mean) + ROUNDING_ERROR));
}
