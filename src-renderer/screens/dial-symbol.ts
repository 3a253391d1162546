import type { Game } from '../../src-shared/engine/game';
import { wrap } from '../../src-shared/numbers';
import { symbolCount } from '../../src-shared/play/purpose';

/** Symbol 1 is at the top of the dial, and the others follow clockwise. */
export function symbolAtTurn(game: Game, turn: number): number {
  const count = symbolCount(game);
  return wrap(Math.round(turn * count), count) + 1;
}
