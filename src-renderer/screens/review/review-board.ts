import type { Game } from '../../../src-shared/engine/game';
import { activeOf } from '../../../src-shared/play/active-game';
import { notesOf } from '../../../src-shared/play/noted-facts';
import { savedGameOf } from '../../../src-shared/play/saved-game';
import type { Fact, Facts } from '../../../src-shared/reasoning/facts';
import { ROWS_IN_SIGHT, type BoardView, type ReviewView } from '../../model/board-view';
import { notesView } from '../game-view/notes-view';
import { plainBoardView, rowsOutOfSight } from '../game-view/plain-board-view';

/** What the coach is showing on a finished game's board. */
export interface Showing extends ReviewView {
  readonly known: Facts;
  readonly citedRows?: readonly number[];
  readonly pointedAt?: readonly Fact[];
}

/** The secret stays covered, since the review is about what could be known without it. */
export function reviewBoard(
  game: Game,
  { grades, selected, known, citedRows = [], pointedAt }: Showing,
): BoardView {
  const wanted = citedRows.length > 0 && selected === null ? citedRows : [selected ?? 0];
  const lowest = Math.max(...wanted);
  const firstRow = Math.max(0, lowest + 1 - ROWS_IN_SIGHT);
  return {
    ...plainBoardView(activeOf(savedGameOf(game))),
    firstRow,
    hasMore: { above: firstRow > 0, below: firstRow < rowsOutOfSight(game) },
    secret: null,
    result: null,
    notes: notesView(game.rules, notesOf(game.rules, known), null, pointedAt),
    citedRows,
    review: { grades, selected },
  };
}
