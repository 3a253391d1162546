// Which answers a level turns down. The solver says why.
import type { Code } from '../engine/code';
import { play, rowsOf, statusOf, triesOf, type Game } from '../engine/game';
import { spaceOf } from '../engine/space';

export type WrongAnswer =
  | { readonly kind: 'guess'; readonly code: Code }
  /** With no slot, the symbol was struck from the whole code. */
  | { readonly kind: 'strike'; readonly symbol: number; readonly slot?: number };

/** The last guess must win, and the one that `ask` wants before it must leave one code. */
export function isWrongGuess(game: Game, code: Code): boolean {
  const task = game.exercise?.task;
  if (!task || task === 'learn') return false;
  const played = play(game, { kind: 'guess', code });
  if (!played.ok || statusOf(played.value) === 'won') return false;
  if (played.value.moves.length === triesOf(game)) return true;
  return task === 'ask' && spaceOf(game.rules).fitting(rowsOf(played.value)).length > 1;
}
