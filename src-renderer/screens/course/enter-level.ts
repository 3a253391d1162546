import { isLevel } from '../../../src-shared/games/level';
import { defaultSetup } from '../../../src-shared/games/modes';
import { unfinishedIn } from '../../../src-shared/play/play-state';
import type { Needs } from '../context';
import { dealGame, enterMode } from '../starting/enter-game';
import { offerGame, type StartNeeds } from '../starting/offer-game';

/** The id of the level that has been left unfinished, if any. */
export function levelUnderWay({ play }: Needs<'play'>): string | undefined {
  const game = unfinishedIn(play.state, 'course')?.game;
  return game && isLevel(game) ? game.level : undefined;
}

/** Straight to its board. */
export function enterLevel(context: StartNeeds, level: string): void {
  if (levelUnderWay(context) === level) enterMode(context, 'course');
  else offerGame(context, dealGame(context, { ...defaultSetup('course'), level }));
}
