// A player who always guesses a code that fits, picked at random.
import { codesLeft, isPlaying, rowsOf, type Board } from '../../src-shared/engine/board';
import type { Code } from '../../src-shared/engine/code';
import { boardFromSeed } from '../../src-shared/engine/deal';
import { lockOf } from '../../src-shared/engine/locks';
import { playGuess } from '../../src-shared/engine/moves';
import { drawBelow, seededRandom, type Random } from '../../src-shared/engine/random';
import type { Rules } from '../../src-shared/engine/rules';
import { spaceOf, type Value, type Values } from '../../src-shared/engine/space';

/** Where the lock allows no code that fits, it steps as close to one as it can. */
function fittingGuess(board: Board, random: Random): Code {
  const [space, lock, fitting] = [spaceOf(board.rules), lockOf(board.rules), codesLeft(board)];
  const last = rowsOf(board).at(-1)?.guess;
  const choosing = { space, fitting, before: last && space.valueOf(last) };
  const anyOf = (values: Values): Value => values[drawBelow(random, values.length)] ?? 0;
  const playable = lock.allowedAmong(fitting, choosing);
  if (playable.length > 0) return space.codeOf(anyOf(playable));
  const [aim, allowed] = [anyOf(fitting), lock.allowedAmong(space.all, choosing)];
  const closest = Math.min(...allowed.map((guess) => space.changesBetween(aim, guess)));
  return space.codeOf(
    anyOf(allowed.filter((guess) => space.changesBetween(aim, guess) === closest)),
  );
}

export function playedByFitting(rules: Rules, seed: string): Board {
  const random = seededRandom(`guesses ${seed}`);
  let board = boardFromSeed(rules, seed);
  while (isPlaying(board)) {
    const played = playGuess(board, fittingGuess(board, random));
    if (!played.ok) throw new Error(`A guess was refused: ${played.reason.kind}`);
    board = played.value;
  }
  return board;
}
