// What a finished game on one board has to say for itself.
import { guessCount, statusOf, type Board } from '../../../src-shared/engine/board';
import { variantOf } from '../../../src-shared/engine/offers';
import type { Game } from '../../../src-shared/games/game';
import { canBeRated, kindOf } from '../../../src-shared/games/kinds';
import { MODE_RULES } from '../../../src-shared/games/modes';
import type { Mode } from '../../../src-shared/mode-ids';
import { sum } from '../../../src-shared/numbers';
import type { SavedGame } from '../../../src-shared/play/saved-game';
import type { Filter, Statistics } from '../../../src-shared/profile/statistics';
import type { Review } from '../../../src-shared/solver/review';
import { skillOf } from '../../../src-shared/solver/skill';
import type { ResultView } from '../../model/board-view';
import { say } from '../../model/say';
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
    isLikeItsPeers && winsAsShort === 1 && say.results.records.guesses,
    isLikeItsPeers && elapsedMs === bestMs && say.results.records.time,
    streak > Math.max(1, bestEarlierStreak) && say.results.records.streak,
  ].filter((record) => record !== false);
}

/** A missed day ends the dailies' streak, so it has a name of its own. */
export const streakName = (mode?: Mode): string =>
  mode === 'daily' ? say.daily.streak : say.results.facts.streak;

function standingOf(game: Game, statistics: Statistics | undefined): ResultView['facts'] {
  if (game.practice) return [[say.results.facts.practice.name, say.results.facts.practice.value]];
  if (game.assisted) return [[say.results.facts.assisted.name, say.results.facts.assisted.value]];
  return peersOf(game)
    ? [[streakName(game.mode), statistics ? say.format.number(statistics.streak) : '...']]
    : [];
}

/** In guesses gained or lost. */
const LUCK = { some: 0.35, much: 1 };

export function luckInWords({ gainedByLuck }: Review): string {
  const size = Math.abs(gainedByLuck);
  if (size < LUCK.some) return say.results.luck.even;
  if (size < LUCK.much) return gainedByLuck > 0 ? say.results.luck.good : say.results.luck.bad;
  return gainedByLuck > 0 ? say.results.luck.veryGood : say.results.luck.veryBad;
}

/** There is no luck in a single guess, nor against a codemaker who always gives the worst marks. */
export const hasLuck = ({ tries, codemaker }: Board): boolean =>
  tries > 1 && codemaker.kind !== 'adversary';

export const skillInWords = (review: Review): string =>
  review.isExact ? String(skillOf(review)) : say.results.estimate({ skill: skillOf(review) });

function ratingOf(game: Game, review: Afterword['review']): ResultView['facts'] {
  if (!canBeRated(game)) return [];

  const skill = review ? skillInWords(review) : '...';
  const luck: ResultView['facts'] = [
    [say.results.facts.luck, review ? luckInWords(review) : '...'],
  ];
  return [[say.results.facts.skill, skill], ...(hasLuck(game.board) ? luck : [])];
}

/** The oldest records have no time. */
export const timeFacts = ({ elapsedMs }: SavedGame): ResultView['facts'] =>
  elapsedMs > 0 ? [[say.results.facts.time, duration(elapsedMs)]] : [];

export function plainResult(
  saved: SavedGame,
  { statistics, review }: Afterword,
): ReturnType<Presenter['result']> {
  const { game } = saved;
  const rating = ratingOf(game, review);
  return {
    facts: [
      [say.results.facts.guesses, String(guessCount(game.board))],
      ...timeFacts(saved),
      ...standingOf(game, statistics),
      ...rating,
    ],
    rating: review ? rating.map((fact) => fact.join(' ')) : [],
    records: statistics ? recordsBroken(saved, statistics) : [],
  };
}
