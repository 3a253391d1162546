import { hasDaily } from '../../../src-shared/engine/daily';
import { DAILY_MODE } from '../../../src-shared/modes/daily';
import { unfinishedIn } from '../../../src-shared/play/play-state';
import type { Needs } from '../context';

/** Until the first move of a launch, a line on any board but a level's says that the daily is waiting. */
export function dailyReminder({
  daily: { standing },
  play: { state },
}: Needs<'daily' | 'play'>): string {
  if (state.hasMoved || state.active.saved.game.exercise || !standing || !hasDaily(standing.day))
    return '';
  const isBegun = standing.game ?? unfinishedIn(state, DAILY_MODE, standing.day);
  return isBegun ? '' : "Today's daily is unplayed.";
}
