// A finished game, in words.
import { guessCount, statusOf, type Game } from '../../../src-shared/engine/game';
import type { GameRecord } from '../../../src-shared/profile/record';

const DATE = new Intl.DateTimeFormat('en-GB', { day: 'numeric', month: 'short', year: 'numeric' });

export function resultOf(game: Game): string {
  if (statusOf(game) === 'won') return `Won in ${guessCount(game)}`;
  return game.moves.at(-1)?.kind === 'resign' ? 'Gave up' : 'Lost';
}

export function dateOf({ finishedAt }: GameRecord): string {
  const time = Date.parse(finishedAt);
  return Number.isNaN(time) ? finishedAt.slice(0, 10) : DATE.format(time);
}

/** What follows a result that the unaided statistics leave out. */
export const caveatOf = (game: Game): string =>
  game.practice ? ', practice' : game.assisted ? ', assisted' : '';
