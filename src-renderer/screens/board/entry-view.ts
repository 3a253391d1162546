import { UNSET } from '../../../src-shared/engine/draft';
import { statusOf, type Game } from '../../../src-shared/engine/game';
import { isRuledOut } from '../../../src-shared/engine/notes';
import { range } from '../../../src-shared/numbers';
import type { Hand } from '../../../src-shared/play/hand';
import { MARKS, purposeOf, symbolCount } from '../../../src-shared/play/purpose';
import type { Session } from '../../../src-shared/play/session';
import type { EntryView, PaletteKey, Piece } from '../../model/view';

function pieceOf(game: Game, symbol: number): Piece {
  if (symbol === UNSET) return { kind: 'empty' };
  const mark = purposeOf(game) === 'marks' && MARKS[symbol - 1];
  return mark ? { kind: 'mark', mark } : { kind: 'symbol', symbol };
}

/** Null when there is nothing to enter: the game is over, or the machine has yet to guess. */
export function entryView({
  session: { game, draft },
  proposal,
  isPeeking,
}: Hand): EntryView | null {
  const purpose = purposeOf(game);
  if (statusOf(game) !== 'playing' || (purpose === 'marks' && !proposal)) return null;

  const slots = draft.slots.map((symbol, slot): Piece => {
    const isShown = purpose !== 'secret' || (isPeeking && slot === draft.cursor);
    return isShown || symbol === UNSET ? pieceOf(game, symbol) : { kind: 'hidden' };
  });
  return { purpose, slots, cursor: draft.cursor, proposal };
}

export function paletteOf({ game, notes, draft }: Session): PaletteKey[] {
  return range(symbolCount(game)).map((index) => ({
    piece: pieceOf(game, index + 1),
    isRuledOut: purposeOf(game) !== 'marks' && isRuledOut(notes, index + 1, draft.cursor),
  }));
}
