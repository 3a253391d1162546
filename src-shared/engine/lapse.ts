// A daily that was not finished in time is lost, but only on the word of a clock, which may be wrong.
import type { Game } from './game';

const SUFFIX = '-lapsed';
/** A stored id has at most 64 characters. */
const LONGEST_STEM = 64 - SUFFIX.length;

/** A daily can be played on its own day, and finished on the next. */
export const hasLapsed = ({ day }: Pick<Game, 'day'>, today: number): boolean =>
  day !== undefined && day < today - 1;

/** A lapse is recorded under an id of its own, so that the history can still take the game's real ending. */
export const withLapseId = (game: Game): Game => ({
  ...game,
  id: game.id.slice(0, LONGEST_STEM) + SUFFIX,
});

export const isLapse = ({ day, id }: Game): boolean => day !== undefined && id.endsWith(SUFFIX);

/** The game as it stood before it lapsed. */
export const reopened = (lapse: Game, id: string): Game => ({
  ...lapse,
  id,
  moves: lapse.moves.filter(({ kind }) => kind !== 'resign'),
});
