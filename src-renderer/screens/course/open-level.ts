import { levelsOn, type Level } from '../../../src-shared/course/levels';
import type { StartNeeds } from '../starting/enter-game';
import { enterLevel, levelUnderWay } from '../starting/enter-level';
import { exampleScreen, followsExample } from './example-screen';

/** A tape opens with its example, until a level that follows that has been passed. */
export function openLevel(context: StartNeeds, level: Level): void {
  const { course, navigation } = context;
  const levels = levelsOn(level.tape).filter(followsExample);
  const isOpening = level === levels[0] && !levels.some(({ id }) => course.standing?.[id]);
  if (isOpening && levelUnderWay(context) !== level.id)
    navigation.open(exampleScreen(context, level.tape));
  else enterLevel(context, level.id);
}
