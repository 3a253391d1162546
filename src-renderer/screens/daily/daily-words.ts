// How the dailies stand, in words and figures.
import { hasDaily } from '../../../src-shared/engine/daily';
import { range } from '../../../src-shared/numbers';
import type { DailyStanding, DayResult } from '../../../src-shared/profile/daily-standing';
import type { DailyResultView } from '../../model/board-view';
import type { Needs } from '../context';
import { resultOf } from '../game-view/record-words';

/** What the history says of today's daily. Null until it has answered. */
export function todaysStanding({ daily, today }: Needs<'daily' | 'today'>): DailyStanding | null {
  return daily.standing?.day === today() ? daily.standing : null;
}

/** Empty while it is not known, and when there is no daily. */
export function dailyProgress(context: Needs<'daily' | 'today'>): string {
  const standing = todaysStanding(context);
  if (!standing || !hasDaily(context.today())) return '';
  return standing.game ? resultOf(standing.game) : 'Unplayed';
}

/** Minutes are counted only in the last hour, so that a board left alone is seldom drawn again. */
export function untilMidnight({ minutesLeftToday }: Needs<'minutesLeftToday'>): string {
  const minutes = minutesLeftToday();
  return minutes < 60 ? `in ${minutes} min` : `in ${Math.round(minutes / 60)} h`;
}

/** Wins in this many guesses or more are counted together. */
const LONG_WIN = 8;

const binOf = ({ won, guesses }: DayResult): number =>
  won ? Math.min(guesses, LONG_WIN) - 1 : LONG_WIN;

export function spreadOf(days: readonly DayResult[], day?: number): DailyResultView['spread'] {
  const bins = [
    ...range(LONG_WIN - 1).map((index) => ({ label: `${index + 1}`, name: `Won in ${index + 1}` })),
    { label: `${LONG_WIN}+`, name: `Won in ${LONG_WIN} or more` },
    { label: 'X', name: 'Lost' },
  ];
  return bins.map((bin, index) => {
    const inBin = days.filter((result) => binOf(result) === index);
    return { ...bin, count: inBin.length, isThisOne: inBin.some((result) => result.day === day) };
  });
}
