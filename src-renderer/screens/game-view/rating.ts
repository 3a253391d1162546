// How a game can be judged, and against which others.
import { isContest } from '../../../src-shared/contests/contest';
import { guessCount, statusOf, type Game } from '../../../src-shared/engine/game';
import { variantOf } from '../../../src-shared/engine/rules';
import { DEFAULT_MODE, type Mode } from '../../../src-shared/mode-ids';
import { descriptorOf } from '../../../src-shared/modes';
import { purposeOf } from '../../../src-shared/play/purpose';
import type { Filter } from '../../../src-shared/profile/statistics';

/** Levels have stars in place of statistics, runs their high scores, and duels their tallies. */
export const hasStatistics = (mode: Mode): boolean =>
  !descriptorOf(mode).hasLevels && descriptorOf(mode).contest === null;

export function unaidedGamesLike({ mode, rules }: Game): Filter {
  if (!hasStatistics(mode)) return { mode: DEFAULT_MODE, assisted: false };
  const board = descriptorOf(mode).fixedVariant ? undefined : variantOf(rules);
  return { mode, board, assisted: false };
}

/** Whether the guesses were the player's own, so that there is skill to speak of. */
export const canBeRated = (game: Game): boolean =>
  statusOf(game) !== 'playing' &&
  purposeOf(game) === 'guess' &&
  !game.exercise &&
  !isContest(game) &&
  guessCount(game) > 0;
