// Finding or dealing the game of the mode that the player asks for.
import type { Startup } from '../../../src-shared/bridge';
import type { Game, Setup } from '../../../src-shared/games/game';
import { hasExpired, isOver } from '../../../src-shared/games/kinds';
import { deal, dealAtRandom, defaultSetup } from '../../../src-shared/games/modes';
import { DEFAULT_MODE, type Mode } from '../../../src-shared/mode-ids';
import { lastSetupIn, unfinishedIn, type StartingPoint } from '../../../src-shared/play/play-state';
import { gameInPlay, type Needs } from '../context';
import { offerGame, resume, type StartNeeds } from './offer-game';

/** With no seed, the secret is a random one. */
export function dealGame(
  { today, randomText }: Needs<'today' | 'randomText'>,
  setup: Setup,
  seed?: string,
): Game {
  return seed === undefined
    ? dealAtRandom(randomText(), setup, randomText, today())
    : deal(randomText(), setup, seed, today());
}

/** The games that main has kept, with a new one for a player who has none. */
export function startingPointOf(
  context: Needs<'today' | 'randomText'>,
  { savedGames, preferences }: Pick<Startup, 'savedGames' | 'preferences'>,
): StartingPoint {
  const fallback = dealGame(context, defaultSetup(DEFAULT_MODE));
  return { savedGames, saveSlot: preferences.saveSlot, fallback };
}

export const lastSetup = (
  { play, preferences }: Needs<'play' | 'preferences'>,
  mode: Mode,
): Setup => lastSetupIn(play.state, mode, preferences.current.setups);

/** Goes on with the game in the mode's own save slot, or begins one. */
export function enterMode(context: StartNeeds, mode: Mode): void {
  const saved = unfinishedIn(context.play.state, mode);
  if (saved) resume(context, saved);
  else offerGame(context, dealGame(context, lastSetup(context, mode)));
}

/** A game whose time has passed is lost. If that is no news, or it had no guess yet, the player is moved to Classic. */
export function turnCalendar(context: StartNeeds): void {
  const today = context.today();
  context.play.act({ kind: 'turn-calendar', today });
  const game = gameInPlay(context);
  if (!isOver(game) && hasExpired(game, today)) enterMode(context, DEFAULT_MODE);
}
