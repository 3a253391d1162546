import type { Board } from '../../../src-shared/engine/board';
import { notesOf } from '../../../src-shared/play/noted-facts';
import type { Fact, Facts } from '../../../src-shared/reasoning/facts';
import { ROWS_IN_SIGHT, type BoardView, type ReviewView } from '../../model/board-view';
import type { Block } from '../../model/view';
import type { ChoiceName, ChoiceWords } from '../choices';
import { notesView } from '../game-view/notes-view';
import { onShow, plainBoardView, rowsOutOfSight } from '../game-view/plain-board-view';
import { text } from '../page/page';

/** What the coach is showing on a finished board. */
export interface Showing extends ReviewView {
  readonly known: Facts;
  readonly citedRows?: readonly number[];
  readonly pointedAt?: readonly Fact[];
}

/** The secret stays covered, since the review is about what could be known without it. */
export function reviewBoard(
  board: Board,
  { grades, selected, known, citedRows = [], pointedAt }: Showing,
): BoardView {
  const wanted = citedRows.length > 0 && selected === null ? citedRows : [selected ?? 0];
  const lowest = Math.max(...wanted);
  const firstRow = Math.max(0, lowest + 1 - ROWS_IN_SIGHT);
  const plain = plainBoardView(onShow(board));
  return {
    ...plain,
    // A board may have had far more tries than it took.
    rowCount: Math.min(plain.rowCount, Math.max(plain.rows.length, ROWS_IN_SIGHT)),
    firstRow,
    hasMore: { above: firstRow > 0, below: firstRow < rowsOutOfSight(board) },
    secret: null,

    notes: notesView(board.rules, notesOf(board.rules, known), null, pointedAt),
    citedRows,
    review: { grades, selected },
  };
}

/** Which of a game's several boards is being reviewed, and what the way back to their list is called. */
export interface ReviewedPart extends ChoiceWords {
  readonly others: ChoiceName;
}

export const partBlocks = (part?: ReviewedPart): Block[] =>
  part ? [text(part.label, 'quiet')] : [];
