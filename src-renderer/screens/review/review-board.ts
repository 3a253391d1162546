import type { Board } from '../../../src-shared/engine/board';
import { ROWS_IN_SIGHT, type BoardView } from '../../model/board-view';
import { NO_LIGHTS } from '../../model/coach-view';
import type { Block } from '../../model/view';
import type { ChoiceName } from '../choices';
import { onShow, plainBoardView, rowsOutOfSight } from '../game-view/plain-board-view';
import { text } from '../page/page';

/** What the coach is showing on a finished board. */
export type Showing = Partial<
  Pick<BoardView, 'citedRows' | 'lights' | 'notes' | 'review' | 'telling'>
>;

/** The secret stays covered, since the review is about what could be known without it. */
export function reviewBoard(board: Board, showing: Showing): BoardView {
  const { citedRows = [], review } = showing;
  const lowest = review?.selected ?? Math.max(0, ...citedRows);
  const firstRow = Math.max(0, lowest + 1 - ROWS_IN_SIGHT);
  const plain = plainBoardView(onShow(board));
  return {
    ...plain,
    isOnShow: true,
    // A board may have had far more tries than it took.
    rowCount: Math.min(plain.rowCount, Math.max(plain.rows.length, ROWS_IN_SIGHT)),
    firstRow,
    hasMore: { above: firstRow > 0, below: firstRow < rowsOutOfSight(board) },
    secret: null,
    // A proof has to find the fib for itself.
    fib: plain.fib && { flagged: null, exposed: review ? plain.fib.exposed : null },
    lights: { ...NO_LIGHTS, rows: citedRows },
    ...showing,
  };
}

/** Which of a game's several boards is being reviewed, and what the way back to their list is called. */
export interface ReviewedPart {
  readonly id: string;
  readonly label: () => string;
  readonly others: ChoiceName;
}

export const partBlocks = (part?: ReviewedPart): Block[] =>
  part ? [text(part.label(), 'quiet')] : [];
