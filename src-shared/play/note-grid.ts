// The player's notes as a grid of slots by symbols.
import { UNSET } from '../engine/draft';
import { hasNotes, isRuledOut, toggleNote } from '../engine/notes';
import type { SavedGame } from './saved-game';

/**
 * A slot's strikes are kept while a symbol is certain there, and that certainty is kept while the
 * symbol is struck from the whole code. So taking either back loses nothing.
 */
export type NoteGrid = Pick<SavedGame, 'notes' | 'certain'>;

export type NoteState = 'open' | 'struck' | 'certain';

export interface NoteCell {
  readonly slot: number;
  readonly symbol: number;
}

export function noteAt({ notes, certain }: NoteGrid, { slot, symbol }: NoteCell): NoteState {
  const known = certain[slot] ?? UNSET;
  const isSettled = known !== UNSET && !isRuledOut(notes, known, slot);
  if (isSettled) return known === symbol ? 'certain' : 'struck';
  return isRuledOut(notes, symbol, slot) ? 'struck' : 'open';
}

export const isBlankGrid = ({ notes, certain }: NoteGrid): boolean =>
  !hasNotes(notes) && certain.every((symbol) => symbol === UNSET);

/** Takes a cell from open to struck, from struck to certain, and from certain to open. */
export function stepNote(grid: NoteGrid, cell: NoteCell): NoteGrid {
  const { notes, certain } = grid;
  const { slot, symbol } = cell;
  switch (noteAt(grid, cell)) {
    case 'open':
      return { notes: toggleNote(notes, symbol, slot), certain };
    case 'struck':
      return {
        notes: isRuledOut(notes, symbol, slot) ? toggleNote(notes, symbol, slot) : notes,
        certain: certain.with(slot, symbol),
      };
    case 'certain':
      return { notes, certain: certain.with(slot, UNSET) };
  }
}
