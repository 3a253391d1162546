import { FIRST_LEVEL_ID } from '../../../src-shared/course/levels';
import { levelToPlay } from '../../../src-shared/course/standing';
import { COURSE_MODE } from '../../../src-shared/modes/course';
import { defaultSetup } from '../../../src-shared/modes/dealing';
import type { Needs } from '../context';
import { dealGame } from './deal-game';
import { unfinished, type StartNeeds } from './enter-game';
import { offerGame, resume } from './offer-game';

/** The id of the level that has been left unfinished, if any. */
export const levelUnderWay = (context: Needs<'play' | 'today'>): string | undefined =>
  unfinished(context, COURSE_MODE)?.game.exercise?.level;

export function enterLevel(context: StartNeeds, level: string): void {
  const saved = unfinished(context, COURSE_MODE);
  if (saved?.game.exercise?.level === level) resume(context, saved);
  else offerGame(context, dealGame(context, { ...defaultSetup(COURSE_MODE), level }));
}

/** The level under way, or else the first that is still to be passed. */
export async function enterCourse(context: StartNeeds): Promise<void> {
  const { course } = context;
  if (!levelUnderWay(context)) await course.load();
  const next = levelToPlay(course.standing ?? {})?.id ?? FIRST_LEVEL_ID;
  enterLevel(context, levelUnderWay(context) ?? next);
}
