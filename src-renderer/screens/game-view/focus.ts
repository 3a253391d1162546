// Where the cursor is on the board, and how the four directions move it.
import type { Board } from '../../../src-shared/engine/board';
import type { Rules } from '../../../src-shared/engine/rules';
import { wrap } from '../../../src-shared/numbers';
import { symbolCount } from '../../../src-shared/play/purpose';
import type { Direction } from '../../../src-shared/profile/settings';
import type { NotePlace } from '../../model/notes-view';
import { STEPS, type BoardButton } from '../../model/intent';

export type Focus =
  | { readonly kind: 'row' }
  /** On the row, to choose which slots are held. */
  | { readonly kind: 'holds'; readonly slot: number }
  | { readonly kind: 'button'; readonly button: BoardButton }
  | { readonly kind: 'notes'; readonly place: NotePlace };

export const ON_ROW: Focus = { kind: 'row' };

/** The buttons lie in a line to the right of the row, so left from the first leads back to it. */
export function alongButtons(buttons: readonly BoardButton[], from: Focus, step: 1 | -1): Focus {
  const index = from.kind === 'button' ? buttons.indexOf(from.button) : -1;
  const button = buttons[Math.min(index + step, buttons.length - 1)];
  return button ? { kind: 'button', button } : ON_ROW;
}

/** The symbols head the lines of the notes, and left of them lies the row. A held direction stops short of it. */
export function acrossNotes(
  { pegs, symbols }: Rules,
  { symbol, slot }: NotePlace,
  direction: Direction,
  isHeld = false,
): Focus {
  const at = (place: NotePlace): Focus => ({ kind: 'notes', place });
  switch (direction) {
    case 'up':
    case 'down':
      return at({ slot, symbol: wrap(symbol - 1 + STEPS[direction], symbols) + 1 });
    case 'right':
      return at({ symbol, slot: Math.min((slot ?? -1) + 1, pegs - 1) });
    case 'left':
      if (slot === undefined && !isHeld) return ON_ROW;
      return at({ symbol, slot: slot ? slot - 1 : undefined });
  }
}

/** Symbol 1 is at the top of the dial, and the others follow clockwise. */
export function symbolAtTurn(board: Board, turn: number): number {
  const count = symbolCount(board);
  return wrap(Math.round(turn * count), count) + 1;
}
