// What a row starts as: empty, but for what is carried over from the row before.
import { rowsOf, type Board } from '../engine/board';
import { emptyDraft, UNSET, type Draft } from '../engine/draft';
import { lockOf } from '../engine/locks';

/** `built` is the row in which the `held` slots were set. */
export function nextDraft(board: Board, held: readonly number[] = [], built?: Draft): Draft {
  const copied = lockOf(board.rules).carriesRow && rowsOf(board).at(-1)?.guess;
  const slots = copied
    ? copied
    : emptyDraft(board.rules.pegs).slots.map((empty, slot) =>
        held.includes(slot) ? (built?.slots[slot] ?? empty) : empty,
      );
  return { slots, cursor: Math.max(0, slots.indexOf(UNSET)) };
}
