// The ways into a level. Whichever is taken, a tape's worked example comes before the level that it leads to.
import { FIRST_LEVEL_ID, levelById, levelsOn, type Level } from '../../../src-shared/course/levels';
import { levelToBetter, levelToPlay } from '../../../src-shared/course/standing';
import type { StartNeeds } from '../starting/offer-game';
import { enterLevel, levelUnderWay } from './enter-level';
import { exampleScreen, followsExample } from './example-screen';

/** A tape opens with its example, until a level that follows that has been passed. */
function opensWithExample(context: StartNeeds, level: Level): boolean {
  const levels = levelsOn(level.tape).filter(followsExample);
  const isOpening = level === levels[0] && !levels.some(({ id }) => context.course.standing?.[id]);
  return isOpening && levelUnderWay(context) !== level.id;
}

const showExample = (context: StartNeeds, { tape }: Level): void =>
  context.navigation.open(exampleScreen(context, tape));

/** From a page or a result, to which Back on the example returns. */
export function openLevel(context: StartNeeds, level: Level): void {
  if (opensWithExample(context, level)) showExample(context, level);
  else enterLevel(context, level.id);
}

/** From a flag or a key. There is nothing to go back to, so the level lies ready under its example. */
export async function launchLevel(context: StartNeeds, id: string): Promise<void> {
  const level = levelById(id);
  // Most levels have no example, and need not wait for the history.
  if (opensWithExample(context, level)) await context.course.load();
  const hasExample = opensWithExample(context, level);
  enterLevel(context, id, hasExample ? () => showExample(context, level) : undefined);
}

/** The level under way, or the first still to be passed, or else the first that lacks a star. */
export function levelToGoOnWith(context: StartNeeds): Level | undefined {
  const standing = context.course.standing ?? {};
  const underWay = levelUnderWay(context);
  return underWay ? levelById(underWay) : (levelToPlay(standing) ?? levelToBetter(standing));
}

export async function launchCourse(context: StartNeeds): Promise<void> {
  if (!levelUnderWay(context)) await context.course.load();
  await launchLevel(context, levelToGoOnWith(context)?.id ?? FIRST_LEVEL_ID);
}
