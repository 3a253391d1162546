// The date of each daily. All are in UTC, where no day is longer than another.
import { FIRST_DAILY } from '../../../src-shared/games/daily';
import { say } from '../../model/say';

export const dateOf = (day: number): Date =>
  new Date(Date.UTC(FIRST_DAILY.year, FIRST_DAILY.month - 1, FIRST_DAILY.day + day - 1));

export const dateText = (day: number, style: Intl.DateTimeFormatOptions): string =>
  say.format.date(dateOf(day).getTime(), { ...style, timeZone: 'UTC' });
