// Boards in play under a lock.
import fc from 'fast-check';
import { isPlaying, type Board } from '../engine/board';
import { codeAt, codeCount, type Code } from '../engine/code';
import { boardWith } from '../engine/deal';
import { playGuess } from '../engine/moves';
import { CLASSIC_RULES, type Rules } from '../engine/rules';
import type { LockId } from '../lock-ids';

export const under = (lock: LockId, size: Partial<Rules> = {}): Rules => ({
  ...CLASSIC_RULES,
  ...size,
  locks: [lock],
});

/** Plays those of the guesses that the lock allows, and stops short of the end. */
export function playedOn(start: Board, guesses: readonly Code[]): Board {
  return guesses.reduce((board, guess) => {
    const played = playGuess(board, guess);
    return played.ok && isPlaying(played.value) ? played.value : board;
  }, start);
}

/** A board in play under these rules, after up to so many guesses. */
export function anyBoardUnder(rules: Rules, guesses: number): fc.Arbitrary<Board> {
  const anyCode = fc.noBias(fc.nat(codeCount(rules) - 1)).map((index) => codeAt(rules, index));
  return fc
    .tuple(
      anyCode,
      fc.nat(255),
      fc.array(anyCode, { minLength: 1, maxLength: guesses, size: 'max' }),
    )
    .map(([secret, salt, codes]) => playedOn(boardWith(rules, secret, { salt }), codes));
}
