import type { NoteState } from '../../src-shared/play/note-grid';

/** A cell of the notes, or with no slot the symbol at the head of a line of them. */
export interface NotePlace {
  readonly symbol: number;
  readonly slot?: number;
}

export interface NotesView {
  /** For each slot, the state of symbols 1, 2, 3... */
  readonly cells: readonly (readonly NoteState[])[];
  /** The cells that are so only under a supposition. Null while nothing is supposed. */
  readonly supposed: readonly NotePlace[] | null;
  /** For symbols 1, 2, 3..., how many the code has, if a tool has counted them. */
  readonly counts: readonly (number | null)[];
  /** Null unless the player is in the notes. */
  readonly cursor: NotePlace | null;
}

export const isAt = (place: NotePlace | null, symbol: number, slot?: number): boolean =>
  place?.symbol === symbol && place.slot === slot;
