import { hasLapsed } from '../engine/lapse';
import { unfinishedGames, type PlayState } from './play-state';
import type { SavedGame } from './saved-game';
import { countsIfGivenUp } from './stakes';

/** A longer leap is more likely a wrong clock, so the game is kept as it is, with its secret hidden. */
const LONGEST_ABSENCE_DAYS = 366;

/** The dailies under way that this day makes losses. */
export const lapsingGames = (state: PlayState, today: number): SavedGame[] =>
  unfinishedGames(state).filter(
    ({ game }) =>
      countsIfGivenUp(game) &&
      hasLapsed(game, today) &&
      !hasLapsed(game, today - LONGEST_ABSENCE_DAYS),
  );
