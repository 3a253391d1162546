import { DAILY_MODE } from '../../../src-shared/modes/daily';
import { unfinishedIn } from '../../../src-shared/play/play-state';
import type { Needs } from '../context';

/** Until the first move of a launch, a line on the board says that the daily is waiting. */
export function dailyReminder({
  daily: { standing },
  play: { state },
}: Needs<'daily' | 'play'>): string {
  if (state.hasMoved || !standing) return '';
  const isBegun = standing.game ?? unfinishedIn(state, DAILY_MODE, standing.day);
  return isBegun ? '' : "Today's daily is unplayed.";
}
