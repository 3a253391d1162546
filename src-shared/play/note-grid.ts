// The player's notes as a grid of slots by symbols.
import { UNSET } from '../engine/draft';
import { hasNotes, isRuledOut, toggleNote } from '../engine/notes';
import type { Session } from './session';

/** A slot's strikes are kept while a symbol is certain there, and come back if that is withdrawn. */
export type NoteGrid = Pick<Session, 'notes' | 'certain'>;

export type NoteState = 'open' | 'struck' | 'certain';

export interface NoteCell {
  readonly slot: number;
  readonly symbol: number;
}

export function noteAt({ notes, certain }: NoteGrid, { slot, symbol }: NoteCell): NoteState {
  const known = certain[slot] ?? UNSET;
  if (known !== UNSET) return known === symbol ? 'certain' : 'struck';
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

/** Strikes a symbol from a slot or the whole code, or opens it again. Struck, it is certain no more. */
export function toggleStrike(
  { notes, certain }: NoteGrid,
  symbol: number,
  slot?: number,
): NoteGrid {
  return {
    notes: toggleNote(notes, symbol, slot),
    certain: certain.map((known, index) =>
      known === symbol && (slot ?? index) === index ? UNSET : known,
    ),
  };
}
