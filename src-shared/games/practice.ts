// The one rule of practice: a game counts only if no other has shown the player its code.
import { fingerprintsMatch, type Fingerprint } from './fingerprint';
import type { Game } from './game';
import { kindOf } from './kinds';

export const fingerprintOf = (game: Game): Fingerprint | null => kindOf(game).fingerprintOf(game);

export function haveOneCode(game: Game, other: Game): boolean {
  const [one, another] = [fingerprintOf(game), fingerprintOf(other)];
  return one !== null && another !== null && fingerprintsMatch(one, another);
}

/** A retry copies a board that the history holds already. */
export const isRetry = (game: Game): boolean =>
  game.practice === true && fingerprintOf(game)?.seed === undefined;

/** The code that a finished game has shown. */
export interface ShownCode {
  readonly fingerprint: Fingerprint;
  readonly wasRetry: boolean;
}

export function codeShownBy(finished: Game): ShownCode | null {
  const fingerprint = fingerprintOf(finished);
  return fingerprint && { fingerprint, wasRetry: isRetry(finished) };
}

/** A retry has lost its seed, and so could match a seed by chance. The game that it copied speaks for it there. */
export const givesAway = ({ fingerprint, wasRetry }: ShownCode, wanted: Fingerprint): boolean =>
  fingerprintsMatch(fingerprint, wanted) && !(wasRetry && wanted.seed !== undefined);

/** Whether this finished game makes practice of one with that fingerprint. */
export function hasShown(finished: Game, wanted: Fingerprint): boolean {
  const shown = codeShownBy(finished);
  return shown !== null && givesAway(shown, wanted);
}

export const asPractice = (game: Game): Game => ({ ...game, practice: true });

/** For a saved game or a record. */
export const withGameAsPractice = <T extends { readonly game: Game }>(holder: T): T => ({
  ...holder,
  game: asPractice(holder.game),
});
