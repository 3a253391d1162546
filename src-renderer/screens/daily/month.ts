// A month of dailies, laid out in weeks that begin on Monday.
import { dayNumber, FIRST_DAILY } from '../../../src-shared/games/daily';
import { range, wrap } from '../../../src-shared/numbers';

export const WEEKDAYS = ['Mon', 'Tue', 'Wed', 'Thu', 'Fri', 'Sat', 'Sun'];

export interface CalendarDay {
  /** The daily's number. */
  readonly day: number;
  readonly dayOfMonth: number;
  /** These count from 0. */
  readonly week: number;
  readonly weekday: number;
}

export interface Month {
  readonly name: string;
  readonly year: number;
  readonly days: readonly CalendarDay[];
}

/** In UTC, where no day is longer than another. */
const dateOf = (day: number): Date =>
  new Date(Date.UTC(FIRST_DAILY.year, FIRST_DAILY.month - 1, FIRST_DAILY.day + day - 1));

export function monthOf(day: number): Month {
  const date = dateOf(day);
  const [year, month] = [date.getUTCFullYear(), date.getUTCMonth() + 1];
  const first = dayNumber({ year, month, day: 1 });
  const blanks = wrap(dateOf(first).getUTCDay() - 1, WEEKDAYS.length);
  // The day before a month's first is its day 0.
  const length = new Date(Date.UTC(year, month, 0)).getUTCDate();
  return {
    name: date.toLocaleDateString('en-GB', { month: 'long', timeZone: 'UTC' }),
    year,
    days: range(length).map((index) => ({
      day: first + index,
      dayOfMonth: index + 1,
      week: Math.floor((blanks + index) / WEEKDAYS.length),
      weekday: (blanks + index) % WEEKDAYS.length,
    })),
  };
}
