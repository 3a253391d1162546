// The way on from a level that has been won.
import { levelById } from '../../../src-shared/course/levels';
import { levelAfter, milestoneOf } from '../../../src-shared/course/standing';
import { gameInPlay, type Needs } from '../context';
import { link } from '../page/items';
import { courseScreen } from './course-screen';
import { openLevel } from './open-level';
import { prizeScreen } from './prize-screen';
import type { CourseNeeds } from './tape-screen';

export const hasEarnedPrize = (context: Needs<'course' | 'play'>): boolean =>
  milestoneOf(context.course.standing ?? {}, gameInPlay(context)) === 'finished';

/** It goes by way of the tape's prize if that has just been earned. */
export function goOnWithCourse(context: CourseNeeds): void {
  const { exercise } = gameInPlay(context);
  if (!exercise) return;
  const won = levelById(exercise.level);
  const next = levelAfter(context.course.standing ?? {}, won);
  const onward = next
    ? { label: 'Next level', choose: () => openLevel(context, next) }
    : link(context, 'The course', courseScreen);
  if (hasEarnedPrize(context)) context.navigation.open(prizeScreen(context, won.tape, onward));
  else onward.choose();
}
