import type { Game } from '../engine/game';
import { isLapse } from '../engine/lapse';
import { DAILY_MODE } from '../modes/daily';
import type { GameRecord } from './record';
import { countedOutcomes, outcomeOf, statisticsOf } from './statistics';

export interface DayResult {
  readonly day: number;
  readonly won: boolean;
  readonly guesses: number;
}

export interface DailyStanding {
  /** Today's game, once it is over. */
  readonly game: Game | null;
  readonly streak: number;
  /** The attempt that counts, for each day that has one. */
  readonly days: readonly DayResult[];
  /** Yesterday's and today's games, if they lapsed while the clock was ahead. */
  readonly earlyLapses: readonly GameRecord[];
}

/** `records` come oldest first. */
export function dailyStandingOf(records: readonly GameRecord[], today: number): DailyStanding {
  const attemptsAt = (day: number): GameRecord[] => records.filter(({ game }) => game.day === day);
  const finishOf = (day: number): Game | undefined =>
    attemptsAt(day).find(({ game }) => !isLapse(game))?.game;
  const furthestAttemptAt = (day: number): GameRecord[] =>
    attemptsAt(day)
      .sort((a, b) => a.game.moves.length - b.game.moves.length)
      .slice(-1);
  const outcomes = records.map(outcomeOf);
  const filter = { mode: DAILY_MODE } as const;
  return {
    game: finishOf(today) ?? null,
    streak: statisticsOf(outcomes, filter, today).streak,
    days: countedOutcomes(outcomes, filter, today).map(({ day = 0, won, guesses }) => ({
      day,
      won,
      guesses,
    })),
    earlyLapses: [today - 1, today].filter((day) => !finishOf(day)).flatMap(furthestAttemptAt),
  };
}
