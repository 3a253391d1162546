import { dayNumber } from '../../src-shared/engine/daily';

/** Today's number on the player's own calendar. */
export function today(): number {
  const now = new Date();
  return dayNumber({ year: now.getFullYear(), month: now.getMonth() + 1, day: now.getDate() });
}
