// What a finished game on one board has to say for itself.
import { guessCount, statusOf, type Board } from '../../../src-shared/engine/board';
import { variantOf } from '../../../src-shared/engine/offers';
import type { Game } from '../../../src-shared/games/game';
import { canBeRated, kindOf } from '../../../src-shared/games/kinds';
import { MODE_RULES } from '../../../src-shared/games/modes';
import { sum } from '../../../src-shared/numbers';
import type { SavedGame } from '../../../src-shared/play/saved-game';
import type { Filter, Statistics } from '../../../src-shared/profile/statistics';
import type { Review } from '../../../src-shared/solver/review';
import { skillOf } from '../../../src-shared/solver/skill';
import { withCommas } from '../../../src-shared/words';
import type { ResultView } from '../../model/board-view';
import type { Afterword, Presenter } from '../presenter';
import { duration } from '../words';

/** Null if the game's mode has no statistics. */
export function unaidedGamesLike({ mode, board }: Game): Filter | null {
  const { statistics, fixedVariant, flags } = MODE_RULES[mode];
  if (statistics === 'none') return null;
  const lock = flags.includes('lock') ? (board.rules.locks[0] ?? 'none') : undefined;
  return { mode, board: fixedVariant ? undefined : variantOf(board.rules), lock, assisted: false };
}

/** The games that this one's streak and records are among. Null if it stands apart from them. */
export const peersOf = (game: Game): Filter | null =>
  game.assisted || game.practice || !kindOf(game).isRated ? null : unaidedGamesLike(game);

/** `statistics` count this game too. A first win sets the records, and breaks none. */
function recordsBroken(
  { game: { board }, elapsedMs }: SavedGame,
  statistics: Statistics,
): string[] {
  const { won, distribution, bestMs, streak, bestEarlierStreak } = statistics;
  if (statusOf(board) !== 'won' || won < 2) return [];
  const winsAsShort = sum(distribution.slice(0, guessCount(board)));
  // Custom boards are counted together, and so are boards with given rows, however hard those are.
  const isLikeItsPeers = variantOf(board.rules) !== 'custom' && board.given.length === 0;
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

/** In guesses gained or lost. */
const LUCK = { some: 0.35, much: 1 };

export function luckInWords({ gainedByLuck }: Review): string {
  const size = Math.abs(gainedByLuck);
  if (size < LUCK.some) return 'even';
  return `${size < LUCK.much ? '' : 'very '}${gainedByLuck > 0 ? 'good' : 'bad'}`;
}

/** There is no luck in a single try, nor against a codemaker who always gives the worst marks. */
export const hasLuck = ({ tries, codemaker }: Board): boolean =>
  tries > 1 && codemaker.kind !== 'adversary';

function ratingOf(game: Game, review: Afterword['review']): ResultView['facts'] {
  if (!canBeRated(game)) return [];

  const skill = review ? `${review.isExact ? '' : 'about '}${skillOf(review)}` : '...';
  const luck: ResultView['facts'] = [['Luck', review ? luckInWords(review) : '...']];
  return [['Skill', skill], ...(hasLuck(game.board) ? luck : [])];
}

/** The oldest records have no time. */
export const timeFacts = ({ elapsedMs }: SavedGame): ResultView['facts'] =>
  elapsedMs > 0 ? [['Time', duration(elapsedMs)]] : [];

export function plainResult(
  saved: SavedGame,
  { statistics, review }: Afterword,
): ReturnType<Presenter['result']> {
  const { game } = saved;
  const rating = ratingOf(game, review);
  return {
    facts: [
      ['Guesses', String(guessCount(game.board))],
      ...timeFacts(saved),
      ...standingOf(game, statistics),
      ...rating,
    ],
    rating: review ? rating.map((fact) => fact.join(' ')) : [],
    records: statistics ? recordsBroken(saved, statistics) : [],
  };
}
