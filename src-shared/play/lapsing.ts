import { hasLapsed } from '../engine/lapse';
import { unfinishedSessions, type PlayState } from './play-state';
import type { Session } from './session';
import { countsIfGivenUp } from './stakes';

/** A longer leap is more likely a wrong clock, so the game is kept as it is, with its secret hidden. */
const LONGEST_ABSENCE_DAYS = 366;

/** The dailies under way that this day makes losses. */
export const lapsingSessions = (state: PlayState, today: number): Session[] =>
  unfinishedSessions(state).filter(
    ({ game }) =>
      countsIfGivenUp(game) &&
      hasLapsed(game, today) &&
      !hasLapsed(game, today - LONGEST_ABSENCE_DAYS),
  );
