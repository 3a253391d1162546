// What a finished game has to say for itself.
import { isContest } from '../../../src-shared/contests/contest';
import { isDuel } from '../../../src-shared/contests/duel';
import { isRun } from '../../../src-shared/contests/run';
import { starsOf } from '../../../src-shared/course/standing';
import { guessCount, isGivenUp, statusOf, type Game } from '../../../src-shared/engine/game';
import { isLapse } from '../../../src-shared/engine/lapse';
import { variantOf } from '../../../src-shared/engine/rules';
import { descriptorOf } from '../../../src-shared/modes';
import { sum } from '../../../src-shared/numbers';
import { isMachineBreaking, purposeOf } from '../../../src-shared/play/purpose';
import type { SavedGame } from '../../../src-shared/play/saved-game';
import { triumphOf, type Triumph } from '../../../src-shared/play/triumph';
import type { Filter, Statistics } from '../../../src-shared/profile/statistics';
import type { Review } from '../../../src-shared/solver/review';
import { luckInWords, skillOf } from '../../../src-shared/solver/skill';
import { withCommas } from '../../../src-shared/words';
import type { DailyResultView, ResultView } from '../../model/board-view';
import { starsText } from '../../model/text';
import { duration } from '../words';
import { duelResult } from './duel-view';
import { canBeRated, unaidedGamesLike } from './rating';
import { runResult } from './run-view';

const PRAISE: Record<Triumph, string> = { 1: 'Cracked!', 2: 'Well done!', 3: 'Brilliant!' };
const LEVEL_PRAISE: Record<Triumph, string> = { ...PRAISE, 1: 'Passed!' };

/** The games that this one's streak and records are among. Null if it stands apart from them. */
export function peersOf(game: Game): Filter | null {
  const standsApart =
    game.assisted === true ||
    game.practice === true ||
    game.exercise !== undefined ||
    isContest(game) ||
    purposeOf(game) === 'marks';
  return standsApart ? null : unaidedGamesLike(game);
}

const winWords = (game: Game, triumph: Triumph): string =>
  isMachineBreaking(game) ? 'I got it!' : (game.exercise ? LEVEL_PRAISE : PRAISE)[triumph];

export function lossWords(game: Game): string {
  if (isLapse(game)) return 'Too late.';
  if (isGivenUp(game)) return 'Given up.';
  return descriptorOf(game.mode).lossWords ?? 'Out of tries.';
}

/** `statistics` count this game too. A first win sets the records, and breaks none. */
function recordsBroken({ game, elapsedMs }: SavedGame, statistics: Statistics): string[] {
  const { won, distribution, bestMs, streak, bestEarlierStreak } = statistics;
  if (statusOf(game) !== 'won' || won < 2) return [];
  const winsAsShort = sum(distribution.slice(0, guessCount(game)));
  // Custom boards are counted together, and so are puzzles of every grade.
  const isLikeItsPeers = variantOf(game.rules) !== 'custom' && !game.puzzle;
  return [
    isLikeItsPeers && winsAsShort === 1 && 'Fewest guesses yet!',
    isLikeItsPeers && elapsedMs === bestMs && 'Best time yet!',
    streak > Math.max(1, bestEarlierStreak) && 'Longest streak yet!',
  ].filter((record) => record !== false);
}

function standingOf(game: Game, statistics: Statistics | undefined): ResultView['facts'] {
  if (game.practice) return [['Played as', 'practice']];
  if (game.assisted) return [['Played with', 'help']];
  return peersOf(game) ? [['Streak', statistics ? withCommas(statistics.streak) : '...']] : [];
}

/** There is no luck in a puzzle's one guess, nor against a codemaker who always gives the worst marks. */
function ratingOf(game: Game, review: Review | undefined): ResultView['facts'] {
  if (!canBeRated(game)) return [];
  const skill = review ? `${review.isExact ? '' : 'about '}${skillOf(review)}` : '...';
  const luck: ResultView['facts'] = [['Luck', review ? luckInWords(review) : '...']];
  return [['Skill', skill], ...(game.puzzle || game.codemaker.kind === 'adversary' ? [] : luck)];
}

/** What is worked out after a game has ended. Each part is missing until it is ready. */
export interface Afterword {
  /** Those of the game's peers. */
  readonly statistics?: Statistics;
  readonly review?: Review;
  /** What a level's win has brought about. */
  readonly milestones?: readonly string[];
  readonly daily?: DailyResultView;
}

export function resultView(
  saved: SavedGame,
  { statistics, review, milestones = [], daily }: Afterword = {},
): ResultView | null {
  const { game, elapsedMs } = saved;
  if (statusOf(game) === 'playing') return null;
  const triumph = statusOf(game) === 'won' ? triumphOf(game) : null;
  // A daily that is shown again from the history has no clock.
  const time: ResultView['facts'] = elapsedMs > 0 ? [['Time', duration(elapsedMs)]] : [];
  const headline = triumph ? winWords(game, triumph) : lossWords(game);
  if (isRun(game)) return { headline, triumph, rating: [], ...runResult(game) };
  if (isDuel(game)) return { headline, triumph, rating: [], ...duelResult(game) };
  if (game.exercise) {
    const facts: ResultView['facts'] = [
      ['Wrong answers', withCommas(game.exercise.slips)],
      ['Hints', game.assisted ? 'taken' : 'none'],
      ...time,
    ];
    return {
      headline,
      triumph,
      facts,
      rating: [],
      records: milestones,
      stars: starsText(starsOf(game)),
    };
  }
  const rating = ratingOf(game, review);
  return {
    headline,
    triumph,
    daily,
    facts: [
      ['Guesses', String(guessCount(game))],
      ...time,
      ...standingOf(game, statistics),
      ...rating,
    ],
    rating: review ? rating.map((fact) => fact.join(' ')) : [],
    records: statistics ? recordsBroken(saved, statistics) : [],
  };
}
