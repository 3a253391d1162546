// A finished game, in words.
import { isDuel, leaderOf, nameAt } from '../../../src-shared/contests/duel';
import { isRun } from '../../../src-shared/contests/run';
import { runScore } from '../../../src-shared/contests/run-score';
import { starsOf } from '../../../src-shared/course/standing';
import { guessCount, isGivenUp, statusOf, type Game } from '../../../src-shared/engine/game';
import { isLapse } from '../../../src-shared/engine/lapse';
import { isMachineBreaking } from '../../../src-shared/play/purpose';
import type { GameRecord } from '../../../src-shared/profile/record';
import { withCommas } from '../../../src-shared/words';
import { starsText } from '../../model/text';

const DATE_FORMAT: Intl.DateTimeFormatOptions = { day: 'numeric', month: 'short', year: 'numeric' };

export function resultOf(game: Game): string {
  if (isRun(game)) return withCommas(runScore(game));
  if (isDuel(game)) {
    const winner = leaderOf(game);
    return winner === null ? 'Drawn' : `${nameAt(game.duel, winner)} won`;
  }
  if (isLapse(game)) return 'Too late';
  if (isGivenUp(game)) return 'Gave up';
  // The machine's win is not the player's.
  if (isMachineBreaking(game))
    return statusOf(game) === 'won' ? `Took ${guessCount(game)}` : 'Unbroken';
  if (statusOf(game) === 'lost') return 'Lost';
  return game.exercise ? starsText(starsOf(game)) : `Won in ${guessCount(game)}`;
}

export const dateOf = ({ finishedAt }: GameRecord): string =>
  new Date(finishedAt).toLocaleDateString('en-GB', DATE_FORMAT);

/** With no year. */
export const shortDateOf = ({ finishedAt }: GameRecord): string =>
  new Date(finishedAt).toLocaleDateString('en-GB', { ...DATE_FORMAT, year: undefined });

/** What follows a result that the unaided statistics leave out. */
export const caveatOf = (game: Game): string =>
  game.practice ? ', practice' : game.assisted ? ', assisted' : '';
