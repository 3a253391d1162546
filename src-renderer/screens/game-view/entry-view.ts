import { isPlaying, type Board } from '../../../src-shared/engine/board';
import { slotToTypeIn, UNSET } from '../../../src-shared/engine/draft';
import { range } from '../../../src-shared/numbers';
import type { ActiveGame } from '../../../src-shared/play/active-game';
import { draftToTypeIn } from '../../../src-shared/play/edit-row';
import { noteAt } from '../../../src-shared/play/note-grid';
import { hasRow, MARKS, purposeOf, symbolCount } from '../../../src-shared/play/purpose';
import type { SavedGame } from '../../../src-shared/play/saved-game';
import type { EntryView, PaletteKey, Piece } from '../../model/board-view';
import type { Focus } from './focus';

function pieceOf(board: Board, symbol: number): Piece {
  if (symbol === UNSET) return { kind: 'empty' };
  const mark = purposeOf(board) === 'marks' && MARKS[symbol - 1];
  return mark ? { kind: 'mark', mark } : { kind: 'symbol', symbol };
}

/** Null when there is nothing to enter: the board is over or has no row, or the machine has yet to guess. */
export function entryView(active: ActiveGame, focus: Focus): EntryView | null {
  const { saved, proposal, placed } = active;
  const { draft } = saved;
  const { board } = saved.game;
  const purpose = purposeOf(board);
  if (!isPlaying(board) || !hasRow(board) || (purpose === 'marks' && !proposal)) return null;
  const slots = draft.slots.map((symbol): Piece =>
    purpose === 'secret' && symbol !== UNSET ? { kind: 'hidden' } : pieceOf(board, symbol),
  );
  const againstNotes = draft.slots.flatMap((symbol, slot) =>
    symbol !== UNSET && noteAt(saved, { slot, symbol }) === 'struck' ? [slot] : [],
  );
  return {
    purpose,
    slots,
    cursor: draft.cursor,
    nextSlot: slotToTypeIn(draftToTypeIn(active)),
    hasCursor: focus.kind === 'row',
    placed,
    againstNotes,
    proposal,
  };
}

export function paletteOf(saved: SavedGame): PaletteKey[] {
  const { draft } = saved;
  const { board } = saved.game;
  return range(symbolCount(board)).map((index) => ({
    piece: pieceOf(board, index + 1),
    isRuledOut:
      isPlaying(board) && noteAt(saved, { slot: draft.cursor, symbol: index + 1 }) === 'struck',
  }));
}
