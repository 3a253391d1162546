// Holding a slot, and flagging a row. Like the notes, they are the player's own, and never count as help.
import { rowsOf, type Board } from '../engine/board';
import { lastSetSlot, UNSET } from '../engine/draft';
import { lockOf, mayFib } from '../engine/locks';
import { ascending } from '../numbers';
import { withSaved, type ActiveGame } from './active-game';
import { quietly, withRefusal, type Update } from './events';
import { purposeOf } from './purpose';

/** There is nothing to hold for where no row follows, or where each is a copy already. */
export const canHold = (board: Board): boolean =>
  purposeOf(board) === 'guess' && board.tries > 1 && !lockOf(board.rules).carriesRow;

export const canFlag = (board: Board): boolean => mayFib(board.rules);

/** With no slot, it is the cursor's or, if that is empty, the one that was typed last. */
export function toggleHold(active: ActiveGame, chosen?: number): Update<ActiveGame> {
  const { game, draft, held } = active.saved;
  if (!canHold(game.board)) return quietly(active);
  const slot = chosen ?? lastSetSlot(draft);
  if ((draft.slots[slot] ?? UNSET) === UNSET)
    return withRefusal(active, { kind: 'nothing-to-hold' });
  const isHeld = !held.includes(slot);
  const now = isHeld ? ascending([...held, slot]) : held.filter((each) => each !== slot);
  return { state: withSaved(active, { held: now }), events: [{ kind: 'held', slot, isHeld }] };
}

/** A row that is named gains or loses the flag. Otherwise the flag steps up from the last row, and off the top. */
export function moveFlag(active: ActiveGame, chosen?: number): Update<ActiveGame> {
  const { game, flagged } = active.saved;
  const { length } = rowsOf(game.board);
  if (!canFlag(game.board) || (chosen ?? -1) >= length) return quietly(active);
  if (length === 0) return withRefusal(active, { kind: 'nothing-to-flag' });
  const wanted = chosen ?? (flagged ?? length) - 1;
  const rowIndex = wanted < 0 || wanted === flagged ? null : wanted;
  return {
    state: withSaved(active, { flagged: rowIndex }),
    events: [{ kind: 'flagged', rowIndex }],
  };
}
