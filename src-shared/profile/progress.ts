// Whether a player is getting better, and at what they could.
import type { Outcome } from '../games/kind-rules';
import { MODE_RULES } from '../games/modes';
import { groupedBy } from '../lists';
import { sum } from '../numbers';
import type { TechniqueId } from '../reasoning/technique';
import type { Grading } from '../solver/grading';

/** Progress is judged on so many of the latest games. */
export const RECENT_GAMES = 30;
/** With fewer there is no trend to speak of. */
export const GAMES_FOR_A_TREND = 6;
/** In points of skill. */
const LEAST_CHANGE = 2;

export const showsSkill = ({ mode, assisted, practice, result }: Outcome): boolean =>
  MODE_RULES[mode].showsSkill && !assisted && !practice && result !== 'given-up';

export interface Trend {
  readonly direction: 'rising' | 'steady' | 'falling';
  /** The mean skills of the earlier half of the games, and of the later. */
  readonly before: number;
  readonly now: number;
}

export const meanOf = (values: readonly number[]): number => sum(values) / values.length;

function varianceOfMean(values: readonly number[]): number {
  const mean = meanOf(values);
  return sum(values.map((value) => (value - mean) ** 2)) / (values.length - 1) / values.length;
}

/** `skills` come oldest first. A change that is within its standard error is called steady. */
export function trendOf(skills: readonly number[]): Trend | null {
  if (skills.length < GAMES_FOR_A_TREND) return null;
  const half = skills.length >> 1;
  const [earlier, later] = [skills.slice(0, half), skills.slice(half)];
  const change = meanOf(later) - meanOf(earlier);
  const error = Math.sqrt(varianceOfMean(earlier) + varianceOfMean(later));
  const isSteady = Math.abs(change) < Math.max(LEAST_CHANGE, error);
  return {
    direction: isSteady ? 'steady' : change > 0 ? 'rising' : 'falling',
    before: Math.round(meanOf(earlier)),
    now: Math.round(meanOf(later)),
  };
}

/** `gradings` come oldest first. Of techniques missed as often, it gives the one missed last. */
export function mostMissed(
  gradings: readonly Grading[],
): { technique: TechniqueId; times: number } | undefined {
  const latestFirst = gradings.flatMap(({ misses }) => misses).reverse();
  return groupedBy(latestFirst, ({ technique }) => technique)
    .map(([technique, { length }]) => ({ technique, times: length }))
    .sort((a, b) => b.times - a.times)[0];
}
