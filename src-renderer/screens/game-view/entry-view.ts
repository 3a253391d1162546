import { slotToTypeIn, UNSET } from '../../../src-shared/engine/draft';
import { statusOf, type Game } from '../../../src-shared/engine/game';
import { range } from '../../../src-shared/numbers';
import type { ActiveGame } from '../../../src-shared/play/active-game';
import { draftToTypeIn } from '../../../src-shared/play/edit-row';
import { noteAt } from '../../../src-shared/play/note-grid';
import { hasRow, MARKS, purposeOf, symbolCount } from '../../../src-shared/play/purpose';
import type { SavedGame } from '../../../src-shared/play/saved-game';
import type { EntryView, PaletteKey, Piece } from '../../model/board-view';
import type { Focus } from './focus';

function pieceOf(game: Game, symbol: number): Piece {
  if (symbol === UNSET) return { kind: 'empty' };
  const mark = purposeOf(game) === 'marks' && MARKS[symbol - 1];
  return mark ? { kind: 'mark', mark } : { kind: 'symbol', symbol };
}

/** Null when there is nothing to enter: the game is over or has no row, or the machine has yet to guess. */
export function entryView(active: ActiveGame, focus: Focus): EntryView | null {
  const { saved, proposal, placed } = active;
  const { game, draft } = saved;
  const purpose = purposeOf(game);
  if (statusOf(game) !== 'playing' || !hasRow(game) || (purpose === 'marks' && !proposal))
    return null;
  const slots = draft.slots.map((symbol): Piece =>
    purpose === 'secret' && symbol !== UNSET ? { kind: 'hidden' } : pieceOf(game, symbol),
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
  const { game, draft } = saved;
  return range(symbolCount(game)).map((index) => ({
    piece: pieceOf(game, index + 1),
    isRuledOut:
      statusOf(game) === 'playing' &&
      noteAt(saved, { slot: draft.cursor, symbol: index + 1 }) === 'struck',
  }));
}
