import { rowsOf, statusOf, type Game } from './game';

/** A date on the player's own calendar. January is month 1. */
export interface CalendarDate {
  readonly year: number;
  readonly month: number;
  readonly day: number;
}

export const FIRST_DAILY: CalendarDate = { year: 2026, month: 1, day: 1 };

/** Counts calendar days, not milliseconds, so a clock change cannot shift it. Years begin in March here. */
function daysSinceYearZero({ year, month, day }: CalendarDate): number {
  const years = month <= 2 ? year - 1 : year;
  const leapDays = Math.floor(years / 4) - Math.floor(years / 100) + Math.floor(years / 400);
  return years * 365 + leapDays + Math.floor((153 * ((month + 9) % 12) + 2) / 5) + day;
}

export const dayNumber = (date: CalendarDate): number =>
  daysSinceYearZero(date) - daysSinceYearZero(FIRST_DAILY) + 1;

/** The result without its symbols, to show to those who have yet to play. */
export function shareText(game: Game, skill?: number): string {
  const rows = rowsOf(game);
  const { pegs, tries } = game.rules;
  const grid = rows.map(({ exact, near }) =>
    ('●'.repeat(exact) + '○'.repeat(near)).padEnd(pegs, '·'),
  );
  const result = `${statusOf(game) === 'won' ? rows.length : 'X'}/${tries}`;
  const rating = skill === undefined ? [] : [`Skill ${skill}`];
  return [`Codebreaker Cabinet daily ${game.day ?? ''} ${result}`, ...grid, ...rating].join('\n');
}

/** A clock that gives an earlier day than the first daily's is wrong. */
export const hasDaily = (day: number): boolean => day >= 1;
