// The ways into a level. Within the game, a tape's worked example comes before the level that it leads to.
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

export function openLevel(context: StartNeeds, level: Level): void {
  if (opensWithExample(context, level)) context.navigation.open(exampleScreen(context, level.tape));
  else enterLevel(context, level.id);
}

/** The level under way, or the first still to be passed, or else the first that lacks a star. */
export function levelToGoOnWith(context: StartNeeds): Level | undefined {
  const standing = context.course.standing ?? {};
  const underWay = levelUnderWay(context);
  return underWay ? levelById(underWay) : (levelToPlay(standing) ?? levelToBetter(standing));
}

async function nextLevel(context: StartNeeds): Promise<Level> {
  if (!levelUnderWay(context)) await context.course.load();
  return levelToGoOnWith(context) ?? levelById(FIRST_LEVEL_ID);
}

export async function openNextLevel(context: StartNeeds): Promise<void> {
  openLevel(context, await nextLevel(context));
}

/** For its flag. Scripts count on a launch that opens on the board. */
export async function launchCourse(context: StartNeeds): Promise<void> {
  enterLevel(context, (await nextLevel(context)).id);
}
