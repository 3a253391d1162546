import { isDaily } from '../games/daily';
import type { DailyGame } from '../games/game';
import { isLapse } from '../games/kinds';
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
  /** Yesterday's and today's games, if they lapsed while the clock was ahead. */
  readonly earlyLapses: readonly GameRecord[];
}

/** `records` come oldest first. */
export function dailyStandingOf(records: readonly GameRecord[], today: number): DailyStanding {
  const attemptsAt = (day: number): GameRecord[] =>
    records.filter(({ game }) => isDaily(game) && game.day === day);
  const finishOf = (day: number): DailyGame | undefined =>
    attemptsAt(day)
      .map(({ game }) => game)
      .filter(isDaily)
      .find((game) => !isLapse(game));
  const furthestAttemptAt = (day: number): GameRecord[] =>
    attemptsAt(day)
      .sort((a, b) => a.game.board.moves.length - b.game.board.moves.length)
      .slice(-1);
  const outcomes = records.map(outcomeOf);
  const filter = { mode: 'daily' } as const;
  const finished = finishOf(today) ?? null;
  return {
    game: finished,
    elapsedMs: records.find(({ game }) => game === finished)?.elapsedMs ?? 0,
    streak: statisticsOf(outcomes, filter, today).streak,
    days: countedOutcomes(outcomes, filter, today).map(({ attempt, result, guesses }) => ({
      day: attempt ?? 0,
      won: result === 'won',
      guesses,
    })),
    earlyLapses: [today - 1, today].filter((day) => !finishOf(day)).flatMap(furthestAttemptAt),
  };
}
