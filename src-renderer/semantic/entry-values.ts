import { digitOf } from '../../src-shared/engine/code';
import { UNSET } from '../../src-shared/engine/draft';
import { symbolOfMark } from '../../src-shared/play/purpose';
import { draftToText } from '../../src-shared/profile/stored-saved-game';
import type { BoardView, EntryView, Piece } from '../model/board-view';
import type { NotesView } from '../model/notes-view';

/** The digit that types a piece, as a number. An empty slot is 0. */
function valueOf(piece: Piece): number {
  if (piece.kind === 'symbol') return piece.symbol;
  return piece.kind === 'mark' ? symbolOfMark(piece.mark) : UNSET;
}

/** What each slot holds, as a number. Those of a secret tell only whether they are set. */
export const slotValues = ({ isHidden, slots }: EntryView): number[] =>
  slots.map((piece) => (isHidden ? Number(piece.kind !== 'empty') : valueOf(piece)));

/** For `data-draft`: `12..`, or for a secret `**..`. */
export function draftAttribute({ entry, rules }: BoardView): string {
  if (!entry) return '.'.repeat(rules.pegs);
  const digits = draftToText({ slots: slotValues(entry), cursor: entry.cursor });
  return entry.isHidden ? digits.replace(/\d/g, '*') : digits;
}

/** For `data-notes`: the symbols left in each slot, as in `12356 2 1356 1356`. A slot with none left is `-`. */
export const notesAttribute = ({ cells }: NotesView): string =>
  cells
    .map(
      (states) =>
        states.map((state, index) => (state === 'struck' ? '' : digitOf(index + 1))).join('') ||
        '-',
    )
    .join(' ');
