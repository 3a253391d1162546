// Which answers a level turns down. The solver says why.
import type { Code } from '../engine/code';
import { play, rowsOf, statusOf, triesOf, type Game } from '../engine/game';
import { spaceOf } from '../engine/space';

export type WrongAnswer =
  | { readonly kind: 'guess'; readonly code: Code }
  /** With no slot, the symbol was struck from the whole code. */
  | { readonly kind: 'strike'; readonly symbol: number; readonly slot?: number };

/** The last guess must win, so the one before it must leave one code. */
export function isWrongGuess(game: Game, code: Code): boolean {
  const task = game.exercise?.task;
  if (!task || task === 'learn') return false;
  const played = play(game, { kind: 'guess', code });
  if (!played.ok || statusOf(played.value) === 'won') return false;
  const guessesLeft = triesOf(game) - played.value.moves.length;
  if (guessesLeft !== 1) return guessesLeft === 0;
  return spaceOf(game.rules).fitting(rowsOf(played.value)).length > 1;
}

/** Whether a level that was read from outside asks something that can be done. */
export function hasAnswer({ rules, codemaker, exercise }: Game): boolean {
  if (!exercise) return true;
  const { task, clues, par } = exercise;
  const codes = spaceOf(rules).fitting(clues).length;
  if (codes === 0 || (task === 'learn') !== (codemaker.kind === 'secret')) return false;
  if (task === 'learn') return clues.length === 0;
  if (task === 'strike') return clues.length > 0;
  return task === 'find' ? codes === 1 : par > 1;
}
