import type { CodeSpace } from '../engine/code';
import { Space } from '../engine/space';
import { first, knuth, parts, playOut, totalOf, type Strategy } from './heuristics';
import { Optimum } from './optimum';
import { opening, type Position } from './position';

export const STRATEGY_NAMES = ['first', 'knuth', 'parts', 'optimal'] as const;
export type StrategyName = (typeof STRATEGY_NAMES)[number];

export interface Solution {
  /** The guesses taken, summed over all secrets. */
  readonly total: number;
  readonly worst: number;
  /** How many secrets are solved in 1, 2, 3... guesses. */
  readonly distribution: readonly number[];
}

function optimal(start: Position): Strategy {
  const optimum = new Optimum(start);
  return (position) =>
    position.secrets.length <= 2 ? first(position) : optimum.best(position).guess;
}

/** Plays every secret of a board, from nothing: no table and no cache. */
export function solve(board: CodeSpace, name: StrategyName, strict = false): Solution {
  const start = opening(new Space(board), strict);
  const distribution = playOut(
    start,
    name === 'optimal' ? optimal(start) : { first, knuth, parts }[name],
  );
  return { total: totalOf(distribution), worst: distribution.length, distribution };
}
