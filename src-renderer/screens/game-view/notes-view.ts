import { readingsOf, type Board } from '../../../src-shared/engine/board';
import { symbolsOf } from '../../../src-shared/engine/code';
import { range } from '../../../src-shared/numbers';
import { noteAt, type NoteGrid } from '../../../src-shared/play/note-grid';
import type { NotePlace, NotesView } from '../../model/notes-view';

function countOf(board: Board, symbol: number): number | null {
  const counting = readingsOf(board).find(
    (each) => each.kind === 'count' && each.symbol === symbol,
  );
  return counting?.found ?? null;
}

export function notesView(
  board: Board,
  notes: NoteGrid,
  cursor: NotePlace | null = null,
): NotesView {
  const { rules } = board;
  return {
    cells: range(rules.pegs).map((slot) =>
      symbolsOf(rules).map((symbol) => noteAt(notes, { slot, symbol })),
    ),
    supposed: null,
    counts: symbolsOf(rules).map((symbol) => countOf(board, symbol)),
    cursor,
  };
}
