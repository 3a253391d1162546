import type { LateFiles } from '../../../src-shared/bridge';
import { turnCalendar } from '../starting/enter-game';
import type { StartNeeds } from '../starting/offer-game';

/** Takes up what was in a file that could not be read at launch. */
export function takeUpLateFiles(context: StartNeeds, { preferences, games }: LateFiles): void {
  context.preferences.adopt(preferences);
  for (const saved of games) context.play.act({ kind: 'put-back', saved });
  turnCalendar(context);
  void context.daily.refresh();
  void context.course.refresh();
}
