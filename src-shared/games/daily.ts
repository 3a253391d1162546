// One code a day, with one attempt.
import { isGivenUp, secretOf, seedOf } from '../engine/board';
import { boardFromSeed } from '../engine/deal';
import { CLASSIC_RULES, sameRules } from '../engine/rules';
import { fingerprintOfBoard, type Fingerprint } from './fingerprint';
import type { DailyGame, Dealt, Game } from './game';
import { plainRules, type KindRules, type Outcome } from './kind-rules';

/** A date on the player's own calendar. January is month 1. */
export interface CalendarDate {
  readonly year: number;
  readonly month: number;
  readonly day: number;
}

export const FIRST_DAILY: CalendarDate = { year: 2026, month: 1, day: 1 };

const DAY_MS = 86_400_000;

/** In UTC, where no day is longer than another. */
// eslint-disable-next-line no-restricted-globals -- This reads a given date, not the clock.
const startOf = ({ year, month, day }: CalendarDate): number => Date.UTC(year, month - 1, day);

export const dayNumber = (date: CalendarDate): number =>
  (startOf(date) - startOf(FIRST_DAILY)) / DAY_MS + 1;

/** A clock that gives an earlier day than the first daily's is wrong. */
export const hasDaily = (day: number): boolean => day >= 1;

export const dailySeed = (day: number): string => `daily ${day}`;

/** Such a seed, given to any other mode, shows that day's code. */
export const hasDailySeed = ({ board }: Game): boolean => /^daily \d+$/.test(seedOf(board) ?? '');

export const dealDaily = (day: number): Dealt<DailyGame> => ({
  kind: 'daily',
  day,
  board: boardFromSeed(CLASSIC_RULES, dailySeed(day)),
});

export const dailyFingerprint = (day: number): Fingerprint | null =>
  fingerprintOfBoard(dealDaily(day).board);

export const isDaily = (game: Game): game is DailyGame => game.kind === 'daily';

/** A daily can be played on its own day, and finished on the next. */
const isTooLate = (day: number, today: number): boolean => day < today - 1;

/** Those whose daily was played to its end, and did not only lapse. */
export function finishedDays(all: readonly Outcome[]): Set<number | null> {
  const finished = new Set<number | null>();
  for (const { attempt, lapsed } of all) if (!lapsed) finished.add(attempt);
  return finished;
}

export const DAILY: KindRules<DailyGame> = {
  ...plainRules(),
  hasExpired: ({ day }, today) => isTooLate(day, today),
  holdsBackRepeats: true,
  // A lapse has no secret, but its rows are on the day's code.
  fingerprintOf: ({ day }) => dailyFingerprint(day),
  isSound: ({ board }) =>
    sameRules(board.rules, CLASSIC_RULES) && (secretOf(board) !== null || isGivenUp(board)),
  helpRefusal: () => ({ kind: 'no-help-in-daily' }),
  // Days take turns, so that yesterday's game does not stand in the way of today's. The spare is for a wrong clock.
  ownSlots: ({ day }) => [day % 2 === 0 ? 'daily-even' : 'daily-odd', 'daily-spare'],
  attemptAt: ({ day }) => day,
  detailsOf: ({ day }) => ({ day }),
  // The clock may have been wrong, so a lapse does not count while its day can still be finished, or once it has been.
  counts(all, today) {
    const finished = finishedDays(all);
    return ({ attempt, lapsed }) =>
      !lapsed || (isTooLate(attempt ?? 0, today) && !finished.has(attempt));
  },
  // A day missed ends a streak, but today is not missed yet. A day still to come was played under a wrong clock.
  streakSteps(counted, today) {
    const days = counted
      .map(({ attempt, result }) => ({ day: attempt ?? 0, isWon: result === 'won' }))
      .filter(({ day }) => day <= today)
      .sort((a, b) => a.day - b.day);
    return days.flatMap(({ day, isWon }, index) =>
      (days[index + 1]?.day ?? today) > day + 1 ? [isWon, false] : [isWon],
    );
  },
};
