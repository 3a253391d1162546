// A finished game, in words.
import type { Game } from '../../../src-shared/games/game';
import type { GameRecord } from '../../../src-shared/profile/record';

const DATE_FORMAT: Intl.DateTimeFormatOptions = { day: 'numeric', month: 'short', year: 'numeric' };

export const dateOf = ({ finishedAt }: GameRecord): string =>
  new Date(finishedAt).toLocaleDateString('en-GB', DATE_FORMAT);

/** With no year. */
export const shortDateOf = ({ finishedAt }: GameRecord): string =>
  new Date(finishedAt).toLocaleDateString('en-GB', { ...DATE_FORMAT, year: undefined });

/** What follows a result that the unaided statistics leave out. */
export const caveatOf = (game: Game): string =>
  game.practice ? ', practice' : game.assisted ? ', assisted' : '';
