// Dealing, with the system's randomness and calendar.
import type { Startup } from '../../../src-shared/bridge';
import type { Game } from '../../../src-shared/engine/game';
import { DEFAULT_MODE } from '../../../src-shared/mode-ids';
import { deal, dealAtRandom, defaultSetup, type Setup } from '../../../src-shared/modes/dealing';
import type { StartingPoint } from '../../../src-shared/play/play-state';
import type { Needs } from '../context';

/** With no seed, the secret is a random one. */
export function dealGame(
  { today, randomText }: Needs<'today' | 'randomText'>,
  setup: Setup,
  seed?: string,
): Game {
  const options = { ...setup, day: today() };
  return seed === undefined
    ? dealAtRandom(randomText(), options, randomText)
    : deal(randomText(), options, seed);
}

/** The games that main has kept, with a new one for a player who has none. */
export function startingPointOf(
  context: Needs<'today' | 'randomText'>,
  { savedGames, preferences }: Pick<Startup, 'savedGames' | 'preferences'>,
): StartingPoint {
  const fallback = dealGame(context, defaultSetup(DEFAULT_MODE));
  return { savedGames, saveSlot: preferences.table, fallback };
}
