import { dailyFingerprint, isDaily } from '../games/daily';
import type { DailyGame } from '../games/game';
import { isLapse } from '../games/kinds';
import { hasShown } from '../games/practice';
import type { GameRecord } from './record';
import { countedOutcomes, outcomeOf, statisticsOf } from './statistics';

export interface DayResult {
  readonly day: number;
  readonly won: boolean;
  readonly guesses: number;
}

export interface DailyStanding {
  /** Today's game, once it is over. */
  readonly game: DailyGame | null;
  /** The time that it took, or 0 if that is not known. */
  readonly elapsedMs: number;
  readonly streak: number;
  /** The attempt that counts, for each day that has one. */
  readonly days: readonly DayResult[];
  /** Whether some other game has shown today's code. */
  readonly wasSeen: boolean;
}

/** `records` come oldest first. They are the dailies, and any game that may have today's code. */
export function dailyStandingOf(records: readonly GameRecord[], today: number): DailyStanding {
  const games = records.map(({ game }) => game);
  const todays = dailyFingerprint(today);
  const outcomes = records.map(outcomeOf);
  const filter = { mode: 'daily' } as const;
  const finished =
    games.filter(isDaily).find((game) => game.day === today && !isLapse(game)) ?? null;
  return {
    game: finished,
    elapsedMs: records.find(({ game }) => game === finished)?.elapsedMs ?? 0,
    streak: statisticsOf(outcomes, filter, today).streak,
    days: countedOutcomes(outcomes, filter, today).map(({ attempt, result, guesses }) => ({
      day: attempt ?? 0,
      won: result === 'won',
      guesses,
    })),
    wasSeen: todays !== null && games.some((game) => hasShown(game, todays)),
  };
}
