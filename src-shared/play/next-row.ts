// What a row starts as: empty, but for what is carried over from the row before.
import { rowsOf, type Board } from '../engine/board';
import type { Code } from '../engine/code';
import { emptyDraft, UNSET, type Draft } from '../engine/draft';
import { lockOf } from '../engine/locks';

/** The guess that the next row starts as a copy of, under a lock that has it so. */
export const copiedRow = (board: Board): Code | undefined =>
  lockOf(board.rules).carriesRow ? rowsOf(board).at(-1)?.guess : undefined;

/** `built` is the row in which the `held` slots were set. */
export function nextDraft(board: Board, held: readonly number[] = [], built?: Draft): Draft {
  const slots =
    copiedRow(board) ??
    emptyDraft(board.rules.pegs).slots.map((empty, slot) =>
      held.includes(slot) ? (built?.slots[slot] ?? empty) : empty,
    );
  return { slots, cursor: Math.max(0, slots.indexOf(UNSET)) };
}
