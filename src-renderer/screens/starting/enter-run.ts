import type { ContestStanding } from '../../../src-shared/contests/standing';
import { defaultSetup } from '../../../src-shared/modes/dealing';
import { RUN_MODE } from '../../../src-shared/modes/run';
import { unfinishedGames } from '../../../src-shared/play/play-state';
import { standingScreen } from '../page/standing-screen';
import { dealGame } from './deal-game';
import type { StartNeeds } from './enter-game';
import { offerGame, resume } from './offer-game';

export function offerNewRun(context: StartNeeds): void {
  offerGame(context, dealGame(context, defaultSetup(RUN_MODE)));
}

/** The run that a text gives. If it is under way it goes on, and if it has been played it is practice. */
export function offerSeededRun(
  context: StartNeeds,
  text: string,
  { seeds }: ContestStanding,
): void {
  const game = dealGame(context, defaultSetup(RUN_MODE), text);
  const seed = game.run?.seed ?? '';
  const begun = unfinishedGames(context.play.state).find((each) => each.game.run?.seed === seed);
  if (begun) resume(context, begun);
  else offerGame(context, seeds.includes(seed) ? { ...game, practice: true } : game);
}

/** The same, from a page. A long history takes a moment to say, and the player can leave meanwhile. */
export function playSeed(context: StartNeeds, seed: string): void {
  context.navigation.open(
    standingScreen(context, 'Run', (standing) => offerSeededRun(context, seed, standing)),
  );
}
