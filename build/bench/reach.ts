// How often named techniques reach every fact that the rows prove.
import type { Evidence } from '../../src-shared/engine/fitting';
import { VARIANT_RULES } from '../../src-shared/engine/rules';
import { allSteps } from '../../src-shared/reasoning/steps';
import { gamePositions, puzzlePositions } from './positions';
import { benchPresses } from './presses';
import { report } from './report';

export const POSITIONS = 300;

/** From 0 to 1. */
export const reachOver = (positions: readonly Evidence[]): number =>
  positions.filter(({ rules, rows }) =>
    allSteps(rules, rows).every(({ difficulty }) => difficulty !== 'search'),
  ).length / positions.length;

export function benchReach(): void {
  const kinds: [name: string, positions: Evidence[], target: string][] = [
    ['4x6 puzzles', puzzlePositions(POSITIONS), 'must 95%, aim 100%'],
    ['4x6 games', gamePositions(VARIANT_RULES.classic, POSITIONS), 'must 85%, aim 99%'],
    ['5x8 games', gamePositions(VARIANT_RULES.super, POSITIONS), 'aim 85%'],
    ['Bulls and Cows games', gamePositions(VARIANT_RULES.bulls, POSITIONS), 'aim 85%'],
  ];
  for (const [name, positions, target] of kinds)
    report(
      `Reach of named techniques, ${name}`,
      `${(100 * reachOver(positions)).toFixed(1)}%`,
      target,
    );
  benchPresses();
}
